/** What an Action Item's own rule can pick from. */
import type { ItemRuleChoices } from "../../../../core/data/item-rule";
import { t, toOptions } from "../../../../foundry/text";
import { attributeOptions } from "../../config";
import { actionList } from "../../settings";

export const itemRules: ItemRuleChoices = {
  occasions: () => [
    ...actionList.entries.map(({ key, label }) => ({ value: key, label })),
    ...attributeOptions(),
    ...toOptions(["automatic", "inDanger", "inGroup"] as const, (kind) => t(`action.occasion.${kind}`)),
  ],
  gifts: ["dice", "shift"],
  counters: () => toOptions(["edge", "stress"] as const, (counter) => t(`action.${counter}`)),
  periods: ["scene", "episode"],
};
