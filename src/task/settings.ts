import { listSetting } from "../kit/ui/list-setting";
import { type DataOf, flag, int, oneOf } from "../platform/fields";
import { setting } from "../platform/settings";
import { LIMITS, task } from "../rules";

const TITLES = ["gm", "xp"] as const;

const choice = <T extends string>(key: string, choices: readonly T[], firstRun?: string) =>
  setting(key, () => oneOf(choices), { listed: true, choices, firstRun });

const units = choice("taskUnits", ["mixed", "points"], "task");
const ties = choice("taskTies", task.TIES);
const title = choice("taskTitle", TITLES);
const shortcut = setting("taskShortcut", () => int(0, LIMITS.dice), { listed: true });

/** T23 */
export const statList = listSetting({
  key: "taskStats",
  ruleSet: "task",
  labels: "task.stat",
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
});

/** A card's snapshot of the settings that it was rolled under. */
export const rules = () => ({
  allPoints: flag(),
  shortcut: int(0, LIMITS.dice),
  ties: oneOf(task.TIES),
  title: oneOf(TITLES),
});
export type Rules = DataOf<typeof rules>;

export const currentRules = (): Rules => ({
  allPoints: units.get() === "points",
  shortcut: shortcut.get(),
  ties: ties.get(),
  title: title.get(),
});
