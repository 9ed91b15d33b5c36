/** Both sides' totals as bars in an SVG: x is the total, and each side's likeliest is 1 high. */
import { task } from "../../../rules";
import type { AnySide } from "../dice/odds";
import type { Rules } from "../settings";

/** A total this much rarer than the likeliest would be an invisible bar, and only stretch the chart. */
const FAINT = 0.02;

interface Bar {
  total: number;
  height: number;
}

function barsOf(side: AnySide, rules: Rules): Bar[] {
  const totals = task.totals(side, rules);
  const peak = Math.max(...totals.map(({ chance }) => chance));
  return totals.map(({ total, chance }) => ({ total, height: chance / peak })).filter(({ height }) => height > FAINT);
}

const pathOf = (bars: Bar[]) => bars.map(({ total, height }) => `M${total} 1v-${height.toFixed(2)}`).join("");

export function chartContext(own: AnySide, rival: AnySide, rules: Rules) {
  const ours = barsOf(own, rules);
  const theirs = barsOf(rival, rules);
  const reached = [...ours, ...theirs].map(({ total }) => total);
  const low = Math.min(...reached) - 1;
  const high = Math.max(...reached) + 1;
  return { low, high, width: high - low, ours: pathOf(ours), theirs: pathOf(theirs) };
}
