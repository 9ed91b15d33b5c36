/** A card's effects beside the receipts of the actors that they name: what is open, applied or out of date. */
import { actorAt } from "../../foundry/documents";
import { isGM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { type ActorRef, isKnown, nameOf, slug } from "../actor-ref";
import { postedAt } from "../chat/evenings";
import { BaseActorModel } from "../data/actor";
import type { BaseCardModel } from "../data/card";
import type { CardEffect } from "../data/card-parts";
import { digestOf } from "./digest";
import { type Amounts, type Receipt, signature, threadOf } from "./receipt";

/** An effect that names an actor. */
export interface ActorEffect extends CardEffect {
  on: ActorRef;
}

/**
 * An effect as its button stands. A `stale` one was applied before the card changed, and may be `withdrawn` since. If
 * its actor is `gone`, so is the receipt that would tell. A `settled` one is too old to apply or undo.
 */
export interface EffectLine extends ActorEffect {
  state: "open" | "applied" | "stale" | "withdrawn" | "gone" | "settled";
  receipt?: Receipt;
}

/** Duplicate answers share their receipts, since the key holds the request and not the answer. */
export const receiptKey = (card: BaseCardModel, effectKey: string): string =>
  `${(card.isRoll && card.request) || card.id}-${slug(card.actor?.uuid)}-${effectKey}`;

export const receiptOf = (card: BaseCardModel, effectKey: string, on: ActorRef): Receipt | undefined =>
  BaseActorModel.of(on.uuid)?.receipts[receiptKey(card, effectKey)];

/** Whether a card is so old that this actor keeps no receipts of its own for it. */
export const isSettledFor = (card: BaseCardModel, on: ActorRef | null): boolean =>
  !!card.id && postedAt(card.parent) < (BaseActorModel.of(on?.uuid)?.settledBefore ?? 0);

const namesActor = (effect: CardEffect): effect is ActorEffect => !!effect.on?.uuid;

/** A card's effects, as far as this user may know them. */
export function knownEffects(card: BaseCardModel): ActorEffect[] {
  if (!card.counts) return [];
  const knowsResult = card.isVisible && !card.resultHidden;
  return [...card.effects(), ...card.sharedEffects()]
    .filter(namesActor)
    .filter(({ on, cost }) => isKnown(on) && (knowsResult || cost));
}

export function lineOf(card: BaseCardModel, effect: ActorEffect): EffectLine {
  const actor = actorAt(effect.on.uuid);
  if (!actor) return { ...effect, state: "gone" };
  if (isSettledFor(card, effect.on)) return { ...effect, state: "settled" };
  if (effect.item && actor.items.has(card.id)) return { ...effect, state: "applied" };
  const receipt = receiptOf(card, effect.key, effect.on);
  if (!receipt) return { ...effect, state: "open" };
  return { ...effect, receipt, state: receipt.asked === signature(effect) ? "applied" : "stale" };
}

/** Everyone that a card has touched, or could. */
export function involvedActors(card: BaseCardModel): ActorRef[] {
  const named = card.isBroken ? [] : [...card.otherActors(), ...knownEffects(card).map(({ on }) => on)];
  const { requestCard } = card;
  const ofRequest = requestCard?.isRoll ? [requestCard.actor] : (requestCard?.otherActors() ?? []);
  const all = [card.actor, ...ofRequest, ...(card.asks?.targets ?? []), ...named];
  const withSheets = all.filter((ref): ref is ActorRef => !!ref?.uuid);
  return [...new Map(withSheets.map((ref) => [ref.uuid, ref])).values()];
}

/** What the card has applied to an actor, but no longer lists. */
function leftovers(card: BaseCardModel, on: ActorRef, listed: EffectLine[]): EffectLine[] {
  const system = BaseActorModel.of(on.uuid);
  if (!system || isSettledFor(card, on)) return [];
  // A deleted challenge takes the verdict with it, which is no reason to undo what was applied.
  const state = card.request && !card.requestCard && card.isContested ? "applied" : "withdrawn";
  const prefix = receiptKey(card, "");
  const lines: EffectLine[] = [];
  for (const fullKey of digestOf(system.receipts).keysByThread.get(threadOf(prefix)) ?? []) {
    const receipt = system.receipts[fullKey];
    if (!receipt || !fullKey.startsWith(prefix) || fullKey in system.inheritedReceipts) continue;
    const key = fullKey.slice(prefix.length);
    const isListed = listed.some((line) => line.key === key && line.on.uuid === on.uuid);
    if (!isListed) lines.push({ key, on, label: receipt.label, receipt, state });
  }
  const granted = on.uuid === card.actor?.uuid && system.parent.items.get(card.id);
  if (granted && !listed.some((line) => line.item))
    lines.push({ key: "item", on, label: granted.name, item: {}, state });
  return lines;
}

export function effectLines(card: BaseCardModel): EffectLine[] {
  const listed = knownEffects(card).map((effect) => lineOf(card, effect));
  if (!card.isVisible || card.resultHidden || !["counts", "late"].includes(card.answerStatus)) return listed;
  const others = involvedActors(card).filter(isKnown);
  return [...listed, ...others.flatMap((on) => leftovers(card, on, listed))];
}

/** Why this user cannot change an actor, if they cannot. The card tells whom they are waiting for. */
export function whyCannotChange(
  { on, gmOnly }: Pick<ActorEffect, "on" | "gmOnly">,
  card?: BaseCardModel,
): string | undefined {
  const actor = actorAt(on.uuid);
  const name = nameOf(on);
  if (!actor) return t("why.gone", { name });
  if (actor.isOwner && (isGM() || !gmOnly)) return undefined;
  const playerCan = !gmOnly && (card?.reaches(on) ?? actor.hasPlayerOwner);
  return playerCan ? t("why.owner", { name }) : t("why.gm");
}

/** Why a price cannot be paid, if it cannot. What the receipt `except` already took is counted back in. */
export function whyCannotAfford(on: ActorRef, changes: Amounts | undefined, except = ""): string | undefined {
  const system = BaseActorModel.of(on.uuid);
  if (!system) return t("why.gone", { name: nameOf(on) });
  return system.canAfford(changes, except) ? undefined : t("why.afford", { name: nameOf(on) });
}

/** Death is the GM's word, so no one else changes the blow behind it. */
function whyDeathStands(card: BaseCardModel, line: EffectLine): string | undefined {
  const stands = !isGM() && BaseActorModel.of(line.on.uuid)?.diedOf(receiptKey(card, line.key));
  return stands ? t("why.dead", { name: nameOf(line.on) }) : undefined;
}

/** Why what an effect gave cannot be taken back: it has bought something since, which would then be free. */
export function whySpent(card: BaseCardModel, effectKey: string, on = card.actor): string | undefined {
  const system = BaseActorModel.of(on?.uuid);
  const changes = system?.receipts[receiptKey(card, effectKey)]?.changes ?? [];
  const isSpent = changes.some(
    ({ counter, by }) =>
      system?.hasCounter(counter) && system.counters[counter]?.isCurrency && by > system.counter(counter).value,
  );
  return isSpent ? t("why.spent", { name: nameOf(on) }) : undefined;
}

const whySettled = ({ state }: EffectLine): string | undefined => (state === "settled" ? t("why.settled") : undefined);

export function whyCannotApply(card: BaseCardModel, line: EffectLine): string | undefined {
  const reason = whySettled(line) ?? whyCannotChange(line, card) ?? line.whyNotApply ?? whyDeathStands(card, line);
  if (reason || !line.cost) return reason;
  return whyCannotAfford(line.on, line.changes, receiptKey(card, line.key));
}

/** With the receipt gone, the card would grant its Item a second time. */
const whyGivenAway = (card: BaseCardModel, { item, on }: EffectLine): string | undefined =>
  item && BaseActorModel.of(on.uuid)?.hasGivenAway(card.id) ? t("give.givenAway") : undefined;

export const whyCannotUndo = (card: BaseCardModel, line: EffectLine): string | undefined =>
  whySettled(line) ??
  whyCannotChange(line, card) ??
  line.whyNotUndo ??
  whyDeathStands(card, line) ??
  whySpent(card, line.key, line.on) ??
  whyGivenAway(card, line);
