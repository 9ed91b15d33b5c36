/** Tells an evening in order, as far as the viewer may know it. */

import { t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import { amendmentLines } from "../chat/amendments";
import { appliedInWords } from "../chat/effect-words";
import { EveningCard } from "../chat/evening-card";
import { sentenceOf } from "../chat/exchange";
import { lineFacts } from "../chat/lines";
import { LootCard } from "../chat/loot-card";
import { knownPassages } from "../chat/narration";
import { type BaseCardModel, cardOf } from "../data/card";
import { readCard } from "../data/illegal-card";
import { NoteModel } from "../data/note";
import { BaseRequestModel } from "../data/request-card";
import { effectLines } from "../ledger/effect-lines";
import { viewer } from "../viewer";
import { postedAt } from "../chat/evenings";
import { fallenBy } from "./falls";
import { endInWords, isTickedOff, looseEnds } from "./loose-ends";

/** All its texts are plain. */
export interface Block {
  kind: "heading" | "line" | "told" | "point";
  text: string;
  /** Stands out before the text. */
  lead?: string;
}

const blocks = (kind: Block["kind"], texts: (string | undefined)[]): Block[] =>
  texts.filter((text) => !!text).map((text) => ({ kind, text: String(text) }));

const told = (card: BaseCardModel) =>
  blocks(
    "told",
    knownPassages(card).map(({ text }) => text),
  );

const seenAnswers = (card: BaseCardModel) => card.answers.filter(({ isVisible }) => isVisible);

function fall(card: BaseCardModel): Block[] {
  const fallen = fallenBy(card);
  return fallen ? [{ kind: "line", lead: t("recap.fell", { name: nameOf(fallen) }), text: "" }] : [];
}

const asSentence = (words = "") => (!words || /[.!?…]$/.test(words) ? words : `${words}.`);

function attempt(card: BaseCardModel): Block {
  const name = card.speakerName;
  const label = asSentence(card.label || card.requestCard?.label);
  return { kind: "line", lead: t(label ? "recap.tries" : "recap.rolls", { name, label }), text: card.summary };
}

/** A request has its say once all have rolled: the group's verdict, and the GM's last word. */
function endOfRequest(request: BaseCardModel): Block[] {
  const verdicts = request instanceof BaseRequestModel ? request.groupLines().filter(({ verdict }) => verdict) : [];
  const lead = t("recap.together");
  return [
    ...verdicts.map(({ label, verdict }): Block => ({
      kind: "line",
      lead,
      text: t("effect.line", { name: label, label: verdict }),
    })),
    ...told(request),
  ];
}

function isLastAnswer(card: BaseCardModel, request: BaseCardModel): boolean {
  const answers = seenAnswers(request).sort((a, b) => postedAt(a.parent) - postedAt(b.parent));
  return answers.at(-1)?.id === card.id;
}

/** An attack and its defence are one event, told where the defence was rolled. */
function storyOfRoll(card: BaseCardModel): Block[] {
  const { exchange, requestCard } = card;
  if (exchange && seenAnswers(card).length) return [];
  const opening: Block = exchange
    ? { kind: "line", lead: asSentence((requestCard ?? card).label), text: sentenceOf(exchange) }
    : attempt(card);
  const isLast = requestCard?.isVisible && isLastAnswer(card, requestCard);
  return [opening, ...fall(card), ...told(card), ...(isLast ? endOfRequest(requestCard) : [])];
}

function storyOf(card: BaseCardModel): Block[] {
  if (card.isRoll) return storyOfRoll(card);
  if (card instanceof EveningCard) return blocks("line", [card.summary, ...card.recount()]);
  if (card instanceof LootCard) return blocks("line", [card.summary]);
  if (!card.asks || seenAnswers(card).length) return [];
  // A request that was settled without dice.
  const settled = card.isCalledOff ? [{ kind: "line" as const, lead: card.label, text: card.summary }] : [];
  return [...settled, ...told(card)];
}

/** Every card, with its dice, its working and what was applied. */
function recordOf(card: BaseCardModel): Block[] {
  if (card instanceof NoteModel) return [];
  const { exchange } = card;
  return [
    ...blocks("heading", [t("effect.line", { name: card.speakerName, label: card.label || card.heading })]),
    ...blocks("line", [exchange && sentenceOf(exchange), card.summary]),
    ...blocks("point", [...card.recount(), ...amendmentLines(card), ...effectLines(card).map(appliedInWords)]),
    ...fall(card),
    ...told(card),
  ];
}

function blocksOf(message: ChatMessage, withDice: boolean): Block[] {
  if (!viewer().sees(message)) return [];
  const card = cardOf(message);
  if (card) return (card.counts && readCard(() => (withDice ? recordOf(card) : storyOf(card)))) || [];
  const { goal } = lineFacts(message);
  return blocks("line", [goal && t("evening.met", { name: t("effect.line", { name: goal.of, label: goal.name }) })]);
}

/** What is still open comes last, from this evening and all before it. */
export function story(messages: ChatMessage[], { withDice = false } = {}): Block[] {
  const end = Math.max(0, ...messages.slice(-1).map(postedAt));

  const open = looseEnds(end)
    .filter((each) => !isTickedOff(each))
    .map(endInWords);
  return [
    ...messages.flatMap((message) => blocksOf(message, withDice)),
    ...(open.length ? [...blocks("heading", [t("ends.title")]), ...blocks("point", open)] : []),
  ];
}
