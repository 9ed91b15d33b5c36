import { listSetting } from "../kit/ui/list-setting";
import { flag, int, oneOf } from "../platform/fields";
import { setting } from "../platform/settings";
import { doubles } from "../rules";

const REPUTATIONS = ["influence", "wits"] as const;

/** D13: the score that joins Charm. */
export const reputation = setting("reputation", () => oneOf(REPUTATIONS), {
  listed: true,
  choices: REPUTATIONS,
  firstRun: "doubles",
});

/** D5 */
export const beyondLimits = setting("beyondLimits", () => flag(true), { listed: true });

/** D11: the uses that the table names. */
export const nudgeList = listSetting({
  key: "nudgeList",
  ruleSet: "doubles",
  labels: "doubles.use",
  defaults: { "": ["quick", "quiet", "learn"] },
});

const priceSettings = Object.entries(doubles.PRICES).map(
  ([purchase, usual]) => [purchase, setting(`${purchase}Price`, () => int(0, 99, usual), { listed: true })] as const,
);

/** D20 */
export const prices = () => Object.fromEntries(priceSettings.map(([purchase, price]) => [purchase, price.get()]));
