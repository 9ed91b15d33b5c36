/** A counter is its start, plus its base, plus its receipts, clamped. */
import type { Range } from "../../foundry/fields";
import { clamp } from "../../rules/numbers";
import type { CounterName } from "../names";
import { digestOf } from "./digest";
import type { Receipts } from "./receipt";

export interface CounterLimits extends Range {
  /** Where it stands on a new character. */
  start: number;
  /** Whether it buys things, so that a gain cannot be taken back once it is spent. */
  isCurrency?: boolean;
}

export const upTo = (max: number, start = 0): CounterLimits => ({ start, min: 0, max });

export const currency = (max: number, start = 0): CounterLimits => ({ ...upTo(max, start), isCurrency: true });

export type Counters = Partial<Record<CounterName, CounterLimits>>;

/** What an actor's counters are made of. */
export interface Ledger {
  readonly counters: Counters;
  /** Hand edits, by counter. */
  readonly bases: Record<string, number>;
  readonly receipts: Receipts;
}

export interface Counter extends Range {
  value: number;
  /** Before it is clamped. */
  raw: number;
}

/** A counter that the actor lacks reads 0 of 0. Stored receipts may name one, so any name is taken here. */
export function readCounter(ledger: Ledger, name: string, receipts = ledger.receipts): Counter {
  const counters: Record<string, CounterLimits | undefined> = ledger.counters;
  const { start, min, max } = counters[name] ?? upTo(0);
  const raw = start + (ledger.bases[name] ?? 0) + (digestOf(receipts).totals[name] ?? 0);
  return { value: clamp(raw, min, max), min, max, raw };
}

/** The base that makes a counter show this value. */
export function baseFor(ledger: Ledger, name: string, value: number): number {
  const { raw, min, max } = readCounter(ledger, name);
  return (ledger.bases[name] ?? 0) + clamp(value, min, max) - raw;
}

export function receiptsWithout({ receipts }: Ledger, keys: string[]): Receipts {
  if (!keys.some((key) => key in receipts)) return receipts;
  return Object.fromEntries(Object.entries(receipts).filter(([key]) => !keys.includes(key)));
}
