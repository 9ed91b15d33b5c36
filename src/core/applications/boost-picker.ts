/** The part of a roll dialog that offers the Items with a rule of their own, and shows the help that has been offered. */
import { t } from "../../foundry/text";
import type { Boost } from "../data/boost";
import type { BaseCardModel } from "../data/card";
import { BaseItemModel } from "../data/item";
import { isInForce, ruleInWords } from "../data/item-rule";
import { BaseOfferModel } from "../data/offer";
import { ruleSetNamed } from "../rule-sets";
import { fitName } from "../text-limits";

/** By each Item's id. One that is left out is as it starts. */
export type BoostPicks = Record<string, boolean>;

const itemsOffered = (actor: Actor | undefined, occasions: string[]): BaseItemModel[] =>
  (actor ? BaseItemModel.ownedBy(actor) : []).filter(
    ({ rule, isAtHand }) => isAtHand && isInForce(rule) && (!rule.offered || occasions.includes(rule.offered)),
  );

/** One that is never used up starts ticked. */
const isPicked = ({ id, usesLeft }: BaseItemModel, picks: BoostPicks): boolean =>
  usesLeft?.value !== 0 && (picks[id] ?? !usesLeft);

export function pickedBoosts(actor: Actor | undefined, occasions: string[], picks: BoostPicks): Boost[] {
  return itemsOffered(actor, occasions)
    .filter((item) => isPicked(item, picks))
    .map(({ id, name, usesLeft, rule: { gives, amount, trigger, counter, by } }) => {
      return { source: "item", id, name: fitName(name), limited: !!usesLeft, gives, amount, trigger, counter, by };
    });
}

/** All that acts on an actor's roll: the Items that are picked, and the help that stands on the request that it answers. */
export function boostsFor(
  actor: Actor | undefined,
  request: BaseCardModel | undefined,
  occasions: string[],
  picks: BoostPicks = {},
): Boost[] {
  const offers = BaseOfferModel.standingFor(request, actor?.uuid);
  return [...pickedBoosts(actor, occasions, picks), ...offers.map(({ boost }) => boost)];
}

/** For `core/applications/boosts`. */
export function boostsContext(actor: Actor | undefined, occasions: string[], picks: BoostPicks) {
  return itemsOffered(actor, occasions).map((item) => ({
    id: item.id,
    name: item.name,
    picked: isPicked(item, picks),
    isSpent: item.usesLeft?.value === 0,
    detail: [
      ruleInWords({ ...item.rule, offered: "" }, ruleSetNamed(item.metadata.ruleSet).itemRules),
      item.usesLeft && t("itemRule.left", { n: item.usesLeft.value, max: item.usesLeft.max }),
    ]
      .filter(Boolean)
      .join(" · "),
  }));
}
