import { actorAt, type Changes, write } from "../../platform/documents";
import { map, maybeInt, shape, text } from "../../platform/fields";
import { Model, withFields } from "../../platform/models";
import { report } from "../../platform/text";
import { clamp } from "../../rules/numbers";
import { threadExists } from "../card/threads";
import * as input from "../input";
import { digest, type Receipts, threadOf } from "./digest";
import {
  amount,
  type Amounts,
  type Entry,
  type Mark,
  markFor,
  purchase,
  type Receipt,
  receipt,
  signature,
} from "./receipt";

/** A counter's range, and where it stands on a new character. */
export interface Limits {
  start: number;
  min: number;
  max: number;
}

export const upTo = (max: number, start = 0): Limits => ({ start, min: 0, max });

/** Makes the counter of the same name readable, and writable, as `{value, max}`. Both are stored as null. */
export const bar = () => shape({ value: maybeInt(-9999, 9999), max: maybeInt(-9999, 9999) });

/**
 * The base of every Actor's data. A counter is its start, plus its base, plus its receipts, clamped. A card's effect
 * writes one receipt and undoing deletes it, so a repeat changes nothing and two simultaneous hits both count.
 */
export class Ledger extends withFields(Model<Actor>, () => ({
  bases: map(amount()),
  receipts: map(shape(receipt())),
  purchases: map(shape(purchase())),
  notes: text(),
})) {
  /** This actor's counters by name. A name holds no dots. */
  get limits(): Record<string, Limits> {
    return {};
  }

  /** What the GM's overview shows. */
  glance(): { label: string; value: string | number }[] {
    return [];
  }

  counter(name: string, receipts: Receipts = this.receipts) {
    const { start, min, max } = this.limits[name] ?? upTo(0);
    const raw = start + (this.bases[name] ?? 0) + (digest(receipts).totals[name] ?? 0);
    return { name, value: clamp(raw, min, max), min, max, raw };
  }

  /** A fall must be paid in full. A rise needs one free box, and the overflow is dropped. */
  affords(changes: Amounts = {}, receipts: Receipts = this.receipts): boolean {
    return Object.entries(changes).every(([name, by]) => {
      const { value, min, max } = this.counter(name, receipts);
      return by > 0 ? value < max : value + by >= min;
    });
  }

  /** The marks of one kind, oldest first, each with the key of its receipt. */
  marks(kind: string): (Mark & { key: string })[] {
    return digest(this.receipts).marks.filter((mark) => mark.kind === kind);
  }

  /** The changes that write these receipts, in order. An undefined entry deletes one. */
  recording(entries: Record<string, Entry | undefined>): Changes {
    let receipts = this.receiptsWithout(...Object.keys(entries));
    const changes: Changes = {};
    for (const [key, entry] of Object.entries(entries)) {
      if (entry) receipts = { ...receipts, [key]: this.#receiptFor(entry, receipts, this.receipts[key]) };
      if (entry || key in this.receipts) changes[`receipts.${key}`] = receipts[key];
    }
    // Undoing what a rest or an edit has already cleared would leave the base in debt, out of sight.
    for (const { counter } of Object.keys(entries).flatMap((key) => this.receipts[key]?.changes ?? [])) {
      const { value, raw } = this.counter(counter, receipts);
      const base = this.bases[counter] ?? 0;
      const debt = clamp(raw - value, Math.min(base, 0), Math.max(base, 0));
      if (debt) changes[`bases.${counter}`] = base - debt;
    }
    return changes;
  }

  receiptsWithout(...keys: string[]): Receipts {
    if (!keys.some((key) => key in this.receipts)) return this.receipts;
    return Object.fromEntries(Object.entries(this.receipts).filter(([key]) => !keys.includes(key)));
  }

  #receiptFor(entry: Entry, receipts: Receipts, old: Receipt | undefined): Receipt {
    const changes = Object.entries(entry.changes ?? {}).map(([counter, by]) => {
      const { value, min, max, raw } = this.counter(counter, receipts);
      const after = clamp(value + by, min, max);
      return { counter, by: after === value ? 0 : after - raw, after };
    });
    return { label: entry.label, asked: signature(entry), changes, mark: markFor(entry, old) };
  }

  /** The changes that add a mark by hand. */
  marking(mark: Mark): Changes {
    return this.recording({ [foundry.utils.randomID()]: { label: mark.name, mark } });
  }

  /** The changes that clear a mark. Its receipt stays, so that its card does not offer it again. */
  clearing(key: string): Changes {
    return hasCard(key) || this.receipts[key]?.changes.length
      ? { [`receipts.${key}.mark`]: null }
      : this.#dropping(key);
  }

  /** An unlinked token cannot delete a receipt that it inherits from its actor, so it empties it. */
  #dropping(key: string): Changes {
    const inherited = systemOf(Ledger, this.parent.token?.baseActor ?? undefined)?.receipts[key];
    return { [`receipts.${key}`]: inherited && { changes: [], mark: null } };
  }

  /** The changes that make counters show these values: the one place where a base is set. */
  setting(values: Amounts): Changes {
    const bases = Object.entries(values).map(([name, value]) => {
      const { raw, min, max } = this.counter(name);
      return [`bases.${name}`, (this.bases[name] ?? 0) + clamp(value, min, max) - raw];
    });
    return Object.fromEntries(bases);
  }

  /** As `setting`, for a rest or a new episode: also clears these marks, and folds the receipts of deleted cards. */
  renewing(values: Amounts, cleared: string[] = []): Changes {
    const changes = this.setting(values);
    for (const key of cleared.filter(hasCard)) Object.assign(changes, this.clearing(key));
    for (const [key, folded] of Object.entries(this.receipts)) {
      if (hasCard(key)) continue;
      for (const { counter, by } of folded.changes) {
        changes[`bases.${counter}`] = Number(changes[`bases.${counter}`] ?? this.bases[counter] ?? 0) + by;
      }
      if (folded.mark && !cleared.includes(key)) changes[`receipts.${key}.changes`] = [];
      else Object.assign(changes, this.#dropping(key));
    }
    return changes;
  }

  /** Writes changes to `system`, all in one update. */
  save(...changes: Changes[]): Promise<void> {
    return write(this.parent, Object.assign({}, ...changes));
  }

  get #bars(): string[] {
    return Object.keys(this.limits).filter((name) => this.schema.has(name));
  }

  override prepareDerivedData(): void {
    for (const name of this.#bars) {
      const { value, max } = this.counter(name);
      Object.assign(this, { [name]: { value, max } });
    }
  }

  /** Turns a bar's value, from a token or a macro, into a change of base. */
  #rebase(data: object): Changes {
    const changes: Changes = {};
    for (const name of this.#bars) {
      const value = foundry.utils.getProperty(data, `system.${name}.value`);
      if (value === undefined || value === null) continue;
      Object.assign(changes, this.setting({ [name]: input.number(name, value, -9999, 9999) }));
      changes[name] = { value: null, max: null };
    }
    return changes;
  }

  protected override async _preCreate(data: object): Promise<boolean | undefined> {
    const system = foundry.utils.expandObject(this.#rebase(foundry.utils.expandObject(data)));
    const changes: object = { system };
    this.parent.updateSource(changes);
    return undefined;
  }

  protected override async _preUpdate(data: object, options: object): Promise<boolean | undefined> {
    if ((await super._preUpdate(data, options)) === false) return false;
    try {
      for (const [path, value] of Object.entries(this.#rebase(data))) {
        foundry.utils.setProperty(data, `system.${path}`, value);
      }
      return undefined;
    } catch (error) {
      report(error);
      return false;
    }
  }
}

const hasCard = (key: string): boolean => threadExists(threadOf(key));

/** The data of an actor, given as itself or by UUID, if it is of this model. */
export function systemOf<M>(Kind: new (...args: never[]) => M, actor: Actor | string | undefined): M | undefined {
  const system: unknown = (typeof actor === "string" ? actorAt(actor) : actor)?.system;
  return system instanceof Kind ? system : undefined;
}

/** The data of every world actor of this model. */
export const everyone = <M>(Kind: new (...args: never[]) => M): M[] =>
  game.actors.contents.flatMap((actor) => systemOf(Kind, actor) ?? []);
