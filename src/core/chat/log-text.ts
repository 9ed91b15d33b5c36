/** A card's `content`: what Export Chat Log and chat bridges tell of it. It holds only what all its readers may know. */
import { audienceOf } from "../../foundry/modes";
import { inertHTML, t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import type { BaseCardModel } from "../data/card";
import { readCard } from "../data/illegal-card";
import { seenBy, type Viewer } from "../viewer";
import { amendmentLines } from "./amendments";
import { knownPassages } from "./narration";

/** The ids of those who may read a message. Nothing, if anyone may. */
function readersOf(message: ChatMessage): string[] | undefined {
  const { whisper, blind } = audienceOf(message);
  if (!whisper.length) return undefined;
  return blind ? whisper : [...whisper, message.author?.id ?? ""];
}

/** Knows what each of a card's readers does. Not its replies, which can change with no write to the card. */
function everyReaderOf(card: BaseCardModel): Viewer {
  const readers = readersOf(card.parent);
  const allMayRead = (others: string[] | undefined) => !others || !!readers?.every((id) => others.includes(id));
  return {
    isGM: !!readers?.every((id) => game.users.get(id)?.isGM),
    owns: () => false,
    observes: () => false,
    sees: (message) => !card.replies.some(({ id }) => id === message.id) && allMayRead(readersOf(message)),
  };
}

function linesOf(card: BaseCardModel): string[] {
  const others = card.asks?.targets ?? [card.requestCard?.actor];
  const names = others.map(nameOf).filter(Boolean).join(", ");
  return [
    card.label ? t("effect.line", { name: card.heading, label: card.label }) : card.heading,
    names && t(card.isRoll ? "log.against" : "log.asks", { names }),
    card.summary,
    ...card.recount(),
    ...amendmentLines(card),
    ...knownPassages(card).map(({ text }) => text),
  ];
}

/** Export Chat Log starts a new line after each `div`. */
export function logText(card: BaseCardModel): string {
  const lines = seenBy(everyReaderOf(card), () => readCard(() => linesOf(card))) ?? [card.heading];
  return [...new Set(lines)]
    .filter(Boolean)
    .map((line) => `<div>${inertHTML(line)}</div>`)
    .join("\n");
}
