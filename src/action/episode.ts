import { systemOf } from "../kit/ledger/ledger";
import { ask } from "../kit/ui/ask";
import { cast } from "../kit/who";
import { say, t } from "../platform/text";
import { ActionCharacter, isCharacter, STRESSED } from "./character";

function renew(character: ActionCharacter, clearStress: boolean, clearStressed: boolean) {
  const uses = Object.keys(character.limits).filter((name) => /Comedy|Drama/.test(name));
  const emptied = [...uses, ...(clearStress ? ["stress"] : [])].map((name) => [name, 0]);
  const cleared = character.marks("harm").flatMap(({ key, tag }) => (clearStressed && tag === STRESSED.tag ? key : []));
  return character.save(character.keepingRows(cleared), character.renewing(Object.fromEntries(emptied), cleared));
}

/** A18, A19: gives every character their Distinctions back, and offers to clear what Stress has left. */
export const newEpisode = () =>
  ask({
    id: "action-episode",
    ruleSet: "action",
    title: t("action.gm.episode"),
    intro: t("action.episode.intro"),
    verb: t("action.episode.start"),
    questions: [
      { name: "stress", label: t("action.episode.stress"), value: true },
      { name: "stressed", label: t("action.episode.stressed"), value: true },
    ],
    async submit({ stress, stressed }) {
      const characters = cast(isCharacter).flatMap((actor) => systemOf(ActionCharacter, actor) ?? []);
      await Promise.all(characters.map((character) => renew(character, !!stress, !!stressed)));
      say(t("action.episode.done"));
    },
  });
