import type { Roll } from "../dice/roll";
import { Hooks } from "../core/hooks";
import { CONFIG, boot, game, isV14, type Data } from "../core/state";
import type { Schema } from "../data/nested-fields";
import { BooleanField, DocumentIdField, ForeignDocumentField, NumberField } from "../data/simple-fields";
import type { Actor } from "./actor";
import { ChatMessage } from "./chat-message";
import { WorldCollection, type DocumentCollection } from "./collections";
import { Document } from "./document";
import { EmbeddedCollectionField, common, image, integer, text, typed } from "./fields";
import type { TokenDocument } from "./scene";

export class Combatant extends Document {
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static documentName = "Combatant";

  static defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(null),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players() {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown combatant";
    this.img ||= this.actor?.img;
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? boot.manifest.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return CONFIG.Dice.rolls[0].create(
      formula ?? this._getInitiativeFormula(),
      (this.actor?.getRollData() ?? {}) as Data,
    );
  }
}

interface Moment {
  round: number;
  turn: number | null;
  combatantId: string | null;
}

export class Combat extends Document {
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare current: Moment;
  declare previous: Moment;

  static documentName = "Combat";

  static defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combat", "base"),
      scene: new ForeignDocumentField({ documentName: "Scene" }),
      active: new BooleanField(),
      round: integer(),
      turn: integer(null),
      combatants: new EmbeddedCollectionField("Combatant"),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active;
  }

  get visible(): boolean {
    return true;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Unbound, as a comparator usually is: an override may not count on `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    const now = { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
    if (this.current?.round !== now.round || this.current.turn !== now.turn) this.previous = this.current ?? now;
    this.current = now;
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  async activate() {
    return this._class.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  async startCombat() {
    return this._advance("combatStart", { round: 1, turn: 0 }, 1);
  }

  async nextRound() {
    return this._advance("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  async previousRound() {
    const round = Math.max(this.round - 1, 0);
    return this._advance("combatRound", { round, turn: round ? Math.max(this.turns.length - 1, 0) : null }, -1);
  }

  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length ? this._advance("combatTurn", { round: this.round, turn }, 1) : this.nextRound();
  }

  async previousTurn() {
    return this.turn
      ? this._advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }

  async endCombat() {
    return this.delete();
  }

  async _advance(hook: string, changes: Data, direction: number): Promise<this> {
    Hooks.callAll(hook, this, changes, { direction });
    await this.update(changes, { direction });
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id))) {
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      await combatant.update({ initiative: roll.total });
      const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      await roll.toMessage({ speaker, flavor: "Initiative" });
    }
    return this;
  }

  rollAll(options?: Data): Promise<this> {
    return this.#rollFor(() => true, options);
  }

  rollNPC(options?: Data): Promise<this> {
    return this.#rollFor(({ isNPC }) => isNPC, options);
  }

  #rollFor(fits: (combatant: Combatant) => boolean, options?: Data): Promise<this> {
    const due = this.combatants.filter((each) => each.isOwner && each.initiative === null && fits(each));
    return this.rollInitiative(
      due.map(({ id }) => id),
      options,
    );
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (("round" in changes || "turn" in changes) && options.turnEvents !== false) void this._manageTurnEvents();
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    const forward = current.round - previous.round || (current.turn ?? 0) - (previous.turn ?? 0);
    if (game.user.isActiveGM && forward > 0) {
      const last = this.combatants.get(previous.combatantId);
      if (last) await this._onEndTurn(last, previous);
      if (previous.round && current.round > previous.round) await this._onEndRound(previous);
      if (current.round > previous.round) await this._onStartRound(current);
      if (this.combatant) await this._onStartTurn(this.combatant, current);
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
    if (forward <= 0) return;
    const events: [string, Moment][] = [
      ["turnEnd", previous],
      ["turnStart", current],
    ];
    if (current.round > previous.round) {
      events.push(previous.round ? ["roundEnd", previous] : ["combatStart", current], ["roundStart", current]);
    }
    await this._expireEffects(events.filter(([, { round }]) => round > 0));
  }

  _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.started) void this._expireEffects([["combatEnd", this.current]]);
  }

  /** v13 leaves an effect that has run out in force. On v14 the active GM marks it as expired. */
  async _expireEffects(events: [string, Moment][]): Promise<void> {
    if (!isV14) return;
    const writes: Promise<unknown>[] = [];
    for (const actor of new Set(this.combatants.map((combatant) => combatant.actor))) {
      for (const effect of actor?.allApplicableEffects() ?? []) {
        const ends = events.some(([event, moment]) =>
          effect._endsAt(event, this, moment, this.combatants.get(moment.combatantId)?.actor === actor),
        );
        effect.updateDuration();
        if (ends && game.user.isActiveGM) writes.push(effect.update({ "duration.expired": true }));
      }
    }
    await Promise.all(writes);
  }

  async _onEndTurn(_combatant: Combatant, _context: Moment): Promise<void> {}
  async _onEndRound(_context: Moment): Promise<void> {}
  async _onStartRound(_context: Moment): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Moment): Promise<void> {}
}

export class CombatEncounters extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.find((combat) => combat.active);
  }

  /** The Table's own: adds a combatant, making an encounter if there is none. */
  async join(combatant: Data): Promise<void> {
    if (!this.viewed) await this.documentClass.create({ active: true });
    await this.viewed?.createEmbeddedDocuments("Combatant", [combatant]);
  }

  get viewed(): Combat | null {
    return this.active ?? this.contents[0] ?? null;
  }
}
