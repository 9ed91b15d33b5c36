import { Collection } from "../core/collection";
import { Hooks } from "../core/hooks";
import { CONFIG, game, type Data } from "../core/state";
import { registerSheet, unregisterSheet, type SheetClass } from "./sheets";
import type { Document } from "./document";

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  /** Every stored document, valid or not. */
  readonly sources = new Map<string, Data>();
  readonly apps: { render(): unknown }[] = [];

  constructor(
    readonly documentName: string,
    readonly parent: Document | null = null,
    readonly pack: string | null = null,
  ) {
    super();
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  get documentsByType(): Record<string, T[]> {
    const types = game.documentTypes[this.documentName];
    return Object.fromEntries(types.map((type) => [type, this.filter((document) => document.type === type)]));
  }

  get(id: unknown, { strict = false, invalid = false } = {}): T | undefined {
    return invalid && this.invalidDocumentIds.has(id as string)
      ? this.getInvalid(id as string)
      : super.get(id, { strict });
  }

  getInvalid(id: string, { strict = true } = {}): T | undefined {
    if (this.invalidDocumentIds.has(id)) return this.#build(this.sources.get(id) as Data, false);
    if (strict) throw new Error(`${this.documentName} "${id}" is not an invalid document.`);
    return undefined;
  }

  /** Takes in stored data. A document that is already here keeps its identity. */
  load(source: Data): T | undefined {
    const id = String(source._id);
    try {
      const document = super.get(id)?._reload(source) ?? this.#build(source, true);
      this.set(id, document);
      this.sources.set(id, document._source);
      this.invalidDocumentIds.delete(id);
      return document;
    } catch (error) {
      if (!this.invalidDocumentIds.has(id)) Hooks.onError(`loading ${this.documentName} [${id}]`, error);
      this.delete(id);
      this.sources.set(id, source);
      this.invalidDocumentIds.add(id);
      return undefined;
    }
  }

  unload(id: string): void {
    this.delete(id);
    this.sources.delete(id);
    this.invalidDocumentIds.delete(id);
  }

  /** Matches an embedded collection to its parent's source, and shares each child's source with it. */
  sync(sources: Data[]): void {
    const ids = new Set(sources.map(({ _id }) => _id));
    for (const id of this.sources.keys()) if (!ids.has(id)) this.unload(id);
    sources.forEach((source, index) => (sources[index] = this.load(source)?._source ?? source));
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }

  render(): void {
    for (const app of this.apps) app.render();
  }

  #build(source: Data, strict: boolean): T {
    const options = { parent: this.parent, pack: this.pack, strict, unprepared: Boolean(this.parent) };
    return new this.documentClass(source, options) as T;
  }
}

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  static documentName = "";

  static registerSheet(scope: string, sheet: SheetClass, options?: Data): void {
    registerSheet(this, scope, sheet, options);
  }

  static unregisterSheet(scope: string, sheet: SheetClass): void {
    unregisterSheet(this, scope, sheet);
  }

  fromCompendium(document: Document | Data, { keepId = false, clearOwnership = true } = {}): Data {
    const packed = document as Partial<Document>;
    const source: Data = packed.toObject?.() ?? structuredClone(document as Data);
    if (!keepId) delete source._id;
    if (clearOwnership) source.ownership = { default: 0 };
    if (packed.pack) source._stats = { ...(source._stats as Data), compendiumSource: packed.uuid };
    return { ...source, folder: null, sort: 0 };
  }

  async importFromCompendium(
    pack: { getDocument(id: string): Promise<unknown> },
    id: string,
    changes: Data = {},
    options: Data = {},
  ) {
    const document = (await pack.getDocument(id)) as Document;
    const copy = new this.documentClass(this.fromCompendium(document, options));
    copy.updateSource(changes);
    return this.documentClass.create(copy.toObject(), options);
  }
}

export class Actors extends WorldCollection {
  static documentName = "Actor";
}

export class Items extends WorldCollection {
  static documentName = "Item";
}

export class Journal extends WorldCollection {
  static documentName = "JournalEntry";
}
