/** What an Action Roll does to its roller, their helper and any clock. */
import type { ActorRef } from "../../../../core/actor-ref";
import type { BaseCardModel } from "../../../../core/data/card";
import type { CardEffect } from "../../../../core/data/card-parts";
import type { Mark } from "../../../../core/ledger/receipt";
import { t } from "../../../../foundry/text";
import { stressedBy } from "./overwhelm";
import { ActionRequestModel } from "./request";
import { actionKeyOf, harmFrom, hasBackedOut, type RollFacts } from "./roll-facts";
import type { ActionResolution, ResolvedOutcome, ResolvedPush } from "./roll-resolution";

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

/** An Item's trigger can fill the roller's Stress, as a price can. */
export const stressorsOf = (card: Card): CardEffect[] => [...pricesAndGains(card), ...card.sharedEffects()];

function closedApproach(card: Card): CardEffect[] {
  if (!hasBackedOut(card)) return [];
  const tag = actionKeyOf(card) || card.action;
  const mark: Mark = { kind: "closed", name: card.label || (card.outcomes[0]?.name ?? ""), tag, value: 0 };
  return [{ key: "closed", on: card.actor, label: t("action.effect.closed"), mark, auto: true }];
}

export function ticksFrom({
  index,
  clock,
  level,
}: {
  index: number;
  clock: ActorRef | null;
  level: number;
}): CardEffect {
  const label = t("action.effect.ticks", { n: level });
  return { key: `ticks${index}`, on: clock, label, changes: { ticks: level }, gmOnly: true };
}

/** A group's benefit ticks its clock once, from the GM's request (A23). */
function isGroups({ inGroup, request }: Card, { kind, added, index }: ResolvedOutcome): boolean {
  const isInStakes = !added || !!ActionRequestModel.of(request)?.outcomes[index];
  return inGroup && kind === "benefit" && isInStakes;
}

function harmAndTicks(card: Card): CardEffect[] {
  const { settled, outcomes } = card.resolution;
  if (!settled) return [];
  const effects: CardEffect[] = [];
  for (const outcome of outcomes.filter(({ level }) => level)) {
    const { index, harms, level } = outcome;
    if (harms) {
      const { name, attribute } = harmFrom(card, index);
      const mark: Mark = { kind: "harm", name, tag: attribute, value: level };
      effects.push({ key: `harm${index}`, on: card.actor, label: t("action.effect.harm", { n: level, name }), mark });
    }
    if (!isGroups(card, outcome)) effects.push(ticksFrom(outcome));
  }
  return effects;
}

export function rollEffects(card: Card): CardEffect[] {
  return [
    ...pricesAndGains(card),
    ...stressedBy(card, stressorsOf(card)),
    ...closedApproach(card),
    ...harmAndTicks(card),
  ];
}
