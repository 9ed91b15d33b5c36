/** A new hero. The budgets are a house rule, close to those of the ready heroes. */

import { aboutEntryInWords } from "../../../core/applications/about";
import { budget, itemBudget, type Recipe, type RecipeField, scoreLimits } from "../../../core/characters/recipe";
import { t } from "../../../foundry/text";
import { task } from "../../../rules";
import { sum, times } from "../../../rules/numbers";
import { HERO_CORE_DICE } from "../config";
import { currentRules, statList } from "../settings";

const STAT_TOTAL = 3;
const ITEMS = { taskTalent: 2, taskFocus: 1, taskPower: 1, taskSkill: 2, taskGear: 2, taskInvestment: 1 };
const ITEM_TYPES = ["taskTalent", "taskFocus", "taskPower", "taskSkill", "taskGear", "taskInvestment"] as const;
const HARD = 3;
const STATS_IN_A_COLUMN = 3;

function chance(stat: number): number {
  const rules = currentRules();
  const side = rules.allPoints ? { dice: HERO_CORE_DICE, points: stat } : { dice: HERO_CORE_DICE + stat };
  return task.groupChance([{ side }], { dice: HARD, kind: "difficulty" }, "best", rules);
}

const statField = ({ key, label }: { key: string; label: string }): RecipeField => ({
  name: `stats.${key}`,
  label,
  value: 0,
  range: { min: -HERO_CORE_DICE, max: 10 },
  hint: aboutEntryInWords(statList, key, "stat"),
  chance,
});

export const recipe: Recipe = {
  type: "taskCharacter",
  itemTypes: ITEM_TYPES,
  groups() {
    const fields = statList.entries.map(statField);
    return times(Math.ceil(fields.length / STATS_IN_A_COLUMN), () => ({
      title: "",
      fields: fields.splice(0, STATS_IN_A_COLUMN),
    }));
  },
  advice(sketch) {
    const stats = statList.entries.map(({ key }) => Number(sketch.valueAt(`stats.${key}`) ?? 0));
    return [
      budget(t("task.stats"), sum(stats), STAT_TOTAL),
      ...scoreLimits(t("task.stats"), stats, -2, 2),
      ...ITEM_TYPES.map((type) => itemBudget(sketch, type, ITEMS[type])),
    ];
  },
};
