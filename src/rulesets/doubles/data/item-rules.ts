import type { ItemRuleChoices } from "../../../core/data/item-rule";
import { t, toOptions } from "../../../foundry/text";
import { RESILIENCES, scoreName, SCORES } from "../config";

const AIMS = ["difficulty", "contest", "attack", "defence"] as const;

/** What a homebrew trait, Power or prop can be made of. */
export const itemRules: ItemRuleChoices = {
  occasions: () => [...toOptions(SCORES, scoreName), ...toOptions(AIMS, (aim) => t(`doubles.aim.${aim}`))],
  gifts: ["dice", "nudge"],
  counters: () => toOptions(RESILIENCES, scoreName),
  periods: ["scene", "rest"],
};
