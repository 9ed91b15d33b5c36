/** A deed is one thing that a character tries. A plain roll has one, and a split roll several. */
import { actorRefSchema } from "../../../../core/actor-ref";
import { shortText } from "../../../../core/data/fields";
import { type DataOf, flag, int, list, map, maybe, maybeInt, oneOf, shape } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { LIMITS, type task } from "../../../../rules";
import { UNITS } from "../../config";
import { sharedThrowSchema } from "../../dice/shared-throw";
import { termsSchema } from "./terms";

export const adjustmentValueField = () => int(-LIMITS.points, LIMITS.points);

export const targetField = () => maybeInt(-LIMITS.points, LIMITS.points);

const adjustmentSchema = () => ({
  category: oneOf(["other", "stat", "talent", "focus", "power", "skill"]),
  /** A Stat's key, an Item's id, or a word such as `dice` or `carry`. Another attempt and `adjustmentName` go by it. */
  key: shortText(),
  name: shortText(),
  value: adjustmentValueField(),
  unit: oneOf(UNITS),
});
export type Adjustment = DataOf<typeof adjustmentSchema>;

/** An adjustment of no particular category (T5), as a list that is empty if it would change nothing. */
export const otherAdjustment = (name: string, value: number, unit: task.Unit, key = ""): Adjustment[] =>
  value ? [{ category: "other", key, name, value, unit }] : [];

export const carryAdjustment = (carry: number): Adjustment[] =>
  otherAdjustment(t("task.carry"), carry, "points", "carry");

export const deedSchema = () => ({
  ...termsSchema(),
  label: shortText(),
  adjustments: list(shape(adjustmentSchema())),
  /** The ids of the Conditions that were unticked. */
  waived: list(shortText()),
  /** By the id of each Item with a rule of its own: true if it acts on this deed, and false if it was unticked. */
  ownRules: map(flag()),
  /** In a group effort, a copy of the request's Difficulty Dice, so that the card outlives that. */
  sharedThrow: maybe(sharedThrowSchema()),
  /** Who is challenged. */
  rival: maybe(actorRefSchema()),
  /** The fewest Difficulty Dice, for a Power that no Chip pays for (T18). */
  floor: int(0, LIMITS.dice),
  /** Further Difficulty Dice, for acting against a bond (T21). */
  against: int(0, LIMITS.dice),
  /** The total that an earlier attempt failed to reach (T12). */
  target: targetField(),
});
export type Deed = DataOf<typeof deedSchema>;
