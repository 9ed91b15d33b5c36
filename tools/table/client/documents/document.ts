import { EMBEDDED } from "../../shared/hierarchy";
import { applyChanges, expandObject, getProperty, isPlain, notImplemented } from "../../shared/objects";
import { LEVELS, levelOf, mayModify, type Subject } from "../../shared/permissions";
import type { Action } from "../../shared/protocol";
import type { ApplicationV2 } from "../apps/application";
import { guarded } from "../core/hooks";
import { CONFIG, boot, game, inner, type Data } from "../core/state";
import { saveDataToFile } from "../core/utils";
import { deletion, encode } from "../data/changes";
import { DataModel, TypeDataModel, type ModelOptions } from "../data/model";
import { openSheet } from "../ui/open-sheet";
import { createDialog, deleteDialog } from "../ui/document-dialogs";
import { DocumentCollection } from "./collections";
import { requestCreate, requestDelete, requestUpdate, type Operation } from "./requests";
import { sheetClassFor } from "./sheets";
import type { User } from "./user";
import { fromUuid } from "./uuid";

export interface DocumentOptions extends ModelOptions {
  /** The Table's own: the parent will prepare this document. */
  unprepared?: boolean;
}

type Level = number | keyof typeof LEVELS;
type DescendantArguments = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];

export class Document extends DataModel {
  declare _id: string;
  declare name: string;
  declare type: string;
  declare img?: string;
  declare sort: number;
  declare system: unknown;
  declare flags: Data;
  declare parent: Document | null;
  declare pack: string | null;
  declare apps: Record<string, ApplicationV2>;
  declare collections: Record<string, DocumentCollection>;
  declare _sheet: ApplicationV2 | null;

  static documentName = "";

  constructor(data: Data | DataModel = {}, options: DocumentOptions = {}) {
    super(data, options);
    if (!options.unprepared) this._safePrepareData();
  }

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName];
  }

  static get metadata(): Data {
    return {
      name: this.documentName,
      label: `DOCUMENT.${this.documentName}`,
      embedded: EMBEDDED[this.documentName] ?? {},
    };
  }

  static defaultName({ type = "" } = {}): string {
    const key = type !== "base" && CONFIG[this.documentName].typeLabels[type];
    return key && game.i18n.has(key) ? game.i18n.localize(key) : this.documentName;
  }

  static canUserCreate(user: User): boolean {
    return mayModify(user._source, "create", {
      type: this.documentName,
      source: { author: user.id },
      parent: null,
      findActor,
    });
  }

  static async create(data: Data | Data[] = {}, operation: Operation = {}) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created.at(0);
  }

  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return requestCreate(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return requestUpdate(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return requestDelete(this.documentName, ids, operation);
  }

  static async _onDeleteOperation(_documents: Document[], _operation: Operation, _user?: User): Promise<void> {}

  static createDialog(data?: Data, operation?: Operation, options?: Data): Promise<unknown> {
    return createDialog(this.implementation, data, operation, options);
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error(`The dropped data names no ${this.documentName}.`);
    return document;
  }

  get _class(): typeof Document {
    return this.constructor as typeof Document;
  }

  get documentName(): string {
    return this._class.documentName;
  }

  get id(): string {
    return this._source._id as string;
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return Boolean(this.parent);
  }

  get inCompendium(): boolean {
    return Boolean(this.pack);
  }

  get compendium() {
    return game.packs?.get(this.pack) ?? null;
  }

  get collection() {
    return (
      this.parent?.getEmbeddedCollection(this.documentName) ?? this.compendium ?? CONFIG[this.documentName].collection
    );
  }

  get sheet(): ApplicationV2 | null {
    const sheet = this._sheet ? undefined : sheetClassFor(this);
    return (this._sheet ??= sheet ? new sheet({ document: this }) : null);
  }

  get _typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  _configure({ pack }: ModelOptions): void {
    const embedded = Object.entries(EMBEDDED[this.documentName] ?? {});
    const collections = Object.fromEntries(
      embedded.map(([type, field]) => [field, new DocumentCollection(type, this)]),
    );
    Object.defineProperties(this, {
      pack: { value: this.parent?.pack ?? pack ?? null },
      apps: { value: {} },
      collections: { value: collections },
      _sheet: { value: null, writable: true },
    });
  }

  /** Replaces the source with newer stored data. Throws, changing nothing, if that is invalid. */
  _reload(data: Data): this {
    const source = this._initializeSource(data, {});
    this._check(source);
    this._source = source;
    this._initialize();
    if (!this.parent) this._safePrepareData();
    return this;
  }

  /** Children given in an update are merged into the stored ones by id. */
  _tryChanges(changes: Data, options: Data) {
    const merged = expandObject(changes);
    for (const field of options.recursive === false ? [] : Object.keys(this.collections)) {
      if (!Array.isArray(merged[field])) continue;
      const children = this.toObject()[field] as Data[];
      for (const entry of merged[field] as Data[]) {
        const stored = children.find(({ _id }) => _id === entry._id);
        if (stored) applyChanges(stored, encode(entry));
        else children.push(entry);
      }
      merged[field] = children;
    }
    return super._tryChanges(merged, options);
  }

  reset(): void {
    super.reset();
    this._safePrepareData();
  }

  _safePrepareData(): void {
    if (inner.documentsReady) guarded(`preparing ${this.uuid}`, () => this.prepareData());
  }

  prepareData(): void {
    this._typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections))
      for (const child of collection.values()) child._safePrepareData();
  }

  get _subject(): Subject {
    return { type: this.documentName, source: this._source, parent: this.parent?._subject ?? null, findActor };
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return this.compendium?.visible ? LEVELS.OBSERVER : LEVELS.NONE;
    return levelOf(user._source, this._subject);
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayModify(user._source, action, this._subject, changes);
  }

  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const { parent, pack } = this;
    return (await this._class.updateDocuments([{ ...changes, _id: this.id }], { ...operation, parent, pack }))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    return (await this._class.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack }))[0];
  }

  deleteDialog(): Promise<unknown> {
    return deleteDialog(this);
  }

  clone(changes: Data = {}, { keepId = false, save = false, addSource = false, ...options }: Data = {}): unknown {
    if (addSource) changes = { ...changes, "_stats.duplicateSource": this.uuid };
    const context = { parent: this.parent, pack: this.pack, ...options };
    const copy = super.clone(keepId ? changes : { ...changes, _id: null }, context) as Document;
    return save ? this._class.create(copy.toObject(), { ...context, keepId }) : copy;
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    return collection ?? notImplemented(`A ${name} inside a ${this.documentName}`);
  }

  getEmbeddedDocument(name: string, id: string, options = {}): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name: string, data: Data[] = [], operation: Operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[checkScope(scope)], key);
  }

  async setFlag(scope: string, key: string, value: unknown) {
    return this.update({ flags: { [checkScope(scope)]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string) {
    return this.update(deletion(`flags.${checkScope(scope)}.${key}`));
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this._typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this._typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this._typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    this._typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this._typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._closeApps();
    this._typeModel?._onDelete(options, userId);
  }

  _closeApps(): void {
    for (const app of Object.values(this.apps)) void app.close();
    for (const collection of Object.values(this.collections))
      for (const child of collection.values()) child._closeApps();
  }

  _onCreateDescendantDocuments(...[, collection, , data, options]: DescendantArguments): void {
    if (options.render !== false) this.render(false, { renderContext: `create${collection}`, renderData: data });
  }

  _onUpdateDescendantDocuments(...[, collection, , data, options]: DescendantArguments): void {
    if (options.render !== false) this.render(false, { renderContext: `update${collection}`, renderData: data });
  }

  _onDeleteDescendantDocuments(...[, collection, , data, options]: DescendantArguments): void {
    if (options.render !== false) this.render(false, { renderContext: `delete${collection}`, renderData: data });
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  /** A click on a content link to it. Nothing has asked whether this user may see it. */
  _onClickDocumentLink(_event: MouseEvent): unknown {
    return openSheet(this);
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  exportToJSON(): void {
    const { _id, ownership: _ownership, folder: _folder, sort: _sort, ...source } = this.toObject();
    const { version: coreVersion, manifest } = boot;
    const exportSource = {
      worldId: game.world.id,
      uuid: this.uuid,
      coreVersion,
      systemId: manifest.id,
      systemVersion: manifest.version,
    };
    const text = JSON.stringify(applyChanges(source, { _stats: { exportSource } }), null, 2);
    saveDataToFile(
      text,
      "text/json",
      `fvtt-${this.documentName}-${this.name.replace(/[^\p{L}\p{N}]+/gu, "-")}-${this.id}.json`,
    );
  }

  async importFromJSON(json: string): Promise<this> {
    const data: unknown = JSON.parse(json);
    if (!isPlain(data)) throw new Error(`That file holds no ${this.documentName}.`);
    const { ownership: _ownership, folder: _folder, sort: _sort, ...source } = new this._class(data).toObject();
    await this.update(source, { diff: false, recursive: false, noHook: true });
    return this;
  }
}

function findActor(id: unknown): Data | undefined {
  return game.actors?.sources.get(String(id));
}

function checkScope(scope: string): string {
  if (["core", "world", boot.manifest.id].includes(scope) || game.modules.get(scope)?.active) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
