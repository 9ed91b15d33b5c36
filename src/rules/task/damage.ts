import * as check from "../check";
import { clamp, sum } from "../numbers";

/** The Stats that stand with the Core Dice against each kind of attack. */
const RESISTED_BY = { physical: ["endurance", "size"], mental: ["willpower"], emotional: ["courage"] } as const;
export type Attack = keyof typeof RESISTED_BY;

export type SoakingStat = "strength" | "dexterity" | "endurance";
export const WORST_STAT = -3;

export interface Blow {
  /** In the attacker's favour. */
  difference: number;
  /** The victim's current Core Dice. */
  core: number;
  /** The victim's current Stats, by key. One that is missing counts as 0. */
  stats?: Readonly<Record<string, number>>;
  attack?: Attack;
  /** The damage that a hero asks to put on Stats instead. */
  onStats?: Partial<Record<SoakingStat, number>>;
  /** The size of the blow, if the GM has ruled on it. */
  ruled?: number;
}

export interface Damage {
  /** The size of the blow. */
  dice: number;
  onCore: number;
  /** What each Stat really takes: no more than the blow, and never below -3. */
  onStats: Record<SoakingStat, number>;
  knockout: boolean;
  mortal: boolean;
  /** Stats took enough of a mortal blow. The hero lives, and loses 1 from a Stat for good. */
  survived: boolean;
}

/** T16. Knockouts and mortal blows go by the size of the blow, wherever it is put. */
export function damage(blow: Blow): Damage {
  const { difference, core, stats = {}, attack = "physical", onStats: asked = {} } = check.object("blow", blow);
  check.object("stats", stats);
  check.object("onStats", asked);
  const stat = (key: string) => (stats[key] === undefined ? 0 : check.points(`stats.${key}`, stats[key]));
  const divisor = Math.max(1, check.dice("core", core) + sum(check.entry("attack", attack, RESISTED_BY).map(stat)));
  const dealt = check.total("difference", difference) > 0 ? Math.max(1, Math.floor(difference / divisor)) : 0;
  const dice = blow.ruled === undefined ? dealt : check.count("ruled", blow.ruled);

  let left = dice;
  const soak = (key: SoakingStat) => {
    const { [key]: wanted = 0 } = asked;
    const taken = clamp(stat(key) - WORST_STAT, 0, Math.min(left, check.count(`onStats.${key}`, wanted)));
    left -= taken;
    return taken;
  };
  const onStats = { strength: soak("strength"), dexterity: soak("dexterity"), endurance: soak("endurance") };

  const mortal = dice > 0 && dice >= core;
  return {
    dice,
    onCore: Math.min(left, core),
    onStats,
    knockout: dice > core / 2,
    mortal,
    survived: mortal && left < core,
  };
}

export type Down = "mortal" | "knockout";

/** T16, T25: how badly a victim is down, from the Core Dice that are left and the blows that have felled them. */
export function down(core: number, felledBy: readonly Down[] = []): Down | null {
  const isSpent = check.dice("core", core) === 0;
  const blows = check.list("felledBy", felledBy, (name, blow) => check.oneOf(name, blow, ["mortal", "knockout"]));
  if (blows.includes("mortal")) return "mortal";
  return isSpent || blows.length ? "knockout" : null;
}
