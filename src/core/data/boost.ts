/** What an Item's own rule, or another character's help, does to one roll. The roll keeps a copy. */
import { type DataOf, flag, int, oneOf } from "../../foundry/fields";
import { signed, t } from "../../foundry/text";
import { sum } from "../../rules/numbers";
import type { ActorRef } from "../actor-ref";
import { usesCounter } from "../names";
import type { CardEffect, Trigger } from "./card-parts";
import { shortText } from "./fields";

export const GIFTS = ["nothing", "dice", "points", "shift", "nudge"] as const;
export type Gift = (typeof GIFTS)[number];

export const TRIGGERS = ["never", "roll", "success", "failure", "critical"] as const;

const LARGEST = 20;

/** The part that an Item's rule and a roll's copy of it share. */
export const giftSchema = () => ({
  gives: oneOf(GIFTS),
  amount: int(-LARGEST, LARGEST, 1),
  /** When the roller's `counter` changes, and `by` how much. */
  trigger: oneOf(TRIGGERS),
  counter: shortText(),
  by: int(-LARGEST, LARGEST, 1),
});

export const boostSchema = () => ({
  ...giftSchema(),
  source: oneOf(["item", "offer"]),
  /** Of the Item, or of the offer's card. */
  id: shortText(),
  name: shortText(),
  /** Whether it takes one of its Item's uses. */
  limited: flag(),
});
export type Boost = DataOf<typeof boostSchema>;

export const giving = (boosts: readonly Boost[], gift: Gift): Boost[] => boosts.filter(({ gives }) => gives === gift);

export const totalGiven = (boosts: readonly Boost[], gift: Gift): number =>
  sum(giving(boosts, gift).map(({ amount }) => amount));

/** The uses that a roll's boosts take, and what they trigger. `counterName` puts one of the roller's in words. */
export function boostEffects(
  roll: { boosts: Boost[]; actor: ActorRef | null; triggersMet: Trigger[] },
  counterName: (counter: string) => string | undefined,
): CardEffect[] {
  const { boosts, actor: on } = roll;
  const effects: CardEffect[] = [];
  for (const { id, name, limited, trigger, counter, by } of boosts) {
    if (limited) {
      const label = t("itemRule.use", { name });
      effects.push({ key: `use${id}`, on, label, changes: { [usesCounter(id)]: -1 }, cost: true });
    }
    const changed = counterName(counter);
    if (by && changed && (trigger === "roll" || roll.triggersMet.some((met) => met === trigger))) {
      const label = t("itemRule.triggered", { by: signed(by), counter: changed, name });
      effects.push({ key: `trigger${id}`, on, label, changes: { [counter]: by }, auto: true });
    }
  }
  return effects;
}
