import { ListSetting } from "../../core/data/list-setting";
import { flag, int } from "../../foundry/fields";
import { choiceSetting, listedSetting, type Setting } from "../../foundry/settings";
import { t } from "../../foundry/text";
import { doubles } from "../../rules";

/** The score that joins Charm to make Reputation (D13). */
export const reputation = choiceSetting("reputation", ["influence", "wits"]);

/** Whether dice past 10 become nudges, and dice short of 2 a shortfall (D5). */
export const beyondLimits = listedSetting("beyondLimits", () => flag(true));

/** The table's own uses for a nudge (D11). */
export const nudgeList = new ListSetting({
  key: "nudgeList",
  ruleSet: "doubles",
  defaults: { "": ["quick", "quiet", "learn"] },
  labelOf: (key) => t(`doubles.use.${key}`),
});

const HIGHEST_PRICE = 99;

const priceSetting = (purchase: doubles.Purchase) =>
  listedSetting(`${purchase}Price`, () => int(0, HIGHEST_PRICE, doubles.PRICES[purchase]));

const prices: Record<doubles.Purchase, Setting<number>> = {
  reword: priceSetting("reword"),
  trait: priceSetting("trait"),
  standing: priceSetting("standing"),
  power: priceSetting("power"),
  attribute: priceSetting("attribute"),
  newPower: priceSetting("newPower"),
};

/** The Advancements that a purchase takes in this world. For a step, `current` is the rating before it. */
export const priceOf = (purchase: doubles.Purchase, current = 0): number =>
  doubles.price(purchase, current, { [purchase]: prices[purchase].get() });

/** The settings that a card keeps, so that a later change leaves it as it was rolled. */
export const tableRules = () => ({
  beyondLimits: beyondLimits.get(),
  uses: nudgeList.entries.map(({ label }) => label),
});
