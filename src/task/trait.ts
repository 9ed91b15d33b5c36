import { Ledger, systemOf } from "../kit/ledger/ledger";
import { ItemModel } from "../kit/sheet/item";
import type { Question } from "../kit/ui/ask";
import { flag, int, oneOf } from "../platform/fields";
import { withFields } from "../platform/models";
import { signed, t } from "../platform/text";
import { LIMITS, task } from "../rules";
import { clamp } from "../rules/numbers";
import { currentRules } from "./settings";
import { worded } from "./terms";

export const UNITS = ["dice", "points"] as const;
const TIERS = ["extraordinary", "supernatural", "fantastic"] as const;
const DEEPEST_BOND = 3;

/** Each Item type's category (T4, T5), and what its sheet asks for besides its value. */
export const TRAITS: Record<string, { category: task.Category; asks: string[] }> = {
  taskTalent: { category: "talent", asks: [] },
  taskFocus: { category: "focus", asks: [] },
  taskPower: { category: "power", asks: ["tier"] },
  taskSkill: { category: "skill", asks: ["group", "inFocus"] },
  taskGear: { category: "other", asks: ["unit"] },
  taskCondition: { category: "other", asks: ["unit"] },
  taskStunt: { category: "other", asks: ["unit", "cost"] },
  taskInvestment: { category: "other", asks: [] },
};

/** "+2 dice" or "−1 point". */
export const amount = (value: number, unit: task.Unit): string =>
  t(`task.amount.${unit}`, { n: Math.abs(value), value: signed(value) });

/** Every Task Item is a named adjustment. */
export class Trait extends withFields(ItemModel, () => ({
  value: int(-LIMITS.points, LIMITS.points, 1),
  unit: oneOf(UNITS),
  tier: oneOf(TIERS),
  /** T20: in Plot Points. */
  cost: int(0, task.PLOT_POINTS, 1),
  /** T19: how a Skill advances. */
  group: flag(),
  inFocus: flag(),
})) {
  get type(): string {
    return this.parent.type;
  }

  get category(): task.Category {
    return TRAITS[this.type]?.category ?? "other";
  }

  /** The actor's counter of the points that criticals have earned this Skill (T11). */
  get counter(): string {
    return `skill_${this.id}`;
  }

  get rating(): number {
    if (this.type === "taskInvestment") return clamp(this.value, 1, DEEPEST_BOND);
    return this.value + (systemOf(Ledger, this.parent.actor ?? undefined)?.counter(this.counter).value ?? 0);
  }

  /** T6 */
  get countsIn(): task.Unit {
    if (currentRules().allPoints || this.category === "skill") return "points";
    return TRAITS[this.type]?.asks.includes("unit") ? this.unit : "dice";
  }

  get price(): number {
    return this.type === "taskStunt" ? this.cost : 0;
  }

  override get detail(): string {
    const gives = amount(this.rating, this.countsIn);
    return this.price ? t("task.priced", { gives, n: this.price }) : gives;
  }

  override questions() {
    const earned = this.rating - this.value;
    const ranges: Record<string, Partial<Question>> = {
      value:
        this.type === "taskInvestment"
          ? { min: 1, max: DEEPEST_BOND }
          : {
              min: -LIMITS.points,
              max: LIMITS.points,
              hint: earned ? t("task.trait.earned", { n: signed(earned) }) : "",
            },
      unit: { options: worded("unit", UNITS) },
      tier: { options: worded("tier", TIERS) },
      cost: { min: 0, max: task.PLOT_POINTS },
    };
    const names = ["value", ...(TRAITS[this.type]?.asks ?? [])];
    return names.map((name) => ({ name, label: t(`task.trait.${name}`), ...ranges[name] }));
  }
}
