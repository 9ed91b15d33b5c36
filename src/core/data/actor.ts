import { actorAt, actorWith, type Changes, documentAfter, replaceSystem, updateSystem } from "../../foundry/documents";
import { report } from "../../foundry/errors";
import { type DataOf, html, int, map, rangeOf, type Schema, shape } from "../../foundry/fields";
import { SYSTEM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { VersionedModel } from "../../foundry/versioned-model";
import { DOWN_STATUSES, type DownStatus, type Status } from "../combat/statuses";
import * as input from "../input";
import { detachedReceipts } from "../ledger/copies";
import { type Counter, type Counters, readCounter, receiptsWithout, upTo } from "../ledger/counters";
import { digestOf, type KeyedMark } from "../ledger/digest";
import { oldestFirst } from "../ledger/order";
import { amount, type Amounts, purchaseSchema, type Receipts, receiptSchema } from "../ledger/receipt";
import { counterUpdate } from "../ledger/updates";
import type { CounterName, MarkKind, RuleSetId } from "../names";
import { shortText } from "./fields";
import { giftSchema, takingSchema } from "./gift";
import { isRenewedBy, limitedRules, type Period } from "./item-rule";

/** Marks an Active Effect that only shows a status of the ledger's, and holds which. */
export const DERIVED_STATUS = `flags.${SYSTEM}.status`;

export interface ActorMetadata {
  ruleSet: RuleSetId;
  /** The counters offered as token bars; the first is the default. Each has a `bar()` field of the same name. */
  bars: CounterName[];
  /** Whether its tokens are linked and friendly, as a player's character's are. */
  linked: boolean;
  /** Whether it rolls dice and carries Items, as a clock or a crew does not. */
  isCharacter: boolean;
}

export interface Glance {
  label: string;
  value: string | number;
  /** For a counter: how full it is, from 0 to 1. */
  meter?: { share: number };
}

export const glanceAt = (label: string, { value, max }: Counter): Glance => ({
  label,
  value: `${value}/${max}`,
  meter: { share: max && value / max },
});

export interface NamedScore {
  /** What follows the `@` in a formula. */
  name: string;
  label: string;
  /** Under `system`. */
  path: string;
  /** As it is rolled. */
  value: number;
}

/** An actor as plain data. */
export interface ActorSource {
  system: Record<string, unknown>;
  items: { _id: string; type: string; system: Record<string, unknown> }[];
}

const schema = () => ({
  bases: map(amount()),
  receipts: map(shape(receiptSchema())),
  purchases: map(shape(purchaseSchema())),
  /** How many rests and new episodes it has had, by `holderId`. */
  rests: map(amount()),
  /** By `holderId`: the time before which its cards are settled, and their receipts summed into one. */
  settled: map(int(0, Number.MAX_SAFE_INTEGER)),
  /** Who they are, in a line. */
  concept: shortText(),
  /** The Items that it has parted with, and those that it has reached for, by the id of each parcel. */
  gifts: map(shape(giftSchema())),
  takings: map(shape(takingSchema())),
  notes: html(),
  /** Shown to the GM alone. It is not one of the manifest's `gmOnlyFields`, with which players could not create an Item. */
  gmNotes: html(),
});

export interface BaseActorModel extends DataOf<typeof schema> {}

/**
 * The base of every Actor's data: its ledger. A card's effect writes one receipt and undoing deletes it, so a repeat
 * changes nothing and two simultaneous hits both count.
 */
export class BaseActorModel extends VersionedModel<Actor> {
  static metadata: ActorMetadata;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** The data of an actor, given as itself or by UUID, if it is there and of this model. */
  static of<Model>(this: new (...args: never[]) => Model, actor: Actor | string | null | undefined): Model | undefined {
    const system = (typeof actor === "string" ? actorAt(actor) : actor)?.system;
    return system instanceof this ? system : undefined;
  }

  /** The data of every world actor of this model. */
  static inWorld<Model>(this: new (...args: never[]) => Model): Model[] {
    const systems: unknown[] = game.actors.map(({ system }) => system);
    return systems.filter((system): system is Model => system instanceof this);
  }

  get metadata(): ActorMetadata {
    return (this.constructor as typeof BaseActorModel).metadata;
  }

  /** Kept from one preparing of the data to the next, since each Item's row asks for them. */
  #counters?: Counters;

  /** The limits of this actor's counters, by name. */
  get counters(): Counters {
    return this.#counters ?? this._defineCounters();
  }

  protected _defineCounters(): Counters {
    return Object.fromEntries(
      limitedRules(this.parent).map(({ counter, rule }) => [counter, upTo(rule.uses, rule.uses)]),
    );
  }

  /** For a `restUpdate`: the uses of its Items that come back when this period ends. */
  usesRenewedBy(period: Period): Amounts {
    const renewed = limitedRules(this.parent).filter(({ rule }) => isRenewedBy(rule, period));
    return Object.fromEntries(renewed.map(({ counter, rule }) => [counter, rule.uses]));
  }

  get inheritedReceipts(): Receipts {
    return BaseActorModel.of(this.parent.token?.baseActor)?.receipts ?? {};
  }

  /** An unlinked token shows its actor's keyed entries beside its own, so each keeps its own under its id. */
  get holderId(): string {
    return this.parent.token?.id ?? this.parent.id ?? "";
  }

  get restsTaken(): number {
    return this.rests[this.holderId] ?? 0;
  }

  get settledBefore(): number {
    return this.settled[this.holderId] ?? 0;
  }

  /** The kinds of mark that belong to the scene in play, and that a copy goes without. */
  get momentaryMarks(): MarkKind[] {
    return [];
  }

  /** Takes out of a copy whatever else it would share with its original. An import overwrites the `current` actor. */
  protected _detachCopy(_copy: ActorSource, _current: Actor | undefined): void {}

  /** Its data, as a duplicate or an import is to have it. */
  #asCopy(current?: Actor): ActorSource {
    const copy: ActorSource = Object(this.parent.toObject());
    const shared = BaseActorModel.of(current)?.receipts ?? {};
    copy.system.receipts = detachedReceipts(oldestFirst(Object(copy.system.receipts)), shared, this.momentaryMarks);
    this._detachCopy(copy, current);
    return copy;
  }

  /** The statuses that follow from its counters and marks. Of the ways to be down, only the worst. */
  get statuses(): Status[] {
    return [];
  }

  /** How it is out of the fight, if it is: by its ledger, or by a status that someone has set by hand. */
  get downStatus(): DownStatus | undefined {
    const setByHand = this.parent.effects.contents
      .filter((effect) => effect.active && !foundry.utils.getProperty(effect, DERIVED_STATUS))
      .flatMap(({ statuses }) => [...statuses]);
    const all = [...this.statuses, ...setByHand];
    return DOWN_STATUSES.find((status) => all.includes(status));
  }

  get downLabel(): string | undefined {
    const { downStatus } = this;
    return downStatus && t(`status.${downStatus}`);
  }

  /** Whether the GM has confirmed a death that would have no cause left without this receipt. Such a model has `dead`. */
  diedOf(_receiptKey: string): boolean {
    return false;
  }

  /** Whether this receipt is of the blow that took it out of a fight. */
  isFall(_receiptKey: string): boolean {
    return false;
  }

  /** Whether it has given this Item away, and not taken it back. What paid for it can then no longer be undone. */
  hasGivenAway(itemId: string): boolean {
    return !this.parent.items.has(itemId) && Object.values(this.gifts).some(({ item }) => item === itemId);
  }

  /** The scores that an Active Effect may change, and that a formula may name. */
  get namedScores(): NamedScore[] {
    return [];
  }

  /** What the Party window shows. */
  glance(): Glance[] {
    return [];
  }

  counter(name: CounterName): Counter {
    return readCounter(this, name);
  }

  /** For a name that comes from a template or from stored data. */
  hasCounter(name: string): name is CounterName {
    return name in this.counters;
  }

  /** A fall must be paid in full. A rise needs one free box. What the receipt `except` took is counted back in. */
  canAfford(changes: Amounts = {}, except = ""): boolean {
    const receipts = receiptsWithout(this, [except]);
    return Object.entries(changes).every(([name, by = 0]) => {
      const { value, min, max } = readCounter(this, name, receipts);
      return by > 0 ? value < max : value + by >= min;
    });
  }

  /** The marks of one kind, oldest first. */
  marks(kind: MarkKind): KeyedMark[] {
    return digestOf(this.receipts).marks.filter((mark) => mark.kind === kind);
  }

  /** Writes changes to `system`, all in one update. */
  save(...changes: Changes[]): Promise<void> {
    return updateSystem(this.parent, Object.assign({}, ...changes));
  }

  /** The counters that macros and tokens read as `{value, max}`. */
  get #barNames(): string[] {
    return Object.keys(this.counters).filter((name) => this.schema.has(name));
  }

  /** Gives it maps of its own, oldest first, before anything reads them. */
  prepareLedger(): void {
    this.#counters = undefined;
    this.receipts = oldestFirst(this.receipts);
    this.purchases = oldestFirst(this.purchases);
  }

  override prepareDerivedData(): void {
    this.#counters = this._defineCounters();
    for (const name of this.#barNames) {
      const { value, max } = readCounter(this, name);
      Object.assign(this, { [name]: { value, max } });
    }
  }

  /** The values that a token or a macro gives to bars. A bar itself stores none, so they are taken out of the data. */
  #takeBarValues(data: object): Amounts {
    const values: Record<string, number> = {};
    for (const name of this.#barNames) {
      const given = foundry.utils.getProperty(data, `system.${name}.value`);
      if (given === undefined || given === null) continue;
      values[name] = input.number(name, given, rangeOf(this, `${name}.value`));
      foundry.utils.setProperty(data, `system.${name}`, { value: null, max: null });
    }
    return values;
  }

  protected override async _preCreate(_data: object, options: object): Promise<boolean | undefined> {
    // What keeps its id is the same actor in another place, as when a world is moved.
    const source: ActorSource = Reflect.get(options, "keepId") ? Object(this.parent.toObject()) : this.#asCopy();
    this.#setBars(source, this.#takeBarValues(source));
    replaceSystem(this.parent, source.system);
    this.parent.updateSource(Object({ items: source.items }));
    return undefined;
  }

  #setBars(data: object, values: Amounts): void {
    for (const [path, base] of Object.entries(counterUpdate(this, values))) {
      foundry.utils.setProperty(data, `system.${path}`, base);
    }
  }

  /** A bar's value is turned into a base against the scores that the same update sets. */
  #prepareUpdate(data: object, { isImport }: { isImport: boolean }): void {
    const values = this.#takeBarValues(data);
    if (!isImport && !Object.keys(values).length) return;
    const next = BaseActorModel.of(isImport ? actorWith(this.parent, data) : documentAfter(this.parent, data));
    if (!next) return;
    if (isImport) {
      const { system, items } = next.#asCopy(this.parent);
      Object.assign(data, { system }, "items" in data && { items });
    }
    next.#setBars(data, values);
  }

  protected override async _preUpdate(data: object, options: object): Promise<boolean | undefined> {
    if ((await super._preUpdate(data, options)) === false) return false;
    try {
      // Foundry's Import Data is an update that replaces, and does not merge.
      this.#prepareUpdate(data, { isImport: Reflect.get(options, "recursive") === false && "system" in data });
      return undefined;
    } catch (error) {
      report(error);
      return false;
    }
  }
}

/** Makes the test for whether an actor can roll under a rule set. */
export function isCharacterOf(ruleSet: RuleSetId | undefined): (actor: Actor) => boolean {
  return (actor) => {
    const metadata = BaseActorModel.of(actor)?.metadata;
    return !!metadata?.isCharacter && metadata.ruleSet === ruleSet;
  };
}
