import { deepClone, getProperty, notImplemented, setProperty } from "../../shared/objects";
import { LEVELS, ROLES } from "../../shared/permissions";
import type { Pack } from "../../shared/protocol";
import { Collection } from "../core/collection";
import { connection } from "../core/connection";
import { CONFIG, game, ui, type Data } from "../core/state";
import { DocumentCollection } from "./collections";
import type { Document } from "./document";
import type { User } from "./user";

/** Its documents are built only when asked for, so until then `get` and `fromUuidSync` do not find them. */
export class CompendiumCollection extends DocumentCollection {
  readonly collection: string;
  readonly metadata: Omit<Pack, "documents" | "folders" | "locked"> & { id: string; packageType: string };
  locked: boolean;
  /** Stored data only: only a world's folders are documents here. */
  readonly folders = new Collection<Data>();
  readonly #indexed = new Set(["_id", "name", "img", "type", "sort", "folder"]);

  constructor({ documents, folders = [], locked, ...metadata }: Pack) {
    const id = `${metadata.packageName}.${metadata.name}`;
    super(metadata.type, null, id);
    this.collection = id;
    this.locked = locked;
    this.metadata = { ...metadata, id, packageType: metadata.packageName === "world" ? "world" : "system" };
    for (const folder of folders) this.folders.set(folder._id, folder);
    for (const source of documents) this.sources.set(source._id, source);
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  testUserPermission(user: User, wanted: keyof typeof LEVELS): boolean {
    const ownership = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER" });
    const grants = ([role, level]: string[]) =>
      user.hasRole(role as keyof typeof ROLES) && LEVELS[level as keyof typeof LEVELS] >= LEVELS[wanted];
    return user.role === ROLES.GAMEMASTER || ownership.some(grants);
  }

  get index(): Collection<Data> {
    const index = new Collection<Data>();
    for (const [id, source] of this.sources) {
      const entry = { uuid: this.getUuid(id) };
      for (const path of this.#indexed) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(entry, path, deepClone(value));
      }
      index.set(id, entry);
    }
    return index;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] as string[] } = {}): Promise<Collection<Data>> {
    for (const path of [...CONFIG[this.documentName].compendiumIndexFields, ...fields]) this.#indexed.add(path);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    const source = this.sources.get(id);
    return this.get(id) ?? (source && this.load(source)) ?? null;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Data) =>
      Object.entries(query).every(([key, wanted]) => {
        const [path, operator] = key.split("__");
        if (operator && operator !== "in") notImplemented(`The query "${key}"`);
        return (operator ? (wanted as unknown[]) : [wanted]).includes(getProperty(source, path));
      });
    const ids = [...this.sources].filter(([, source]) => matches(source)).map(([id]) => id);
    return (await Promise.all(ids.map((id) => this.getDocument(id)))).filter((document) => document !== null);
  }

  async configure({ locked, ...rest }: { locked: boolean }): Promise<void> {
    for (const key of Object.keys(rest)) notImplemented(`Configuring a compendium's ${key}`);
    await connection.request({ kind: "lock", pack: this.collection, locked });
  }

  render(force?: unknown): void {
    if (force) ui.compendium.open(this);
    else super.render();
  }
}
