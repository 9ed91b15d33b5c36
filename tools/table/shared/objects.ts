import type { Data } from "./protocol";

export function isPlain(value: unknown): value is Data {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies arrays, dates and plain objects. Sets and class instances stay shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export function mapValues<T, U>(object: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  const result: Record<string, U> = {};
  for (const key of Object.keys(object)) if (key !== "__proto__") result[key] = map(object[key], key);
  return result;
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Set && b instanceof Set) return a.size === b.size && [...a].every((value) => b.has(value));
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && equals(a[key], b[key]));
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !object || typeof object !== "object") return undefined;
  if (path in object) return (object as Data)[path];
  let value: unknown = object;
  for (const key of path.split(".")) {
    if (!value || typeof value !== "object") return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() as string;
  const target = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object);
  const changed = !(last in target) || target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

/** Merges a nested update into stored data, key by key. Arrays are replaced whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    if (name === "__proto__") continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, name);
    else if (key.startsWith("==") || !isPlain(value)) target[name] = deepClone(value);
    else target[name] = applyChanges(isPlain(target[name]) ? target[name] : {}, value);
  }
  return target;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

export function escapeHTML(text: unknown): string {
  const entities: Data = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(text).replace(/[&<>"']/g, (character) => String(entities[character]));
}

export function notImplemented(what: string): never {
  throw new Error(`${what} is not implemented by the Table`);
}
