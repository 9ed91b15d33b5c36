/** What an Action Roll does to its roller, their helper and any clock. */
import type { ActorRef } from "../../../../core/actor-ref";
import type { BaseCardModel } from "../../../../core/data/card";
import type { CardEffect } from "../../../../core/data/card-parts";
import { receiptOf } from "../../../../core/ledger/effect-lines";
import type { Mark, Receipt } from "../../../../core/ledger/receipt";
import { t } from "../../../../foundry/text";
import { MOST_STRESS, STRESSED } from "../../config";
import { ActionCharacterModel } from "../actor/character";
import { isStressedDue } from "./moment";
import { actionKeyOf, harmFrom, hasBackedOut, type RollFacts } from "./roll-facts";
import type { ActionResolution, ResolvedPush } from "./roll-resolution";

type Card = BaseCardModel<ActionResolution> & RollFacts;
type Change = Omit<CardEffect, "key" | "on">;

const stressTaken = (n: number): Change => ({
  label: t("action.effect.stress", { n }),
  changes: { stress: n },
  cost: true,
});
const edgeSpent = (): Change => ({ label: t("action.effect.edgeSpent"), changes: { edge: -1 }, cost: true });
const edgeGained = (n: number): Change => ({ label: t("action.effect.edge", { n }), changes: { edge: n }, auto: true });

/** A Bargain's price is only words. */
function priceOfPush({ pay, cost }: ResolvedPush): Change | undefined {
  if (pay === "edge") return edgeSpent();
  if (!cost) return undefined;
  return cost.edge ? edgeGained(cost.edge) : stressTaken(cost.stress);
}

function pricesAndGains({ actor: on, help, drama, resolution }: Card): CardEffect[] {
  const effects: CardEffect[] = [];
  if (help) effects.push({ key: "help", on: help.from, ...(help.pay === "assist" ? stressTaken(1) : edgeSpent()) });
  if (drama) {
    const changes = { [`${drama.slot}Drama`]: 1, ...(drama.edge && { edge: drama.edge }) };
    effects.push({ key: "drama", on, label: t("action.effect.drama", { n: drama.edge }), changes, cost: true });
  }
  if (resolution.crits.length) effects.push({ key: "crits", on, ...edgeGained(resolution.crits.length) });
  for (const push of resolution.pushes) {
    const price = priceOfPush(push);
    if (price) effects.push({ key: `push${push.key}`, on, ...price });
  }
  return effects;
}

const fillsStress = ({ changes }: Receipt): boolean =>
  changes.some(({ counter, after }) => counter === "stress" && after === MOST_STRESS);

/** Whether this price was the last to fill someone's Stress, which is still full. */
function overwhelms(card: Card, key: string, on: ActorRef): boolean {
  const receipt = receiptOf(card, key, on);
  if (!receipt || !fillsStress(receipt)) return false;
  const character = ActionCharacterModel.of(on.uuid);
  return !!character?.isOverwhelmed && Object.values(character.receipts).findLast(fillsStress) === receipt;
}

/** Those whose Stress this card has filled, and who have yet to take the Harm or be eased. */
export const overwhelmedBy = (card: Card): ActorRef[] =>
  pricesAndGains(card)
    .filter(({ key, on }) => on && overwhelms(card, key, on))
    .map(({ on }) => on)
    .filter((on) => !!on);

/** An Edge spares a character until the Harm is applied (A18). */
function takesStressed(card: Card, key: string, on: ActorRef): boolean {
  const receipt = receiptOf(card, key, on);
  if (receiptOf(card, "stressed", on)) return !!receipt && fillsStress(receipt);
  return overwhelms(card, key, on) && isStressedDue(on.uuid);
}

function stressedBy(card: Card, prices: CardEffect[]): CardEffect[] {
  const victims = new Map<string, ActorRef>();
  for (const { key, on } of prices) if (on && takesStressed(card, key, on)) victims.set(on.uuid, on);
  const label = t("action.effect.harm", { n: STRESSED.value, name: t("action.stressed") });
  return [...victims.values()].map((on) => ({ key: "stressed", on, label, mark: STRESSED }));
}

function closedApproach(card: Card): CardEffect[] {
  if (!hasBackedOut(card)) return [];
  const tag = actionKeyOf(card) || card.action;
  const mark: Mark = { kind: "closed", name: card.label || (card.outcomes[0]?.name ?? ""), tag, value: 0 };
  return [{ key: "closed", on: card.actor, label: t("action.effect.closed"), mark, auto: true }];
}

function harmAndTicks(card: Card): CardEffect[] {
  const { settled, outcomes } = card.resolution;
  if (!settled) return [];
  const effects: CardEffect[] = [];
  for (const { index, harms, clock, level } of outcomes.filter((outcome) => outcome.level)) {
    if (harms) {
      const { name, attribute } = harmFrom(card, index);
      const mark: Mark = { kind: "harm", name, tag: attribute, value: level };
      effects.push({ key: `harm${index}`, on: card.actor, label: t("action.effect.harm", { n: level, name }), mark });
    }
    const label = t("action.effect.ticks", { n: level });
    effects.push({ key: `ticks${index}`, on: clock, label, changes: { ticks: level }, gmOnly: true });
  }
  return effects;
}

export function rollEffects(card: Card): CardEffect[] {
  const prices = pricesAndGains(card);
  return [...prices, ...stressedBy(card, prices), ...closedApproach(card), ...harmAndTicks(card)];
}
