/** Fields that several models share. */
import { maybeInt, type Range, shape, text } from "../../foundry/fields";
import { LIMITS } from "../../rules/limits";

/** A name, a label, an id or a UUID. */
export const shortText = () => text(LIMITS.name);

/** Makes the counter of the same name readable, and writable, as `{value, max}`. Both are stored as null. */
export function bar() {
  const amount = () => maybeInt(-LIMITS.points, LIMITS.points);
  return shape({ value: amount(), max: amount() });
}

/** A change of up to `limit`, either way. For a number that has no field of its own, such as a correction. */
export const eitherWay = (limit: number): Range => ({ min: -limit, max: limit });
