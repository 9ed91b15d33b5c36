// Checks the YAML sources in packs/ and compiles them. The Foundry CLI alone would skip a file with no key in silence.
import fs from "node:fs";
import path from "node:path";
// @ts-expect-error The CLI ships no typings.
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { parse } from "yaml";
import { checkModels } from "./check-models.js";
import { listFiles, messageOf, Refusal } from "./command.js";
import { packPath } from "./manifest.js";

/**
 * @typedef {import("./manifest.js").Manifest} Manifest
 * @typedef {Record<string, unknown>} Source
 * @typedef {{ source: Source, documentName: string, key: string }} Entry
 */

/** @type {Record<string, string>} The collection that holds each kind of document a pack may have. */
const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  Folder: "folders",
};

/** @type {Record<string, Record<string, string>>} The embedded collections of each kind of document. */
const EMBEDDED = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  JournalEntry: { pages: "JournalEntryPage", categories: "JournalEntryCategory" },
  RollTable: { results: "TableResult" },
};

/** Documents that have no usable type but those that the manifest declares. */
const SYSTEM_TYPED = ["Actor", "Item"];

/**
 * Yields a document and all that it embeds, each with the key that it must have.
 * @param {unknown} value
 * @param {string} documentName
 * @param {string} [collection]
 * @param {string} [parentIds]
 * @returns {Generator<Entry>}
 */
function* walk(value, documentName, collection = COLLECTIONS[documentName], parentIds = "") {
  if (typeof value !== "object" || !value || Array.isArray(value)) throw new Error(`expected one ${documentName}`);
  const source = /** @type {Source} */ (value);
  const ids = `${parentIds}${source._id}`;
  yield { source, documentName, key: `!${collection}!${ids}` };
  for (const [field, childName] of Object.entries(EMBEDDED[documentName] ?? {})) {
    const children = source[field] ?? [];
    if (!Array.isArray(children)) throw new Error(`${field} must be a list`);
    for (const child of children) yield* walk(child, childName, `${collection}.${field}`, `${ids}.`);
  }
}

/**
 * Walks one source file. A pack holds documents of its own type, and the folders that group them.
 * @param {Source | null} source
 * @param {string} packType
 */
const entriesOf = (source, packType) =>
  walk(source, String(source?._key).startsWith("!folders!") ? "Folder" : packType);

/**
 * @param {Entry} entry
 * @param {Manifest} manifest
 */
function check({ source, documentName, key }, manifest) {
  const what = `${documentName} "${source.name ?? ""}"`;
  if (typeof source._id !== "string" || !/^[A-Za-z0-9]{16}$/.test(source._id)) {
    throw new Error(`${what} needs an _id of 16 letters and digits, not ${JSON.stringify(source._id)}`);
  }
  if (source._key !== key) throw new Error(`${what} needs the _key "${key}", not ${JSON.stringify(source._key)}`);
  const types = Object.keys(manifest.documentTypes?.[documentName] ?? {});
  if (SYSTEM_TYPED.includes(documentName) && !types.includes(String(source.type))) {
    throw new Error(`${what} has the type "${source.type}", but system.json declares: ${types.join(", ")}`);
  }
}

/**
 * @param {string} root
 * @param {import("./manifest.js").Pack} pack
 * @param {Manifest} manifest
 */
function checkPack(root, pack, manifest) {
  const folder = `packs/${pack.name}`;
  if (!(pack.type in COLLECTIONS)) throw new Refusal(`${folder}: add ${pack.type} to COLLECTIONS in tools/packs.js.`);
  const files = listFiles(path.join(root, folder)).filter((file) => /\.ya?ml$/.test(file));
  if (files.length === 0) throw new Refusal(`${folder}: system.json names this pack, but it has no YAML files.`);
  /** @type {Map<string, string>} */
  const seen = new Map();
  const entries = [];
  for (const file of files.map((name) => `${folder}/${name}`)) {
    try {
      for (const entry of entriesOf(parse(fs.readFileSync(path.join(root, file), "utf8")), pack.type)) {
        check(entry, manifest);
        if (seen.has(entry.key)) throw new Error(`the _id ${entry.source._id} is also used in ${seen.get(entry.key)}`);
        seen.set(entry.key, file);
        entries.push({ ...entry, file });
      }
    } catch (error) {
      throw new Refusal(`${file}: ${messageOf(error)}`);
    }
  }
  return entries;
}

/**
 * @param {string} root The project.
 * @param {string} out The built system.
 * @param {Manifest} manifest
 */
export async function buildPacks(root, out, manifest) {
  // Foundry takes a document with no coreVersion for a very old one, and may refuse one newer than itself.
  const stats = {
    coreVersion: String(manifest.compatibility?.minimum),
    systemId: manifest.id,
    systemVersion: manifest.version,
  };
  const packs = manifest.packs ?? [];
  await checkModels(
    out,
    manifest,
    packs.flatMap((pack) => checkPack(root, pack, manifest)),
  );
  for (const pack of packs) {
    if (!manifest.compatibility?.minimum) throw new Refusal("system.json needs compatibility.minimum to stamp packs.");
    const dest = path.join(out, packPath(pack));
    await compilePack(path.join(root, "packs", pack.name), dest, {
      yaml: true,
      recursive: true,
      /** @param {Source} document */
      transformEntry(document) {
        for (const { source } of entriesOf(document, pack.type)) {
          source._stats = Object.assign({}, source._stats, stats);
        }
      },
    });
    // LevelDB makes these again whenever it opens the pack.
    for (const name of ["LOCK", "LOG", "LOG.old"]) fs.rmSync(path.join(dest, name), { force: true });
  }
}
