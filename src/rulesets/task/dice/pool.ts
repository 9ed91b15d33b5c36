/** From Core Dice and adjustments to dice and points. What is past the limits is refused in words. */
import { eitherWay } from "../../../core/data/fields";
import { checkPoolSize } from "../../../core/dice/d6-roll";
import * as input from "../../../core/input";
import { t } from "../../../foundry/text";
import { LIMITS, task } from "../../../rules";
import { sum } from "../../../rules/numbers";

type NamedAdjustment = Required<task.Adjustment> & { name: string };

export interface Attempt {
  core: number;
  adjustments: NamedAdjustment[];
  /** Whether every adjustment counts in points, whatever its own unit. */
  allPoints: boolean;
}

export const checkPoints = (points: number, name = t("task.unit.points")): number =>
  input.number(name, points, eitherWay(LIMITS.points));

/** The rules have the same limits, but their errors are for programmers. */
function checkAttempt({ core, adjustments, allPoints }: Attempt): void {
  const totalIn = (wanted: task.Unit) =>
    sum(adjustments.filter(({ unit }) => (allPoints ? "points" : unit) === wanted).map(({ value }) => value));
  checkPoolSize(core + totalIn("dice"));
  checkPoolSize(core);
  checkPoints(totalIn("points"));
  for (const { name, value } of adjustments) checkPoints(value, name);
  input.number(t("task.circumstance"), adjustments.length, { min: 0, max: LIMITS.dice });
}

/** A correction counts before the pool is held at 0, as the adjustment that it stands for would have. */
export function poolFor(attempt: Attempt, correction = { dice: 0, points: 0 }): task.Pool<NamedAdjustment> {
  checkAttempt(attempt);
  const pool = task.pool(attempt, attempt);
  const extra = pool.extra + correction.dice;
  const dice = checkPoolSize(Math.max(0, attempt.core + extra));
  return { ...pool, extra, dice, points: checkPoints(pool.points + correction.points) };
}
