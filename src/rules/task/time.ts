import * as check from "../check";

const TURNS = { task: "second", operation: "minute", research: "hour", repair: "hour", making: "day" } as const;
export type Work = keyof typeof TURNS;
export type TimeUnit = (typeof TURNS)[Work] | "month" | "year";

const BRUTAL = 6;
const IMPOSSIBLE = 8;

/** T12: the points that a failed total takes into the next try. */
export function carry(total: number, target: number): number {
  return 2 * check.total("total", total) - check.total("target", target);
}

/** T13: the turns that a success takes. One below the target can only have come from a critical. */
export function time(total: number, target: number): number {
  const difference = check.total("total", total) - check.total("target", target);
  return Math.max(1, target - (difference < 0 ? 1 : difference));
}

/** T13: how long a turn is, for this work at this many Difficulty Dice. */
export function timeUnit(work: Work = "operation", difficulty = 0): TimeUnit {
  check.dice("difficulty", difficulty);
  if (work === "making" && difficulty >= BRUTAL) return difficulty >= IMPOSSIBLE ? "year" : "month";
  return check.entry("work", work, TURNS);
}
