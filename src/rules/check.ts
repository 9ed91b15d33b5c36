// Macros and modules call the rules from plain JavaScript, so the types alone guard nothing.
import { LIMITS } from "./limits";

/** Describes a refused value without calling into it: its own `toString` may throw, or be huge. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (Object(value) === value) return "an object";
  return typeof value === "bigint" ? "a bigint" : String(value);
}

/** The rules do not allow an argument. Its own class tells it from a `RangeError` that a bug would throw. */
export class RuleError extends RangeError {}

export function refuse(name: string, wanted: string, value: unknown): never {
  throw new RuleError(`${name} must be ${wanted}; got ${describe(value)}`);
}

export function whole(name: string, value: unknown, min: number, max: number): number {
  // Adding 0 turns -0 into 0, which would otherwise reach a card as "-0".
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  return refuse(name, `a whole number from ${min} to ${max}`, value);
}

/** A number of dice. */
export const dice = (name: string, value: unknown, min = 0) => whole(name, value, min, LIMITS.dice);

/** A modifier or a score, which may be negative. */
export const points = (name: string, value: unknown) => whole(name, value, -LIMITS.points, LIMITS.points);

/** A number of things, which may not be negative. */
export const count = (name: string, value: unknown, min = 0) => whole(name, value, min, LIMITS.points);

/** A Task total or Difference. Dice, a critical and a carry can each take it past the limit on points. */
export const total = (name: string, value: unknown) => whole(name, value, -1e6, 1e6);

export const face = (name: string, value: unknown) => whole(name, value, 1, 6);

export function oneOf<T>(name: string, value: T, choices: readonly T[]): T {
  return choices.includes(value) ? value : refuse(name, `one of ${choices.join(", ")}`, value);
}

/** Looks a named choice up in its table. */
export function entry<Key extends string, T>(name: string, key: Key, table: Readonly<Record<Key, T>>): T {
  if (typeof key !== "string" || !Object.hasOwn(table, key)) oneOf<string>(name, key, Object.keys(table));
  return table[key];
}

export const flag = (name: string, value: boolean) => oneOf(name, value, [true, false]);

export function object<T extends object>(name: string, value: T): T {
  return typeof value === "object" && value && !Array.isArray(value) ? value : refuse(name, "an object", value);
}

/** Checks a list and each entry. The loop visits the holes that `map` would skip. */
export function list<T, Checked>(
  name: string,
  value: readonly T[],
  each: (name: string, value: T) => Checked,
  min = 0,
  max: number = LIMITS.dice,
): Checked[] {
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    refuse(name, `a list of ${min === max ? min : `${min} to ${max}`}`, value);
  }
  const checked: Checked[] = [];
  for (let index = 0; index < value.length; index++) checked.push(each(`${name}[${index}]`, value[index]));
  return checked;
}

const isNoFace = (value: number) => !(Number.isInteger(value) && value >= 1 && value <= 6);

/** The faces of any number of dice, or of exactly `length`. */
export function faces(name: string, value: readonly number[], length?: number): readonly number[] {
  // A rehearsal checks millions, so each face gets a name of its own only if one is at fault.
  const fits = Array.isArray(value) && value.length === (length ?? Math.min(value.length, LIMITS.dice));
  return fits && value.findIndex(isNoFace) < 0 ? value : list(name, value, face, length, length);
}
