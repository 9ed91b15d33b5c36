/** The cards and sheets that need this user. Nothing times out, so a group can play by post. */
import { list, text } from "../../foundry/fields";
import { setting } from "../../foundry/settings";
import { isGM } from "../../foundry/system";
import { isPlayedByMe } from "../actors";
import { BaseActorModel } from "../data/actor";
import { type BaseCardModel, cardOf } from "../data/card";
import { readCard } from "../data/illegal-card";
import { offerInWords, parcelsFor, unfinishedGifts } from "../giving/parcels";
import { type EffectLine, effectLines, isSettledFor, whyCannotChange } from "../ledger/effect-lines";
import { unfinishedPurchases } from "../ledger/purchases";
import { ruleSetOf } from "../rule-sets";
import { knownPassages } from "./narration";
import { awaitsMyAnswer, unanswered } from "./roster";

/** The most urgent first: others wait for an answer, and no one for an award. */
const NEEDS = [
  "answer",
  "stakes",
  "accept",
  "choose",
  "apply",
  "reveal",
  "narrate",
  "finish",
  "take",
  "claim",
] as const;
type Need = (typeof NEEDS)[number];

/** Whether play stands still until this user acts. */
export const isMyMove = (need: Need | undefined): boolean => need === "answer" || need === "choose";

export interface Waiting {
  /** Of a card, or of something that is owed on a sheet. */
  id: string;
  need: Need;
  /** For what is owed: whose sheet it is on, and what it is called there. */
  owed?: { actor: Actor; label: string };
}

/** Each entry is `<card id>-<need>`, so a card comes back when it needs something else. */
const dismissed = setting("dismissed", () => list(text()), "user");

/** By the card's id. */
const needs = new Map<string, Need>();

function isMineToApply(card: BaseCardModel, line: EffectLine): boolean {
  if (line.state === "applied" || line.state === "settled" || whyCannotChange(line)) return false;
  // No player can see or apply an effect on a blind, hidden or private card, or one that is the GM's by rule.
  const fallsToGM = card.difficultyHidden || !!line.gmOnly || !card.reaches(line.on);
  return isPlayedByMe(line.on) || (isGM() && fallsToGM);
}

/** A hidden request that has all the answers that it will get. */
function isReadyToReveal(card: BaseCardModel): boolean {
  if (!isGM() || !card.difficultyHidden || card.isRoll || !card.answers.length) return false;
  return !card.asks?.targets.length || !unanswered(card).length;
}

function needOf(card: BaseCardModel): Need | undefined {
  if (!card.isVisible || card.isBroken) return undefined;
  if (awaitsMyAnswer(card)) return "answer";
  if (isGM() && card.counts && card.awaitsGM) return card.gmNeed;
  if (isReadyToReveal(card)) return "reveal";
  const isMine = card.parent.blind ? isGM() : card.parent.isAuthor;
  if (isMine && card.counts && !card.byItself && card.awaitsChoice && !isSettledFor(card, card.actor)) return "choose";
  if (effectLines(card).some((line) => isMineToApply(card, line))) return "apply";
  if (isMine && knownPassages(card).some(({ asked, isEnding, text }) => asked || (isEnding && !text))) return "narrate";
  return undefined;
}

/** Looks at these cards again, or at all that are waiting. Gives those on which it has just become this user's move. */
export function reviewWaiting(ids: Iterable<string> = [...needs.keys()]): string[] {
  const myMoves: string[] = [];
  for (const id of ids) {
    const card = cardOf(id);
    const need = card && readCard(() => needOf(card));
    if (isMyMove(need) && need !== needs.get(id)) myMoves.push(id);
    if (need) needs.set(id, need);
    else needs.delete(id);
  }
  return myMoves;
}

function owedOnSheet(system: BaseActorModel): Waiting[] {
  const actor = system.parent;
  const entries = (need: Need, things: { key: string; label: string }[] = []) =>
    things.map(({ key, label }) => ({ id: actor.id + key, need, owed: { actor, label } }));
  const gifts = parcelsFor(actor).map((parcel) => ({ key: parcel.id, label: offerInWords(parcel) }));
  return [
    ...entries("finish", [...unfinishedPurchases(system), ...unfinishedGifts(actor)]),
    ...entries("take", gifts),
    ...entries("claim", ruleSetOf(actor)?.owedTo?.(actor)),
  ];
}

/** By urgency, and the newest first among equals. */
function allWaiting(): Waiting[] {
  const postedAt = (id: string) => cardOf(id)?.parent.timestamp ?? 0;
  const onCards = [...needs].map(([id, need]) => ({ id, need })).sort((a, b) => postedAt(b.id) - postedAt(a.id));
  const mine = BaseActorModel.inWorld().filter(({ parent }) => (isGM() ? !parent.hasPlayerOwner : parent.isOwner));
  return [...onCards, ...mine.flatMap(owedOnSheet)].sort((a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need));
}

const keyOf = ({ id, need }: Waiting) => `${id}-${need}`;

export function waitingForMe(): Waiting[] {
  const skipped = new Set(dismissed.get());
  return allWaiting().filter((entry) => !skipped.has(keyOf(entry)));
}

export function dismissWaiting(id: string): Promise<unknown> {
  const skipped = new Set(dismissed.get());
  const entries = allWaiting().filter((entry) => entry.id === id || skipped.has(keyOf(entry)));
  return dismissed.set(entries.map(keyOf));
}
