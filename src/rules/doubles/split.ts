/** The usual ways to split a pool (D10), for a roller who has not chosen one. */
import * as check from "../check";
import { checkPool, FEWEST_DICE } from "./pool";

/** An attacker holds a third of the pool, which always leaves the two dice that an action needs. */
export const usualHold = (pool: number): number => Math.max(0, Math.floor(checkPool("pool", pool) / 3));

export interface Defender {
  /** The held dice or, before acting, what is left of the pool. */
  pool: number;
  acted: boolean;
  /** The attacks that await an answer, counting this one. */
  attacks?: number;
}

/** The dice for one defence: an even share of those that can be spared. One who has yet to act keeps enough to do so. */
export function usualDefence(defender: Defender): number {
  const { pool, acted, attacks = 1 } = check.object("defender", defender);
  const kept = check.flag("acted", acted) ? 0 : FEWEST_DICE;
  const spare = Math.max(0, checkPool("pool", pool) - kept);
  return Math.ceil(spare / Math.max(1, check.count("attacks", attacks)));
}
