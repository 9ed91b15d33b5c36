import { task } from "../../rules";
import { totalled } from "../roll/dice";
import { meet, mirror, succeeds } from "../roll/meeting";
import type { Rules } from "../settings";

type Side = task.Unrolled | task.Side;

/** The exact odds, and the chance to succeed once ties have gone the way that they go (T7). */
export function chanceOf(own: Side, rival: Side, rules: Rules, challenged = false) {
  const even = ({ kind }: Side) => totalled({ faces: [], kind });
  const { result: tied } = challenged
    ? mirror(meet(even(rival), even(own), rules.ties), even(rival))
    : meet(even(own), even(rival), rules.ties);
  const odds = task.odds(own, rival, rules);
  return { ...odds, tied, chance: odds.win + (succeeds(tied) ? odds.tie : 0) };
}

/** A total this much rarer than the likeliest would be an invisible bar, and only stretch the chart. */
const FAINT = 0.02;

/** Both sides' totals as SVG paths of bars: x is the total, and the likeliest is 1 high. */
export function chart(own: Side, rival: Side, rules: Rules) {
  const sides = [own, rival].map((side) => {
    const totals = task.totals(side, rules);
    const peak = Math.max(...totals.map(({ chance }) => chance));
    return totals.map(({ total, chance }) => ({ total, height: chance / peak })).filter(({ height }) => height > FAINT);
  });
  const reached = sides.flat().map(({ total }) => total);
  const [low, high] = [Math.min(...reached) - 1, Math.max(...reached) + 1];
  return {
    low,
    high,
    width: high - low,
    paths: sides.map((bars) => bars.map(({ total, height }) => `M${total} 1v-${height.toFixed(2)}`).join("")),
  };
}
