import { sum, times } from "./numbers";

/** The chance of each number of hits, from none up, after some more dice that each hit with `chance`. */
export function hits(dice: number, chance: number, before: readonly number[] = [1]): readonly number[] {
  let chances = before;
  for (let die = 0; die < dice; die++) {
    const last = chances;
    chances = times(last.length + 1, (count) => (last[count] ?? 0) * (1 - chance) + (last[count - 1] ?? 0) * chance);
  }
  return chances;
}

/** Adds up chances. Rounding must not carry a near certainty past 1. */
export const either = (chances: readonly number[]) => Math.min(1, sum(chances));
