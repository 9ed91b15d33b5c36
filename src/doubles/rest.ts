import { ask } from "../kit/ui/ask";
import { nameOf, whoIs } from "../kit/who";
import { say, t } from "../platform/text";
import { characterOf, type DoublesCharacter } from "./character";
import { optionsOf } from "./scores";

/** D16, for one character or several. It says whom this user cannot rest. */
export function offerRest(characters: DoublesCharacter[]): Promise<void> {
  const mine = characters.filter(({ parent }) => parent.isOwner);
  const others = characters.filter(({ parent }) => !parent.isOwner);
  const names = (some: DoublesCharacter[]) => ({
    names: some.map(({ parent }) => nameOf(whoIs(parent))).join(", ") || t("none"),
  });
  const options = optionsOf("rest", ["short", "long"]);
  return ask({
    id: "doubles-rest",
    ruleSet: "doubles",
    title: t("doubles.gm.rest"),
    verb: t("doubles.gm.rest"),
    intro: t("doubles.rest.who", names(mine)),
    questions: [
      {
        name: "length",
        label: t("doubles.rest.length"),
        value: "long",
        options,
        hint: others.length ? t("doubles.rest.others", names(others)) : "",
      },
    ],
    async submit({ length }) {
      // From the actor, since a hit may have landed while the dialog was open.
      await Promise.all(
        mine.map(async ({ parent }) => characterOf(parent)?.rest(length === "short" ? length : "long")),
      );
      say(t("doubles.rest.done", names(mine)));
    },
  });
}
