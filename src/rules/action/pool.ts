import * as check from "../check";
import { LIMITS } from "../limits";

export interface Attempt {
  dots: number;
  outcomes: number;
  bonus?: number;
}

export interface Pool {
  dice: number;
  /** Results that the dice leave missing. Each is the lower of two further dice. */
  fillIns: number;
}

/** A4, A5: what to throw. */
export function pool(attempt: Attempt): Pool {
  const { dots, outcomes, bonus = 0 } = check.object("attempt", attempt);
  const wanted =
    check.dice("dots", dots) + check.whole("outcomes", outcomes, 1, LIMITS.outcomes) - 1 + check.points("bonus", bonus);
  const dice = check.dice("dice (dots + outcomes - 1 + bonus)", Math.max(0, wanted));
  return { dice, fillIns: Math.max(0, outcomes - dice) };
}

/** A20: an Attribute's rating, from the dots in each of its Actions. */
export function rating(dots: readonly number[]): number {
  return check.list("dots", dots, check.dice).filter((action) => action > 0).length;
}
