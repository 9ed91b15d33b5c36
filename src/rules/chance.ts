import { sum, times } from "./numbers";

/** The chance at an index, or 0 outside the list. The bounds are tested first because reading past them is slow. */
export const at = (chances: readonly number[], index: number) =>
  index >= 0 && index < chances.length ? (chances[index] ?? 0) : 0;

/** The chance of each number of hits, from none up, after some more dice that each hit with `chance`. */
export function hits(dice: number, chance: number, before: readonly number[] = [1]): readonly number[] {
  let chances = before;
  for (let die = 0; die < dice; die++) {
    const last = chances;
    chances = times(last.length + 1, (count) => at(last, count) * (1 - chance) + at(last, count - 1) * chance);
  }
  return chances;
}

/** Adds up chances. Rounding must not carry a near certainty past 1. */
export const either = (chances: readonly number[]) => Math.min(1, sum(chances));
