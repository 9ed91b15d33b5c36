/** The words told for a result. They are on the card if their writer may write to it, and in a note if not. */
import { actorAt } from "../../platform/documents";
import { text } from "../../platform/fields";
import { audienceOf } from "../../platform/modes";
import { isGM } from "../../platform/system";
import { Refusal, t } from "../../platform/text";
import { LIMITS } from "../../rules/limits";
import { ask } from "../ui/ask";
import { nameOf } from "../who";
import { type Card, cardAt } from "./card";
import { name } from "./facts";
import { defineCard } from "./kind";

export const note = defineCard(() => ({ slot: name(), text: text(LIMITS.narration) }), {
  type: "note",
  ruleSet: "note",
  template: "kit/note",
  resolve: () => null,
  summary: ({ facts }) => facts.text,
  view: ({ facts }) => ({ text: facts.text }),
});

export function passagesOf(card: Card) {
  if (card.veiled || card.standing !== "counts") return [];
  return (card.kind.passages?.(card) ?? []).map(({ slot, label, teller }) => {
    const told = card.facts.narration[slot];
    const asked = told?.by === "asked";
    const player = teller ?? (told && told.by !== "gm" ? card.facts.actor : null);
    const noted = card.replies
      .map(note.of)
      .find(
        (reply) =>
          reply?.facts.slot === slot && reply.facts.actor?.uuid === player?.uuid && reply.standing === "counts",
      );
    const isTeller = player?.uuid ? !!actorAt(player.uuid)?.isOwner : !!told && card.message.isAuthor;
    const final = told?.by === "gm" && !!told.text;
    return {
      slot,
      label,
      asked,
      player,
      noted,
      text: told?.text || (noted?.visible ? noted.facts.text : ""),
      turn: player || asked ? t("card.turnOf", { name: nameOf(player) || card.message.author?.name }) : "",
      mayWrite: isGM() || (isTeller && !final),
      mayAsk: isGM() && !teller && !asked && !card.message.author?.isGM,
    };
  });
}

function tell(card: Card, slot: string, words: string) {
  const passage = passagesOf(card).find((each) => each.slot === slot);
  if (!passage?.mayWrite) throw new Refusal("why.told");
  if (card.editable) return card.save({ [`narration.${slot}`]: { text: words, by: isGM() ? "gm" : "player" } });
  if (passage.noted?.editable) return passage.noted.save({ text: words });
  return note.post(
    { request: card.id, label: card.facts.label, slot, text: words },
    { actor: actorAt(passage.player?.uuid), audience: audienceOf(card.message) },
  );
}

export const narrationActions = {
  narrate(card: Card, { key = "" }: DOMStringMap) {
    const passage = passagesOf(card).find(({ slot }) => slot === key);
    return ask({
      id: `narrate-${card.id}-${key}`,
      title: t("card.narrate"),
      ruleSet: card.kind.ruleSet,
      questions: [{ name: "text", label: passage?.label ?? "", value: passage?.text ?? "", long: true }],
      submit: (answers) => tell(cardAt(card.id) ?? card, key, String(answers.text)),
    });
  },
  invite: (card: Card, { key = "" }: DOMStringMap) =>
    card.save({ [`narration.${key}`]: { text: card.facts.narration[key]?.text ?? "", by: "asked" } }),
};
