import type { FormField } from "../../../../core/data/form-field";
import { BaseItemModel, type ItemMetadata } from "../../../../core/data/item";
import { type DataOf, flag, int, oneOf, type Schema } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { LIMITS, task } from "../../../../rules";
import { amountOf, UNITS } from "../../config";
import { currentRules } from "../../settings";

export const POWER_TIERS = ["extraordinary", "supernatural", "fantastic"] as const;

/** Every type stores all of these, and its sheet shows those that it uses. */
const schema = () => ({
  value: int(-LIMITS.points, LIMITS.points, 1),
  unit: oneOf(UNITS),
  tier: oneOf(POWER_TIERS),
  /** Of a Stunt, in Plot Points. */
  cost: int(0, task.PLOT_POINTS, 1),
  /** These two decide how a Skill advances (T19). */
  group: flag(),
  inFocus: flag(),
  /** These three say what a physical attack or defence starts with: Gear for the one or the other, a Skill for both. */
  weapon: flag(),
  shield: flag(),
  fighting: flag(),
});
type TraitData = DataOf<typeof schema>;

export type SheetField = Omit<FormField, "value">;

export const sheetField = (name: keyof TraitData, more: Partial<SheetField> = {}): SheetField => ({
  name,
  label: t(`task.trait.${name}`),
  ...more,
});

export interface TraitModel extends TraitData {}

/** Every Task Item is a named adjustment to a roll. */
export class TraitModel extends BaseItemModel {
  static override metadata: ItemMetadata = { ruleSet: "task" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** A roll counts any number of `other` adjustments, but only one of each further category (T4, T5). */
  get category(): task.Category {
    return "other";
  }

  /** What it adds to a roll. */
  get rating(): number {
    return this.value;
  }

  protected get usualUnit(): task.Unit {
    return "dice";
  }

  get countsIn(): task.Unit {
    return currentRules().allPoints ? "points" : this.usualUnit;
  }

  get #ruleCountsIn(): task.Unit {
    return currentRules().allPoints || this.rule.gives === "points" ? "points" : "dice";
  }

  /** The Plot Points that each use costs. */
  get price(): number {
    return 0;
  }

  /** Whether the roll dialog has it among the picks. A weapon stays there, since that pick makes the attack. */
  get isPick(): boolean {
    return !this.givesByOwnRule || this.weapon;
  }

  override get detail(): string {
    if (this.givesByOwnRule) return amountOf(this.rule.amount, this.#ruleCountsIn);
    const gives = amountOf(this.rating, this.countsIn);
    return this.price ? t("task.priced", { gives, n: this.price }) : gives;
  }

  override formFields(): SheetField[] {
    return [sheetField("value")];
  }
}
