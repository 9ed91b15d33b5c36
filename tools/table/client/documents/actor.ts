import { expandObject, getProperty } from "../../shared/objects";
import { Hooks } from "../core/hooks";
import { CONFIG, game, isV14, type Data } from "../core/state";
import { SchemaField, type Schema } from "../data/nested-fields";
import type { ActiveEffect } from "./active-effect";
import type { DocumentCollection } from "./collections";
import { Document } from "./document";
import { EmbeddedCollectionField, image, listed, typed } from "./fields";
import type { TokenDocument } from "./scene";
import { tokenAppearance } from "./token-fields";
import type { User } from "./user";

export class Actor extends Document {
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare overrides: Data;
  declare statuses: Set<string>;

  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Actor"),
      img: image((source: Data) => (this.implementation as typeof Actor).getDefaultArtwork(source).img),
      prototypeToken: new SchemaField(tokenAppearance()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data) {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return Boolean(this.parent);
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects.values();
    for (const item of this.items.values()) yield* item.transferredEffects;
  }

  prepareData(): void {
    if (isV14) this.overrides = this.statuses = undefined as never;
    else this._clearData();
    super.prepareData();
    if (isV14) this.applyActiveEffects("final");
  }

  prepareBaseData(): void {
    if (isV14) this._clearData();
  }

  _clearData(): void {
    this.overrides = {};
    this.statuses = new Set();
  }

  prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14 ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    if (!this.overrides) throw new Error("On v14, an override of an actor's prepareBaseData must call super.");
    const changes = this.appliedEffects.flatMap((effect) => {
      for (const status of effect.statuses) this.statuses.add(status);
      return effect._changesIn(phase).map((change) => ({ ...change, effect }));
    });
    const applied = changes.sort((a, b) => a.priority - b.priority).map((change) => change.effect.apply(this, change));
    this.overrides = expandObject(Object.assign({}, this.overrides, ...applied));
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  async toggleStatusEffect(id: string, { active, overlay = false }: { active?: boolean; overlay?: boolean } = {}) {
    const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (active === existing.length > 0) return active || undefined;
    for (const effect of existing) await effect.delete();
    if (existing.length) return false;
    const effect = await (CONFIG.ActiveEffect.documentClass as typeof ActiveEffect).fromStatusEffect(id);
    const data = { ...effect.toObject(), flags: { core: { overlay } } };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data]))[0];
  }

  getRollData(): unknown {
    return this.system;
  }

  getActiveTokens(linked = false, asDocument = false): unknown[] {
    const placed = this.token
      ? [this.token]
      : (game.scenes.viewed?.tokens.filter(({ actorId }) => actorId === this.id) ?? []);
    return placed.filter((token) => !linked || token.actorLink).map((token) => (asDocument ? token : token.object));
  }

  async getTokenDocument(data: Data = {}, options: Data = {}): Promise<Document> {
    const prototype = this.toObject().prototypeToken as Data;
    const source = { ...prototype, name: prototype.name || this.name, actorId: this.id, ...data };
    return new game.scenes.tokenClass(source, options);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const found = getProperty(this.system, attribute);
    const bar = found as { value: number; max: number };
    const next = isDelta ? (isBar ? bar.value : Number(found)) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(next, 0), bar.max) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.prototypeToken.name) this.updateSource({ "prototypeToken.name": this.name });
    return undefined;
  }
}

export class Item extends Document {
  declare effects: DocumentCollection<ActiveEffect>;

  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema(): Schema {
    const img = image((source: Data) => (this.implementation as typeof Item).getDefaultArtwork(source).img);
    return { ...listed(), ...typed("Item"), img, effects: new EmbeddedCollectionField("ActiveEffect") };
  }

  static getDefaultArtwork(_source: Data) {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData(): unknown {
    return this.system;
  }
}
