import { namesOf } from "../../../core/actor-ref";
import { askForRest, type Rest } from "../../../core/applications/rest-dialog";
import { t, toOptions } from "../../../foundry/text";
import { DoublesCharacterModel } from "../data/actor/character";

const LENGTHS = ["short", "long"] as const;

/** Rests one character or several (D16), and says whom this user cannot rest. */
export function restOf(actors: Actor[]): Rest {
  const mine = actors.filter(({ isOwner }) => isOwner);
  const others = actors.filter(({ isOwner }) => !isOwner);
  return {
    // One rest that is cut off is remembered through another of other characters.
    id: `doubles-rest-${mine.map(({ uuid }) => uuid).join("-")}`,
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
    actors: () => mine,
    restOne: (actor, { length }) => DoublesCharacterModel.of(actor)?.rest(length === "short" ? "short" : "long"),
    done: t("doubles.rest.done", { names: namesOf(mine) }),
  };
}

/** The actors are kept and not their data, since a hit may land while the dialog is open. */
export const askToRest = (characters: DoublesCharacterModel[]): Promise<void> =>
  askForRest(restOf(characters.map(({ parent }) => parent)));

export const askToRestParty = (): Promise<void> =>
  askToRest(DoublesCharacterModel.inWorld().filter(({ parent }) => parent.hasPlayerOwner));
