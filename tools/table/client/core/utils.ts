import { splitUuid } from "../../shared/hierarchy";
import * as objects from "../../shared/objects";
import { deepClone, equals, expandObject, getProperty, isPlain } from "../../shared/objects";
import { isV14, type Data } from "./state";

export function mergeObject(original: Data, other: Data = {}, options: Record<string, boolean> = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  if (!(original instanceof Object) || !(other instanceof Object)) throw new Error("mergeObject takes two objects.");
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const current = target[key];
      if (options.performDeletions && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
      else if (options.performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
      else if (!(key in target)) {
        if (insert) target[key] = isPlain(value) ? merge({}, value, true) : value;
      } else if (recursive && isPlain(value) && isPlain(current)) merge(current, value, insertValues);
      else if (overwrite) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : expandObject(deepClone(original)), expandObject(other), insertKeys);
}

export function flattenObject(object: Data): Data {
  const entries = Object.entries(object).flatMap(([key, value]): [string, unknown][] => {
    if (!isPlain(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf]);
  });
  return Object.fromEntries(entries);
}

function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    if (inner && !(key in original)) continue;
    if (isPlain(before) && isPlain(value)) {
      const nested = diffObject(before, value, { inner });
      if (!isEmpty(nested)) difference[key] = nested;
    } else if (!equals(before, value)) difference[key] = value;
  }
  return difference;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return (Array.isArray(value) || isPlain(value)) && !Object.keys(value).length;
}

function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlain(value)) return "Object";
  return [Array, Set, Map, Promise, Error, HTMLElement].find((type) => value instanceof type)?.name ?? "Unknown";
}

function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

function debounce<A extends unknown[]>(callback: (...args: A) => void, delay: number) {
  let timer: number | undefined;
  return function (this: unknown, ...args: A) {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback.apply(this, args), delay);
  };
}

function deleteProperty(object: Data, path: string): boolean {
  const keys = path.split(".");
  const last = keys.pop() as string;
  const parent = (keys.length ? getProperty(object, keys.join(".")) : object) as Data | undefined;
  return parent instanceof Object && last in parent && Reflect.deleteProperty(parent, last);
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function timeSince(time: number | Date): string {
  const minutes = Math.floor((Date.now() - Number(new Date(time))) / 60_000);
  if (minutes < 1) return "now";
  if (minutes < 60) return `${minutes}m ago`;
  return minutes < 1440 ? `${Math.floor(minutes / 60)}h ago` : `${Math.floor(minutes / 1440)}d ago`;
}

function parseUuid(uuid: string): Data {
  const { steps } = splitUuid(uuid);
  const embedded = steps.slice(1).flatMap(({ type, id }) => [type, id]);
  const primary = steps.length > 1 ? { primaryType: steps[0].type, primaryId: steps[0].id } : {};
  return { uuid, ...steps.at(-1), ...primary, embedded };
}

export const utils = {
  debounce,
  deepClone,
  deleteProperty,
  diffObject,
  duplicate: (value: unknown) => JSON.parse(JSON.stringify(value)),
  escapeHTML: objects.escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  getRoute: (path: string) => `/${path.replace(/^\/|\/$/g, "")}`,
  getType,
  hasProperty: (object: Data, path: string) => getProperty(object, path) !== undefined,
  isEmpty,
  isNewerVersion,
  isSubclass: (type: { prototype?: unknown }, parent: typeof Object) =>
    type === parent || type.prototype instanceof parent,
  logCompatibilityWarning: (message: string) => console.warn(message),
  mergeObject,
  parseUuid,
  randomID: objects.randomID,
  readTextFromFile: (file: File) => file.text(),
  saveDataToFile,
  setProperty: objects.setProperty,
  timeSince,
  [isV14 ? "equals" : "objectsEqual"]: equals,
};
