// Builds lang/: each `<code>.<part>.json` is merged into `<code>.json`.
import path from "node:path";
import { listFiles, readJson, writeJson } from "./command.js";

/** @typedef {{ [key: string]: string | Strings }} Strings */

/**
 * @param {Strings} into
 * @param {Strings} from
 */
function merge(into, from) {
  for (const [key, value] of Object.entries(from)) {
    const old = into[key];
    into[key] = typeof old === "object" && typeof value === "object" ? merge(old, value) : value;
  }
  return into;
}

/**
 * @param {string} root
 * @param {string} out
 */
export function buildLanguages(root, out) {
  /** @type {Record<string, Strings>} */
  const languages = {};
  for (const file of listFiles(path.join(root, "lang")).filter((name) => name.endsWith(".json"))) {
    merge((languages[`${file.split(".")[0]}.json`] ??= {}), readJson(path.join(root, "lang", file)));
  }
  for (const [file, strings] of Object.entries(languages)) writeJson(path.join(out, "lang", file), strings);
}
