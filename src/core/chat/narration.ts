/** The words told for a result. They are on the card if their writer may write to it, and in a note if not. */
import { actorAt } from "../../foundry/documents";
import { Refusal } from "../../foundry/errors";
import { audienceOf } from "../../foundry/modes";
import { isGM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import { ask } from "../applications/question-dialog";
import { type BaseCardModel, cardOf } from "../data/card";
import type { Passage } from "../data/card-parts";
import { NoteModel } from "../data/note";
import { postCard } from "./post";
import { saveCard } from "./save";

function passageState(card: BaseCardModel, { slot, label, teller, isEnding = false }: Passage) {
  const told = card.narration[slot];
  const asked = told?.by === "asked";
  const player = teller ?? (told && told.by !== "gm" ? card.actor : null);
  const note = card.replies
    .filter((reply) => reply instanceof NoteModel)
    .find((reply) => reply.slot === slot && reply.actor?.uuid === player?.uuid && reply.counts);
  const isTeller = player?.uuid ? !!actorAt(player.uuid)?.isOwner : !!told && card.parent.isAuthor;
  const gmHasSpoken = told?.by === "gm" && !!told.text;
  return {
    slot,
    label,
    isEnding,
    asked,
    player,
    note,
    text: told?.text || (note?.isVisible ? note.text : ""),
    turn: player || asked ? t("card.turnOf", { name: nameOf(player) || card.parent.author?.name }) : "",
    mayWrite: isGM() || (isTeller && !gmHasSpoken),
    mayAsk: isGM() && !teller && !asked && !card.parent.author?.isGM,
  };
}

/** A card's passages, with their words and whose turn it is, as far as this user may know them. */
export function knownPassages(card: BaseCardModel) {
  if (card.resultHidden || !card.counts) return [];
  return card.passages().map((passage) => passageState(card, passage));
}

const passageAt = (card: BaseCardModel, slot: string) => knownPassages(card).find((passage) => passage.slot === slot);

function narrate(card: BaseCardModel, slot: string, text: string): Promise<unknown> {
  const passage = passageAt(card, slot);
  if (!passage?.mayWrite) throw new Refusal("why.told");
  if (card.isEditable) return saveCard(card, { [`narration.${slot}`]: { text, by: isGM() ? "gm" : "player" } });
  if (passage.note?.isEditable) return saveCard(passage.note, { text });
  return postCard(
    NoteModel,
    { request: card.id, label: card.label, slot, text },
    { actor: actorAt(passage.player?.uuid), audience: audienceOf(card.parent) },
  );
}

export function askForNarration(card: BaseCardModel, slot: string): Promise<void> {
  const passage = passageAt(card, slot);
  return ask({
    id: `narrate-${card.id}-${slot}`,
    title: t("card.narrate"),
    ruleSet: card.metadata.ruleSet,
    fields: [{ name: "text", label: passage?.label ?? "", value: passage?.text ?? "", long: true }],
    submit: ({ text }) => narrate(cardOf(card.id) ?? card, slot, String(text)),
  });
}

export const invitePlayer = (card: BaseCardModel, slot: string): Promise<void> =>
  saveCard(card, { [`narration.${slot}`]: { text: card.narration[slot]?.text ?? "", by: "asked" } });
