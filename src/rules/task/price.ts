import * as check from "../check";

/** T17: where a hero's Plot Points start, and their cap. */
export const PLOT_POINTS = 24;

/** T17: the dice that one Plot Point buys before a roll. */
export const PLOT_POINT_DICE = 2;

/** T18: the Chips in an episode. */
export const POWER_CHIPS = 3;

/** T19: the dice that one Plot Point throws to raise a specific Skill. */
export const SKILL_DICE = { withinFocus: 2, outsideFocus: 1 } as const;

const MULTIPLIERS = { groupSkill: 1, focus: 2, talent: 3, stat: 4, core: 5 };
export type Advance = keyof typeof MULTIPLIERS;

/** T19: the Plot Points for one step up from `current`. */
export function price(advance: Advance, current: number): number {
  return check.entry("advance", advance, MULTIPLIERS) * (Math.abs(check.points("current", current)) + 1);
}
