/**
 * Which dice pay for which Push. A card's Resistance Rolls are numbered, and are used in that order on whichever
 * Outcomes, so taking a Push back never leads to a new throw.
 */
import { LIMITS } from "../../../../rules";
import { times } from "../../../../rules/numbers";
import { PUSH_TO_ACT, type RollFacts } from "./roll-facts";

const seriesOf = (name: string | number): string => `resist${name}`;

/** The series of the Resistance Roll that pays for a Push. */
export const resistanceSeries = ({ pushes }: RollFacts, key: string): string => seriesOf(pushes[key]?.throw ?? key);

/** The number of each Resistance Roll that stands, by its Push's key. The Push to act cannot be taken back. */
function throwsInUse({ pushes }: RollFacts): Map<string, number> {
  const resisted = Object.entries(pushes).filter(([key, { pay }]) => pay === "resist" && key !== PUSH_TO_ACT);
  return new Map(resisted.map(([key, push]) => [key, push.throw ?? Number(key)]));
}

/** The number of the next Resistance Roll: one that was taken back, before any that is new. */
export function nextThrow(facts: RollFacts, isThrown: (series: string) => boolean): number {
  const inUse = [...throwsInUse(facts).values()];
  const free = times(LIMITS.outcomes, (number) => number).filter((number) => !inUse.includes(number));
  return free.find((number) => isThrown(seriesOf(number))) ?? Math.min(...free);
}

/** Whether a later Resistance Roll stands. Taking back the earlier one would be to pick the better of the two. */
export function hasLaterThrow(facts: RollFacts, key: string): boolean {
  const inUse = throwsInUse(facts);
  const own = inUse.get(key);
  return own !== undefined && Math.max(...inUse.values()) > own;
}
