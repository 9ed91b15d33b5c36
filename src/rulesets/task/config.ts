/** Task's constants, and their names in words. */
import { signed, t, toOptions } from "../../foundry/text";
import { task } from "../../rules";

/** Damage to a Stat, which heals with time. */
export const hurtCounter = (statKey: string) => `hurt_${statKey}` as const;

/** What a Stat has lost for good, as the price of surviving a mortal blow. */
export const lostCounter = (statKey: string) => `lost_${statKey}` as const;

/** The points that criticals have earned a Skill. */
export const skillCounter = (itemId: string) => `skill_${itemId}` as const;

type KeyedCounter = ReturnType<typeof hurtCounter | typeof lostCounter | typeof skillCounter>;

declare module "../../core/names" {
  interface RuleSetNames {
    task: { counter: "core" | "plot" | "chips" | KeyedCounter; mark: "down" };
  }
}

/** A Task, a Contested Task, a Saving Throw and a Gut Check (T1). */
export const ROLL_KINDS = ["task", "contest", "save", "gut"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** A contest starts with the challenger's roll, so there is no asking for one. */
export const REQUEST_KINDS = ["task", "save", "gut"] as const;

export const ATTACKS = ["none", "physical", "mental", "emotional"] as const;

/** What a Task is, which decides how long a turn of it takes (T13). */
export const WORKS = ["operation", "task", "research", "repair", "making"] as const;

export const UNITS = ["dice", "points"] as const;

export const VERDICTS = ["success", "bareSuccess", "stalemate", "failure"] as const;

/** The Stats that a hero may put damage on (T16). */
export const SOAKING_STATS = ["strength", "dexterity", "endurance"] as const;

/** An attack starts from the better of these Stats. */
export const ATTACKING_STATS = ["strength", "dexterity"] as const;

/** The usual defence takes the best of these Stats. A blow is dodged with Dexterity, or fended off with Strength. */
export const DEFENDING_STATS = {
  physical: ["dexterity", "strength"],
  mental: ["willpower"],
  emotional: ["courage"],
} as const;

/** In the order of the sheet and of the roll dialog. */
export const ITEM_TYPES = [
  "taskTalent",
  "taskFocus",
  "taskPower",
  "taskSkill",
  "taskGear",
  "taskCondition",
  "taskStunt",
  "taskInvestment",
] as const;

export const MEDIUM_DIFFICULTY = 2;
export const USUAL_CORE_DICE = 3;
export const HERO_CORE_DICE = 4;

export const isSuccess = (verdict: task.Result): boolean => verdict === "success" || verdict === "bareSuccess";

export const verdictName = (verdict: task.Result): string => t(`task.result.${verdict}`);

export const unitOptions = () => toOptions(UNITS, (unit) => t(`task.unit.${unit}`));

/** The name of a number of Difficulty Dice. */
export function rungName(level: number): string {
  const { key, beyond } = task.rung(level);
  return beyond ? t("task.rung.beyond", { n: beyond }) : t(`task.rung.${key}`);
}

/** The tone, and the CSS class, of each verdict. */
export const TONES = { success: "success", bareSuccess: "success", stalemate: "partial", failure: "failure" } as const;

/** A number with a true minus, and no plus. */
export const figure = (n: number): string => (n < 0 ? signed(n) : String(n));

/** "+2 dice" or "−1 point". */
export const amountOf = (value: number, unit: task.Unit): string =>
  t(`task.amount.${unit}`, { n: Math.abs(value), value: signed(value) });
