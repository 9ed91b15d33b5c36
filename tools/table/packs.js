import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** @typedef {Record<string, unknown>} Source */

/** @type {Map<string, Promise<{ documents: Source[], folders: Source[] }>>} */
const known = new Map();

/**
 * Reads the compiled compendia of a built system.
 * @param {string} system The folder that holds `system.json`.
 * @returns {Promise<Record<string, { type: string, documents: Source[], folders: Source[] }>>}
 */
export async function readPacks(system) {
  const file = path.resolve(system, "system.json");
  if (!fs.existsSync(file)) throw new Error(`There is no system.json in ${path.resolve(system)}. Is it built?`);
  /** @type {{ packs?: { name: string, type: string, path?: string }[] }} */
  const { packs = [] } = JSON.parse(fs.readFileSync(file, "utf8"));
  const entries = packs.map(async ({ name, type, path: folder = `packs/${name}` }) => {
    const contents = await readPack(path.resolve(system, folder.replace(/\.db$/, "")));
    return [name, { type, ...structuredClone(contents) }];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** @param {string} folder */
function readPack(folder) {
  if (!fs.existsSync(folder)) throw new Error(`The manifest names a pack that is not there: ${folder}`);
  const stamp = [folder, ...fs.readdirSync(folder).map((name) => fs.statSync(path.join(folder, name)).mtimeMs)].join();
  const contents = known.get(stamp) ?? extract(folder);
  known.set(stamp, contents);
  return contents;
}

/** @param {string} folder */
async function extract(folder) {
  // @ts-expect-error The CLI ships no typings.
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  // Opening a LevelDB locks and rewrites it, so a copy is opened.
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "table-pack-"));
  /** @type {Source[]} */
  const documents = [];
  /** @type {Source[]} */
  const folders = [];
  try {
    fs.cpSync(folder, path.join(scratch, "in"), { recursive: true });
    await extractPack(path.join(scratch, "in"), path.join(scratch, "out"), {
      /** @param {Source} entry */
      transformEntry(entry) {
        const text = JSON.stringify(entry, (key, value) => (key === "_key" ? undefined : value));
        (String(entry._key).startsWith("!folders!") ? folders : documents).push(JSON.parse(text));
        return false;
      },
    });
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return { documents, folders };
}
