export { compare, TIES, verdict, type Comparison, type Result, type Ties } from "./compare";
export { damage, down, WORST_STAT, type Attack, type Blow, type Damage, type Down, type SoakingStat } from "./damage";
export { LADDER, POWER_DIFFICULTY, rung, type Rung } from "./ladder";
export { odds, totals, type OddsSettings, type Unrolled } from "./odds";
export { pool, shortcut, type Adjustment, type Category, type Pool, type Unit } from "./pool";
export { PLOT_POINT_DICE, PLOT_POINTS, POWER_CHIPS, price, SKILL_DICE, type Advance } from "./price";
export { acts, MOST_DEEDS, order, split, type Deed } from "./scene";
export { critical, read, UNROLLED_PAIR, type Critical, type Kind, type Side, type Throw } from "./side";
export { carry, time, timeUnit, type TimeUnit, type Work } from "./time";
