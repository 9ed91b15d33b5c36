import * as check from "../check";
import { sum } from "../numbers";

export type Unit = "dice" | "points";

/** T6: what each category counts in, unless the adjustment names its own unit. */
const UNITS = { stat: "dice", talent: "dice", focus: "dice", power: "dice", skill: "points", other: "dice" } as const;
export type Category = keyof typeof UNITS;

export interface Adjustment {
  category: Category;
  value: number;
  unit?: Unit;
}

export interface Pool<T extends Adjustment = Adjustment> {
  dice: number;
  points: number;
  /** The dice that the adjustments add or take away, before the pool is held at 0. */
  extra: number;
  /** The working: each adjustment as given, with the unit that it counted in. */
  adjustments: (T & { unit: Unit })[];
}

/** T3-T6: Core Dice and adjustments. With `allPoints`, only the Core Dice are rolled. */
export function pool<T extends Adjustment>(
  attempt: { core: number; adjustments?: readonly T[] },
  settings: { allPoints?: boolean } = {},
): Pool<T> {
  const { core, adjustments: given = [] } = check.object("attempt", attempt);
  const { allPoints = false } = check.object("settings", settings);
  check.flag("allPoints", allPoints);
  const counted = new Set<Category>();
  const adjustments = check.list("adjustments", given, (name, adjustment) => {
    const { category, value } = check.object(name, adjustment);
    const usualUnit = check.entry(`${name}.category`, category, UNITS);
    const { unit = usualUnit } = adjustment;
    if (counted.has(category)) check.refuse(`${name}.category`, "the only one of its kind", category);
    if (category !== "other") counted.add(category);
    check.points(`${name}.value`, value);
    check.oneOf(`${name}.unit`, unit, ["dice", "points"]);
    return { ...adjustment, unit: allPoints ? "points" : unit };
  });
  const countedIn = (wanted: Unit) => sum(adjustments.map(({ unit, value }) => (unit === wanted ? value : 0)));
  const extra = countedIn("dice");
  return {
    dice: check.dice("dice (core + adjustments)", Math.max(0, check.dice("core", core) + extra)),
    points: check.points("points", countedIn("points")),
    extra,
    adjustments,
  };
}

/** T22: the dice to roll, and the pairs past `after` that count 7 unrolled. An `after` of 0 means no shortcut. */
export function shortcut(dice: number, after = 0): { rolled: number; pairs: number } {
  const further = Math.max(0, check.dice("dice", dice) - check.dice("shortcut", after));
  const pairs = after ? Math.floor(further / 2) : 0;
  return { rolled: dice - 2 * pairs, pairs };
}
