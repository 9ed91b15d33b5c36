import { either, hits } from "../chance";
import { times } from "../numbers";
import type { Grade } from "./grade";
import { pool, type Attempt } from "./pool";

/** The chance of each grade for the best die, the second best and so on: one entry for each Outcome. */
export function odds(attempt: Attempt): Record<Grade, number>[] {
  const { dice, fillIns } = pool(attempt);
  // A fill-in reaches a face only when both of its dice do.
  const reaching = (chance: number) => hits(fillIns, chance ** 2, hits(dice, chance));
  const fourOrMore = reaching(1 / 2);
  const sixes = reaching(1 / 6);
  // A die with `better` dice above it reaches a face when more than `better` dice do.
  return times(attempt.outcomes, (better) => {
    const failure = either(fourOrMore.slice(0, better + 1));
    const noSuccess = either(sixes.slice(0, better + 1));
    return { failure, partial: noSuccess - failure, success: either(sixes.slice(better + 1)) };
  });
}
