import { syntheticSource } from "../../shared/hierarchy";
import { getProperty } from "../../shared/objects";
import { Hooks, guarded } from "../core/hooks";
import { CONFIG, game, ui, type Data } from "../core/state";
import type { Schema } from "../data/nested-fields";
import { BooleanField, DocumentIdField, ObjectField } from "../data/simple-fields";
import type { Actor } from "./actor";
import { WorldCollection, type DocumentCollection } from "./collections";
import { Document } from "./document";
import { EmbeddedCollectionField, integer, listed } from "./fields";
import { tokenAppearance } from "./token-fields";

export class Scene extends Document {
  declare active: boolean;
  declare tokens: DocumentCollection<TokenDocument>;

  static documentName = "Scene";

  static defineSchema(): Schema {
    return { ...listed(), active: new BooleanField(), tokens: new EmbeddedCollectionField("Token") };
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.active;
  }

  get current(): Scene | undefined {
    return this.active;
  }

  get tokenClass(): typeof Document {
    return CONFIG.Token.documentClass;
  }
}

export class TokenDocument extends Document {
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare _synthetic?: Actor;
  declare _object?: Token;

  static documentName = "Token";

  static defineSchema(): Schema {
    return {
      ...tokenAppearance(),
      _id: new DocumentIdField(),
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
      hidden: new BooleanField(),
      x: integer(),
      y: integer(),
    };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    return (this._synthetic ??= new CONFIG.Actor.documentClass(syntheticSource(base._source, this._source.delta), {
      parent: this,
    }) as Actor);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object(): Token {
    return (this._object ??= new Token(this));
  }

  get combatant() {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return Boolean(this.combatant);
  }

  prepareBaseData(): void {
    const base = this.baseActor;
    if (this.actorLink || base?.id !== this._synthetic?.id) this._synthetic?._closeApps();
    if (this.actorLink || !base || base.id !== this._synthetic?.id) return void (this._synthetic = undefined);
    guarded(`preparing the actor of ${this.uuid}`, () => {
      this._synthetic?._reload(syntheticSource(base._source, this._source.delta))._safePrepareData();
    });
  }

  getBarAttribute(bar: string, { alternative }: { alternative?: string } = {}) {
    const attribute = alternative ?? (getProperty(this, `${bar}.attribute`) as string | null);
    const found = attribute && getProperty(this.actor?.system, attribute);
    if (!attribute || found === undefined || found === null) return null;
    if (typeof found === "number") return { type: "value", attribute, value: found, editable: true };
    const { value, max } = found as Data;
    return max === undefined
      ? null
      : { type: "bar", attribute, value: Number(value), max: Number(max), editable: true };
  }

  _onUpdateBaseActor(): void {
    this.prepareBaseData();
    this._synthetic?.render();
  }

  _closeApps(): void {
    super._closeApps();
    this._synthetic?._closeApps();
    this._object?.setTarget(false);
    this._object?.release();
  }
}

export const controlled = new Set<Token>();

/** What would be drawn on a canvas: here, only something to select and to target. */
export class Token {
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.document.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    controlled.add(this);
    this.#changed("controlToken", this, true);
    return true;
  }

  release(): void {
    if (controlled.delete(this)) this.#changed("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (targeted && releaseOthers) for (const other of targets) if (other !== this) other.setTarget(false);
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    this.#changed("targetToken", game.user, this, targeted);
  }

  #changed(hook: string, ...args: unknown[]): void {
    Hooks.callAll(hook, ...args);
    void ui.tokens.render();
  }
}
