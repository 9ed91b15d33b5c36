import { type Effect, receiptOf } from "../../kit/ledger/effects";
import { systemOf } from "../../kit/ledger/ledger";
import type { Receipt } from "../../kit/ledger/receipt";
import type { Who } from "../../kit/who";
import { t } from "../../platform/text";
import { ActionCharacter, MOST_STRESS, STRESSED } from "../character";
import type { RollCard } from "./result";

type Draft = Omit<Effect, "on"> & { on: Who | null };

const stress = (n: number) => ({ label: t("action.effect.stress", { n }), changes: { stress: n }, cost: true });
const edgeSpent = () => ({ label: t("action.effect.edgeSpent"), changes: { edge: -1 }, cost: true });
const edgeGained = (n: number) => ({ label: t("action.effect.edge", { n }), changes: { edge: n }, auto: true });

function prices({ facts, result }: RollCard): Draft[] {
  const { actor: on, help, drama } = facts;
  const effects: Draft[] = [];
  if (help) effects.push({ key: "help", on: help.from, ...(help.pay === "assist" ? stress(1) : edgeSpent()) });
  if (drama) {
    const changes = { [`${drama.slot}Drama`]: 1, ...(drama.edge && { edge: drama.edge }) };
    effects.push({ key: "drama", on, label: t("action.effect.drama", { n: drama.edge }), changes, cost: true });
  }
  if (result.crits.length) effects.push({ key: "crits", on, ...edgeGained(result.crits.length) });
  for (const { key, pay, cost } of result.pushes) {
    const price = cost ? (cost.edge ? edgeGained(cost.edge) : stress(cost.stress)) : pay === "edge" && edgeSpent();
    if (price) effects.push({ key: `push${key}`, on, ...price });
  }
  return effects;
}

const fillsStress = ({ changes }: Receipt): boolean =>
  changes.some(({ counter, after }) => counter === "stress" && after === MOST_STRESS);

/** A18: those whose Stress this card was the last to fill. An Edge spares them until the Harm is applied. */
function overwhelmed(card: RollCard, paid: Draft[]): Draft[] {
  const filled = paid.flatMap(({ key, on }) => {
    const receipt = on && receiptOf(card, key, on);
    if (!on || !receipt || !fillsStress(receipt)) return [];
    const character = systemOf(ActionCharacter, on.uuid);
    const due = character?.overwhelmed && Object.values(character.receipts).findLast(fillsStress) === receipt;
    return due || receiptOf(card, "stressed", on) ? on : [];
  });
  return [...new Map(filled.map((on) => [on.uuid, on])).values()].map((on) => ({
    key: "stressed",
    on,
    label: t("action.effect.harm", { n: 2, name: t("action.stressed") }),
    mark: STRESSED,
  }));
}

export const harmOf = ({ facts }: RollCard, index: number) =>
  facts.harms[index] ?? { name: facts.outcomes[index]?.name ?? "", attribute: facts.attribute };

function consequences(card: RollCard): Draft[] {
  const { facts, result } = card;
  const effects: Draft[] = [];
  if (facts.stage === "backedOut") {
    const mark = { kind: "closed", name: facts.label || (facts.outcomes[0]?.name ?? ""), tag: facts.action, value: 0 };
    effects.push({ key: "closed", on: facts.actor, label: t("action.effect.closed"), mark, auto: true });
  }
  for (const { index, harms, clock, level } of result.settled ? result.outcomes : []) {
    if (!level) continue;
    if (harms) {
      const { name, attribute } = harmOf(card, index);
      const mark = { kind: "harm", name, tag: attribute, value: level };
      effects.push({ key: `harm${index}`, on: facts.actor, label: t("action.effect.harm", { n: level, name }), mark });
    }
    const label = t("action.effect.ticks", { n: level });
    effects.push({ key: `ticks${index}`, on: clock, label, changes: { ticks: level }, gmOnly: true });
  }
  return effects;
}

export function effects(card: RollCard): Effect[] {
  const paid = prices(card);
  return [...paid, ...overwhelmed(card, paid), ...consequences(card)].flatMap(({ on, ...effect }) =>
    on ? { ...effect, on } : [],
  );
}
