// Reading system.json, and recognising a folder by it.
import fs from "node:fs";
import path from "node:path";
import { readJson, Refusal } from "./command.js";

/**
 * @typedef {{ name: string, type: string, path?: string }} Pack
 * @typedef {object} Manifest
 * @property {string} id
 * @property {string} version
 * @property {{ minimum?: string | number }} [compatibility]
 * @property {Record<string, Record<string, unknown>>} [documentTypes]
 * @property {string[]} [esmodules]
 * @property {string[]} [scripts]
 * @property {(string | { src: string })[]} [styles]
 * @property {{ path: string }[]} [languages]
 * @property {(Pack & { banner?: string })[]} [packs]
 * @property {{ url?: string, thumbnail?: string }[]} [media]
 * @property {string} [background]
 * @property {string} [license]
 * @property {string} [readme]
 * @property {string} [url]
 * @property {string} [manifest]
 * @property {string} [download]
 */

/**
 * @param {string} dir
 * @returns {Manifest}
 */
export const readManifest = (dir) => readJson(path.join(dir, "system.json"));

/** @param {Pack} pack */
export const packPath = (pack) => pack.path ?? `packs/${pack.name}`;

/**
 * Refuses a folder unless it is missing, empty, or a built copy of the system with this id. A source checkout has the
 * same manifest as a build, and is told apart by its package.json or its history.
 * @param {string} dir
 * @param {string} id
 */
export function assertReplaceable(dir, id) {
  if (!fs.existsSync(dir)) return;
  const refuse = (/** @type {string} */ why) => new Refusal(`Will not overwrite ${dir}: ${why}.`);
  if (!fs.statSync(dir).isDirectory()) throw refuse("it is not a folder");
  const names = fs.readdirSync(dir);
  if (names.length === 0) return;
  if (names.includes(".git") || names.includes("package.json")) throw refuse("it holds source code, not a build");
  if (!names.includes("system.json")) throw refuse("it is not empty and has no system.json");
  const found = readManifest(dir)?.id;
  if (found !== id) throw refuse(`it holds the system "${found}", not "${id}"`);
}

/**
 * Refuses a built system that lacks a file or a pack that its manifest names.
 * @param {Manifest} manifest
 * @param {string[]} files Every file in the system.
 */
export function assertComplete(manifest, files) {
  const named = [
    ...(manifest.esmodules ?? []),
    ...(manifest.scripts ?? []),
    ...(manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src)),
    ...(manifest.languages ?? []).map((language) => language.path),
    // Every LevelDB folder has a file of this name.
    ...(manifest.packs ?? []).flatMap((pack) => [`${packPath(pack)}/CURRENT`, pack.banner]),
    ...(manifest.media ?? []).flatMap((medium) => [medium.url, medium.thumbnail]),
    manifest.background,
    manifest.license,
    manifest.readme,
  ];
  const missing = named
    .flatMap((file) => (file && !/^https?:/.test(file) ? [file.replace(`systems/${manifest.id}/`, "")] : []))
    .filter((file) => !files.includes(path.posix.normalize(file)));
  if (missing.length > 0) throw new Refusal(`system.json names files that the build lacks: ${missing.join(", ")}.`);
}
