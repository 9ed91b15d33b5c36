// Reads a frozen world. Each was saved from play on the Table, as generation 13, a document to a line.
import fs from "node:fs";

const folderOf = (format) => new URL(`${format}/`, import.meta.url);
const read = (format, file) => fs.readFileSync(new URL(file, folderOf(format)), "utf8");

/** The ids of its cards by name, and what the GM saw when it was saved. */
export const recordOf = (format) => JSON.parse(read(format, "recorded.json"));

export function savedWorld(format, generation) {
  const files = fs.readdirSync(folderOf(format)).filter((file) => file.endsWith(".jsonl"));
  const documents = (file) => JSON.parse(`[${read(format, file).trim().replaceAll("\n", ",")}]`);
  const world = Object.fromEntries(files.map((file) => [file.replace(".jsonl", ""), documents(file)]));
  // v14 keeps an Active Effect's changes elsewhere. Moving them is no system's job, and the Table does not do it.
  for (const effect of generation >= 14 ? world.Actor.flatMap(({ effects = [] }) => effects) : []) {
    effect.system = { changes: effect.changes.map(({ key, value }) => ({ key, value, type: "add" })) };
    delete effect.changes;
  }
  return world;
}
