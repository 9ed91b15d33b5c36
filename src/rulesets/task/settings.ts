import { ListSetting } from "../../core/data/list-setting";
import { type DataOf, flag, int, oneOf } from "../../foundry/fields";
import { choiceSetting, listedSetting } from "../../foundry/settings";
import { t } from "../../foundry/text";
import { LIMITS, task } from "../../rules";

const GM_TITLES = ["gm", "xp"] as const;

const shortcutField = () => int(0, LIMITS.dice);

export const units = choiceSetting("taskUnits", ["mixed", "points"]);
const ties = choiceSetting("taskTies", task.TIES);
const gmTitle = choiceSetting("taskTitle", GM_TITLES);
const shortcut = listedSetting("taskShortcut", shortcutField);

export const statList = new ListSetting({
  key: "taskStats",
  ruleSet: "task",
  defaults: {
    "": [
      "strength",
      "dexterity",
      "endurance",
      "intelligence",
      "willpower",
      "perception",
      "courage",
      "charisma",
      "size",
    ],
  },
  labelOf: (key) => t(`task.stat.${key}`),
});

/** A card keeps the settings that it was rolled under, so that changing one rewrites no past result. */
export const rulesSchema = () => ({
  allPoints: flag(),
  shortcut: shortcutField(),
  ties: oneOf(task.TIES),
  title: oneOf(GM_TITLES),
});
export type Rules = DataOf<typeof rulesSchema>;

export const currentRules = (): Rules => ({
  allPoints: units.get() === "points",
  shortcut: shortcut.get(),
  ties: ties.get(),
  title: gmTitle.get(),
});
