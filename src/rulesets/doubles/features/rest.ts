import { nameOf, refTo } from "../../../core/actor-ref";
import { ask } from "../../../core/applications/question-dialog";
import { notify, t, toOptions } from "../../../foundry/text";
import { DoublesCharacterModel } from "../data/actor/character";

const LENGTHS = ["short", "long"] as const;

const namesOf = (actors: Actor[]) => actors.map((actor) => nameOf(refTo(actor))).join(", ") || t("none");

/** Rests one character or several (D16), and says whom this user cannot rest. */
export function askToRest(characters: DoublesCharacterModel[]): Promise<void> {
  // The actors are kept and not their data, since a hit may land while the dialog is open.
  const actors = characters.map(({ parent }) => parent);
  const mine = actors.filter(({ isOwner }) => isOwner);
  const others = actors.filter(({ isOwner }) => !isOwner);
  return ask({
    id: "doubles-rest",
    ruleSet: "doubles",
    title: t("doubles.gm.rest"),
    verb: t("doubles.gm.rest"),
    intro: t("doubles.rest.who", { names: namesOf(mine) }),
    fields: [
      {
        name: "length",
        label: t("doubles.rest.length"),
        value: "long",
        options: toOptions(LENGTHS, (length) => t(`doubles.rest.${length}`)),
        hint: others.length ? t("doubles.rest.others", { names: namesOf(others) }) : "",
      },
    ],
    async submit(answers) {
      const length = answers.length === "short" ? "short" : "long";
      await Promise.all(mine.map((actor) => DoublesCharacterModel.of(actor)?.rest(length)));
      notify(t("doubles.rest.done", { names: namesOf(mine) }));
    },
  });
}

export const askToRestParty = (): Promise<void> =>
  askToRest(DoublesCharacterModel.inWorld().filter(({ parent }) => parent.hasPlayerOwner));
