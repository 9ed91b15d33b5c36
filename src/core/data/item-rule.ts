/** A rule that a GM gives an Item with no code: when it is offered, what it gives and triggers, and how often. */
import { type DataOf, int, oneOf } from "../../foundry/fields";
import { type Option, signed, t } from "../../foundry/text";
import { usesCounter } from "../names";
import { type Gift, giftSchema } from "./boost";
import { shortText } from "./fields";

export const PERIODS = ["unlimited", "scene", "rest", "episode"] as const;
export type Period = (typeof PERIODS)[number];

const MOST_USES = 20;

export const itemRuleSchema = () => ({
  ...giftSchema(),
  /** One of its rule set's `occasions`. Blank is always. */
  offered: shortText(),
  per: oneOf(PERIODS),
  uses: int(1, MOST_USES),
});
export type ItemRule = DataOf<typeof itemRuleSchema>;

/** The closed lists that a rule set lets an Item's rule pick from. */
export interface ItemRuleChoices {
  /** Its scores and its kinds of roll. A roll dialog says which of them hold. */
  occasions(): Option<string>[];
  gifts: readonly Gift[];
  /** What a trigger may change. */
  counters(): Option<string>[];
  periods: readonly Period[];
}

export const isInForce = ({ gives, trigger }: ItemRule): boolean => gives !== "nothing" || trigger !== "never";

/** What ends a longer period ends the shorter ones too. */
export const isRenewedBy = ({ per }: ItemRule, period: Period): boolean =>
  per !== "unlimited" && PERIODS.indexOf(per) <= PERIODS.indexOf(period);

export const labelAmong = (options: Option<string>[], value: string): string | undefined =>
  options.find((option) => option.value === value)?.label;

/** "+2 dice · for Sneak · Stress −1 after a success" */
export function ruleInWords(rule: ItemRule, choices: ItemRuleChoices): string {
  const { gives, amount, offered, trigger, counter, by } = rule;
  const occasion = labelAmong(choices.occasions(), offered);
  const changed = labelAmong(choices.counters(), counter);
  const parts = [
    gives !== "nothing" && t(`itemRule.gift.${gives}`, { n: Math.abs(amount), value: signed(amount) }),
    occasion && t("itemRule.for", { name: occasion }),
    trigger !== "never" && changed && t(`itemRule.after.${trigger}`, { counter: changed, by: signed(by) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The rules of an actor's Items that can be used only so often, each with the counter of its uses. */
export function limitedRules(actor: Actor) {
  return actor.items.contents
    .map(({ id, system }) => ({
      counter: usesCounter(id ?? ""),
      rule: Reflect.get(system, "rule") as ItemRule | undefined,
    }))
    .filter(
      (each): each is typeof each & { rule: ItemRule } =>
        !!each.rule && each.rule.per !== "unlimited" && isInForce(each.rule),
    );
}
