import fc from "fast-check";
import { expect } from "vitest";

/** Every way that `dice` dice can land, each as likely as the next. */
export function everyThrow(dice) {
  if (dice === 0) return [[]];
  return everyThrow(dice - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face]));
}

export const share = (things, counts) => things.filter(counts).length / things.length;

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Matches these chances to within rounding. */
export const about = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([key, chance]) => [key, expect.closeTo(chance, 11)]));

export const between = (min, max) => fc.integer({ min, max });

export const anyFaces = (minLength, maxLength) => fc.array(between(1, 6), { minLength, maxLength });

/** A property test with a fixed seed, so that a failure repeats. */
export function always(arbitraries, holds, numRuns = 200) {
  fc.assert(fc.property(...arbitraries, holds), { seed: 216, numRuns });
}
