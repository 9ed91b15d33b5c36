import * as check from "../check";
import { LIMITS } from "../limits";
import { highestFirst, showing } from "../numbers";
import { grade } from "./grade";

export interface Throw {
  /** The pool's dice as thrown, then one result for each fill-in. */
  results: number[];
  crits: number;
}

const STRESS = { failure: 3, partial: 2, success: 1 };

const fillIn = (name: string, pair: readonly number[]) => Math.min(...check.faces(name, pair, 2));

/** A5, A6, A14: the result dice and the crits among them. */
export function read(faces: readonly number[], fillInPairs: readonly (readonly number[])[] = []): Throw {
  const results = [
    ...check.faces("faces", faces),
    ...check.list("fillInPairs", fillInPairs, fillIn, 0, LIMITS.outcomes),
  ];
  return { results, crits: Math.max(0, showing(results, 6) - 1) };
}

/** A6: for each Outcome in turn, the index of the best die left. Of equal dice, the earlier goes first. */
export function bestInOrder(results: readonly number[], outcomes: number): number[] {
  check.whole("outcomes", outcomes, 1, LIMITS.outcomes);
  return highestFirst(check.list("results", results, check.face, outcomes)).slice(0, outcomes);
}

/** A17: what a Resistance Roll costs. With a rating of 0, `faces` holds the two dice of a fill-in. */
export function resist(faces: readonly number[], dice: number): { stress: number; edge: number } {
  const results = check.dice("dice", dice) ? check.faces("faces", faces, dice) : [fillIn("faces", faces)];
  if (showing(results, 6) > 1) return { stress: 0, edge: 1 };
  return { stress: STRESS[grade(Math.max(...results))], edge: 0 };
}
