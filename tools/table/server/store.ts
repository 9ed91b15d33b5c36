import fs from "node:fs";
import path from "node:path";
import { EMBEDDED, WORLD_TYPES, children } from "../shared/hierarchy";
import { notImplemented, randomID } from "../shared/objects";
import type { Data, Pack, Source } from "../shared/protocol";

const FILES = [...WORLD_TYPES, "Compendium"];

/** A whole collection is rewritten at a time, so a burst of writes shares one save. */
const SAVE_DELAY = 1000;

/** Gives a document, and all that it embeds, the ids that they lack. */
export function withIds(type: string, source: Data): Source {
  source._id ??= randomID();
  for (const [child, field] of Object.entries(EMBEDDED[type] ?? {})) {
    if (source[field]) for (const entry of children(source, field)) withIds(child, entry);
  }
  return source as Source;
}

/** The world, in memory and on disk as one JSON file for each kind of document. */
export class Store {
  readonly collections: Record<string, Source[]> = {};
  readonly packs: Pack[];
  readonly #folder: string;
  readonly #unsaved = new Set<string>();
  #timer?: NodeJS.Timeout;

  constructor(folder: string, seed: Record<string, Data[]>) {
    this.#folder = folder;
    fs.mkdirSync(folder, { recursive: true });
    const fresh = !FILES.some((name) => fs.existsSync(this.#file(name)));
    for (const name of Object.keys(seed)) if (!FILES.includes(name)) notImplemented(`A world's ${name} collection`);
    const load = (name: string) => (fresh ? structuredClone(seed[name] ?? []) : this.#read(name));

    for (const type of WORLD_TYPES) this.collections[type] = load(type).map((source) => withIds(type, source));
    for (const setting of this.collections.Setting) {
      if (typeof setting.value !== "string") setting.value = JSON.stringify(setting.value);
    }
    this.packs = load("Compendium").map((pack) => ({
      name: String(pack.name),
      label: String(pack.label ?? pack.name),
      type: String(pack.type),
      packageName: "world",
      locked: Boolean(pack.locked),
      documents: children(pack, "documents").map((source) => withIds(String(pack.type), source)),
    }));
    if (fresh) for (const name of FILES) this.#unsaved.add(name);
    this.save();
  }

  touch(name: string): void {
    this.#unsaved.add(name);
    this.#timer ??= setTimeout(() => this.save(), SAVE_DELAY);
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const name of this.#unsaved) {
      // Renamed into place, so that a crash cannot leave half a file.
      const draft = `${this.#file(name)}.draft`;
      fs.writeFileSync(draft, `${JSON.stringify(this.collections[name] ?? this.packs, null, 2)}\n`);
      fs.renameSync(draft, this.#file(name));
    }
    this.#unsaved.clear();
  }

  #file(name: string): string {
    return path.join(this.#folder, `${name}.json`);
  }

  #read(name: string): Data[] {
    const file = this.#file(name);
    try {
      return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : [];
    } catch (cause) {
      throw new Error(`${file} cannot be read: ${String(cause)}`, { cause });
    }
  }
}
