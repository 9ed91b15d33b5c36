import * as check from "../check";
import { LIMITS } from "../limits";
import { clamp, sum } from "../numbers";

export const FEWEST_DICE = 2;
const MOST_DICE = 10;

/** D3 */
const TOOLS = { none: 0, helps: 1, missing: -1, damaged: -1, waived: 0 };
export type Tool = keyof typeof TOOLS;

export interface Settings {
  /** D5: dice past 10 become nudges, and dice short of 2 a shortfall. On by default. */
  beyondLimits?: boolean;
  /** Nudges that the roller has besides their dice. In a contest or an attack, the rival has none. */
  bonusNudges?: number;
}

export interface Attempt {
  /** The Attribute, Standing or Power. */
  score: number;
  /** The number of traits that help, and that hinder. */
  helping?: number;
  hindering?: number;
  tool?: Tool;
  /** The number of circumstances in favour, and against. */
  favouring?: number;
  opposing?: number;
  /** Any other dice, such as those drawn from a Power. */
  bonus?: number;
}

export interface Handful {
  /** The dice to throw. */
  dice: number;
  freeNudges: number;
  shortfall: number;
}

export interface Pool extends Handful {
  /** The size before limits, as `read` and the odds take it. */
  pool: number;
  /** The dice from each source. They add up to `pool`. */
  working: Record<"score" | "traits" | "tool" | "circumstances" | "bonus", number>;
}

export const checkPool = (name: string, pool: number) => check.whole(name, pool, -LIMITS.points, LIMITS.dice);

/** D5: what a pool of any size comes to. */
export function handful(pool: number, settings: Settings = {}): Handful {
  const { beyondLimits = true } = check.object("settings", settings);
  const dice = clamp(checkPool("pool", pool), FEWEST_DICE, MOST_DICE);
  const beyond = check.flag("beyondLimits", beyondLimits) ? pool - dice : 0;
  return { dice, freeNudges: Math.max(0, beyond), shortfall: Math.max(0, -beyond) };
}

/** D1-D5 */
export function pool(attempt: Attempt, settings?: Settings): Pool {
  check.object("attempt", attempt);
  const { score, helping = 0, hindering = 0, tool = "none", favouring = 0, opposing = 0, bonus = 0 } = attempt;
  const fromTheSecond = (name: string, circumstances: number) => (check.count(name, circumstances) > 1 ? 1 : 0);
  const working = {
    score: check.points("score", score),
    traits: check.count("helping", helping) - check.count("hindering", hindering),
    tool: check.entry("tool", tool, TOOLS),
    circumstances: fromTheSecond("favouring", favouring) - fromTheSecond("opposing", opposing),
    bonus: check.points("bonus", bonus),
  };
  const size = sum(Object.values(working));
  return { pool: size, ...handful(size, settings), working };
}
