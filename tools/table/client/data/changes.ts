import { equals, expandObject, isPlain, notImplemented } from "../../shared/objects";
import { isV14, type Data } from "../core/state";

export class ForcedDeletion {
  readonly value = undefined;
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Turns this generation's way to delete and replace keys into the one form that the Table stores and sends. */
export function encode(changes: Data): Data {
  const entries = Object.entries(changes).flatMap(([key, value]): [string, unknown][] => {
    if (isV14 && /^[-=]=/.test(key)) notImplemented(`On v14, the v13 update key "${key}"`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
    if (value instanceof ForcedDeletion) return [[`-=${key}`, null]];
    if (value instanceof ForcedReplacement) return [[`==${key}`, plain(expandObject(value.value))]];
    if (value === undefined) return [];
    return [[key, isPlain(value) && !key.startsWith("==") ? encode(value) : plain(value)]];
  });
  return Object.fromEntries(entries);
}

export function decode(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (isV14 && key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (isV14 && key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isPlain(value) ? decode(value) : value];
  });
  return Object.fromEntries(entries);
}

function plain(value: unknown): unknown {
  if (value instanceof ForcedDeletion || value instanceof ForcedReplacement) {
    notImplemented("An operator inside an array or a replacement");
  }
  if (Array.isArray(value)) return value.map(plain);
  return isPlain(value) ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)])) : value;
}

/** The update that deletes one dotted path, in this generation's form. */
export function deletion(path: string): Data {
  return isV14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null };
}

/** What is left of an update once it has been cleaned: with `diff`, only what it really changes. */
export function effectiveChanges(changes: Data, before: Data, after: Data, diff: boolean): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    const [was, now] = [before[name], after[name]];
    if (key.startsWith("-=")) {
      if (now !== undefined) throw new Error(`${name}: may not be deleted, since the schema requires it`);
      if (name in before || !diff) result[key] = null;
    } else if (key === name && isPlain(value) && isPlain(was) && isPlain(now)) {
      const nested = effectiveChanges(value, was, now, diff);
      if (Object.keys(nested).length) result[key] = nested;
    } else if (now !== undefined && !(diff && equals(was, now))) result[key] = now;
  }
  return result;
}
