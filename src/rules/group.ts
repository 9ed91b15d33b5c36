// Group effort (A23, T24, D22): several rolls, one verdict.
import * as check from "./check";
import { LIMITS } from "./limits";
import { sum } from "./numbers";

export const RULES = ["best", "worst", "majority"] as const;
export type Rule = (typeof RULES)[number];

/** How many of a group must reach a grade for the group to reach it. Half is not enough for a majority. */
export function needed(rule: Rule, size: number): number {
  check.whole("size", size, 1, LIMITS.dice);
  return { best: 1, worst: size, majority: Math.floor(size / 2) + 1 }[check.oneOf("rule", rule, RULES)];
}

/** The group's grade, from its members' as numbers: the higher, the better. */
export function grade(grades: readonly number[], rule: Rule): number {
  return check.list("grades", grades, check.points).sort((a, b) => b - a)[needed(rule, grades.length) - 1] ?? 0;
}

/** Sums of chances may pass 1 by a rounding error. */
const checkChance = (name: string, value: number) =>
  typeof value === "number" && value >= -1e-9 && value <= 1 + 1e-9 ? value : check.refuse(name, "from 0 to 1", value);

/** The chance that the group reaches a grade, from each member's own. Their chances must be independent. */
export function chance(chances: readonly number[], rule: Rule): number {
  let byCount = [1];
  for (const each of check.list("chances", chances, checkChance)) {
    byCount = [...byCount, 0].map((without, count) => without * (1 - each) + (byCount[count - 1] ?? 0) * each);
  }
  return sum(byCount.slice(needed(rule, chances.length)));
}
