/** What a Doubles roll does. Every effect is on its roller: damage is listed on the defender's own card. */
import type { CardEffect } from "../../../../core/data/card-parts";
import type { Mark } from "../../../../core/ledger/receipt";
import { t } from "../../../../foundry/text";
import { powerCounter } from "../../config";
import { diceCommitted } from "./roll-facts";
import { spentNudges, whyDiceAreUsed } from "./roll-nudges";
import type { RollCard } from "./roll-resolution";
import { describeDamage } from "./roll-verdict";

type OwnEffect = Omit<CardEffect, "on">;

/** On such a card only costs are written with no click, so an effect that tells nothing of the result passes for one. */
const isUnseen = (card: RollCard): boolean => !card.isVisible || card.parent.blind;

function drawnFromPowers({ modifiers }: RollCard): OwnEffect[] {
  return modifiers
    .filter(({ power }) => power)
    .map(({ name, dice, power }) => ({
      key: `power${power}`,
      label: t("doubles.effect.drawn", { n: dice, name }),
      changes: { [powerCounter(power)]: -dice },
      cost: true,
    }));
}

/** The marks that add up to a round's held dice (D10). */
function heldDice(card: RollCard): OwnEffect[] {
  const { turn, held } = card;
  if (!turn) return [];
  const marking = (name: "action" | "defence" | "returned" | "joined", dice: number, change: number) => ({
    label: t(`doubles.effect.${name}`, { n: dice }),
    mark: { kind: "held", name, tag: turn.round, value: change } satisfies Mark,
    // Only the dice that this card added have to be there still. A second action may hold some of the first one's.
    whyNotUndo: dice && change > 0 ? whyDiceAreUsed(card, Math.min(dice, change)) : undefined,
    auto: true,
    bookkeeping: true,
    cost: card.resultHidden || isUnseen(card),
  });
  const rolled = diceCommitted(card);
  // An action's held dice replace whatever the round's balance was.
  const own =
    card.aim === "defence" ? marking("defence", rolled, -rolled) : marking("action", held, held - turn.balance);
  const returned = spentNudges(card).filter(({ use }) => use === "die");
  return [
    { key: "held", ...own },
    ...(turn.drawn ? [{ key: "joined", ...marking("joined", turn.drawn, turn.drawn) }] : []),
    ...returned.map(({ nudge }) => ({ key: `nudge${nudge}`, ...marking("returned", 1, 1) })),
  ];
}

const conditionMark = (name: string): Mark => ({ kind: "condition", name, tag: "", value: 0 });

function standingUp(card: RollCard): OwnEffect[] {
  if (!card.standsUp) return [];
  const cost = card.resultHidden || isUnseen(card);
  const label = t("doubles.effect.stood");
  return [{ key: "stood", label, mark: conditionMark("stood"), auto: true, bookkeeping: true, cost }];
}

/** What a hit does to the defender. */
export function blowEffects({ resolution: { challenge, fate } }: RollCard): OwnEffect[] {
  if (!challenge || fate?.verdict !== "hit") return [];
  const { resilience, called, wound, condition, prop } = challenge.strike;
  const { amount } = fate;
  const effects: OwnEffect[] = [];
  if (amount)
    effects.push({ key: "damage", label: describeDamage(amount, resilience), changes: { [resilience]: -amount } });
  if (called !== "none" && wound) {
    const item = { name: wound, type: "doublesTrait", system: { wound: true } };
    effects.push({ key: "wound", label: t("doubles.effect.wound", { name: wound }), item });
  }
  if (condition !== "none") {
    effects.push({ key: "condition", label: t(`doubles.effect.${condition}`), mark: conditionMark(condition) });
  }
  if (prop) {
    const mark: Mark = { kind: "dropped", name: prop.name, tag: prop.id, value: 0 };
    effects.push({ key: "dropped", label: t("doubles.effect.dropped", { name: prop.name }), mark });
  }
  return effects;
}

/** A try is marked however it goes, so that a second one before a rest can be flagged (D18). */
function purchase(card: RollCard): OwnEffect[] {
  if (!card.ware) return [];
  const { uuid, name, img, description, weapon, strikes, difficulty } = card.ware;
  const mark: Mark = { kind: "tried", name, tag: "", value: 0 };
  const tried = { key: "tried", label: t("doubles.effect.tried"), mark, auto: true, cost: isUnseen(card) };
  if (card.resolution.fate?.verdict !== "success") return [tried];
  const item = { name, type: "doublesProp", system: { description, weapon, strikes, difficulty }, ...(img && { img }) };
  return [tried, { key: "ware", label: t("doubles.effect.ware", { name }), item, original: uuid }];
}

export function rollEffects(card: RollCard): CardEffect[] {
  const effects = [
    ...drawnFromPowers(card),
    ...heldDice(card),
    ...standingUp(card),
    ...blowEffects(card),
    ...purchase(card),
  ];
  return effects.map((effect) => ({ ...effect, on: card.actor }));
}
