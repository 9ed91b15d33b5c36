/** What the rule of a Task Item can pick from. */
import type { ItemRuleChoices } from "../../../../core/data/item-rule";
import { t, toOptions } from "../../../../foundry/text";
import { ROLL_KINDS } from "../../config";
import { statList } from "../../settings";

/** A Stat's key is the GM's to choose, so it is kept apart from the kinds of roll. */
export const statOccasion = (statKey: string): string => `stat:${statKey}`;

export const itemRules: ItemRuleChoices = {
  occasions: () => [
    ...toOptions(ROLL_KINDS, (kind) => t(`task.kind.${kind}`)),
    ...toOptions(["attack", "defence"] as const, (side) => t(`task.occasion.${side}`)),
    ...statList.entries.map(({ key, label }) => ({ value: statOccasion(key), label })),
  ],
  gifts: ["dice", "points"],
  counters: () => toOptions(["plot", "chips", "core"] as const, (counter) => t(`task.${counter}`)),
  periods: ["scene", "episode"],
};
