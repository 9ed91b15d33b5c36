/** The changes to an actor's `system` that write its ledger. They are only worked out here, so several can go in one update. */
import type { Changes } from "../../foundry/documents";
import { clamp } from "../../rules/numbers";
import { threadExists } from "../chat/threads";
import { baseFor, type Ledger, readCounter, receiptsWithout } from "./counters";
import { nextOrder } from "./order";
import {
  type Amounts,
  type LedgerEntry,
  type Mark,
  markFor,
  type Receipt,
  type Receipts,
  signature,
  threadOf,
} from "./receipt";
import { lastPlayed, settlingTime } from "./settling";

interface ActorLedger extends Ledger {
  /** An unlinked token shows its actor's receipts too, but they are not its own. */
  readonly inheritedReceipts: Receipts;
  readonly purchases: object;
  /** The id of the actor, or of the unlinked token. */
  readonly holderId: string;
  readonly restsTaken: number;
  readonly settledBefore: number;
}

const hasCard = (key: string): boolean => threadExists(threadOf(key));

function receiptFor(ledger: Ledger, entry: LedgerEntry, others: Receipts, old: Receipt | undefined): Receipt {
  const changes = Object.entries(entry.changes ?? {}).map(([counter, by = 0]) => {
    const { value, min, max, raw } = readCounter(ledger, counter, others);
    const after = clamp(value + by, min, max);
    return { counter, by: after === value ? 0 : after - raw, after };
  });
  const order = old?.order ?? nextOrder({ ...ledger.receipts, ...others });
  return { order, label: entry.label, asked: signature(entry), changes, mark: markFor(entry, old) };
}

/** Writes these receipts, in order. An undefined entry deletes one. */
export function receiptUpdate(ledger: Ledger, entries: Record<string, LedgerEntry | undefined>): Changes {
  const keys = Object.keys(entries);
  let receipts = receiptsWithout(ledger, keys);
  const changes: Changes = {};
  for (const [key, entry] of Object.entries(entries)) {
    if (entry) receipts = { ...receipts, [key]: receiptFor(ledger, entry, receipts, ledger.receipts[key]) };
    if (entry || key in ledger.receipts) changes[`receipts.${key}`] = receipts[key];
  }
  // Undoing what a rest or an edit has already cleared would leave the base in debt, out of sight.
  for (const { counter } of keys.flatMap((key) => ledger.receipts[key]?.changes ?? [])) {
    const { value, raw } = readCounter(ledger, counter, receipts);
    const base = ledger.bases[counter] ?? 0;
    const debt = clamp(raw - value, Math.min(base, 0), Math.max(base, 0));
    if (debt) changes[`bases.${counter}`] = base - debt;
  }
  return changes;
}

/** Adds a mark by hand. */
export const markUpdate = (ledger: Ledger, mark: Mark, key = foundry.utils.randomID()): Changes =>
  receiptUpdate(ledger, { [key]: { label: mark.name, mark } });

/** An unlinked token cannot delete a receipt that it inherits, so it empties it. */
function dropUpdate(ledger: ActorLedger, key: string): Changes {
  return { [`receipts.${key}`]: key in ledger.inheritedReceipts ? { changes: [], mark: null } : undefined };
}

/** Clears a mark. Its receipt stays, so that its card does not offer it again. */
export function clearMarkUpdate(ledger: ActorLedger, key: string): Changes {
  const stays = hasCard(key) || ledger.receipts[key]?.changes.length;
  return stays ? { [`receipts.${key}.mark`]: null } : dropUpdate(ledger, key);
}

/** Makes counters show these values, as an edit by hand does. */
export function counterUpdate(ledger: Ledger, values: Amounts): Changes {
  const bases = Object.entries(values).map(([name, value = 0]) => [`bases.${name}`, baseFor(ledger, name, value)]);
  return Object.fromEntries(bases);
}

/**
 * Sums the receipts of old and deleted cards into one. It leaves the bases alone, so that it changes no counter whatever else is
 * written at the same moment, or in a token's own data. A purchase keeps its receipt, for its refund.
 */
function foldUpdate(ledger: ActorLedger, clearedMarks: string[]): Changes {
  const sumKey = `sum${ledger.holderId}`;
  const before = Math.max(ledger.settledBefore, settlingTime(ledger.receipts));
  const isOwn = (key: string) => !(key in ledger.purchases) && !(key in ledger.inheritedReceipts);
  const isFolded = (key: string) => isOwn(key) && (lastPlayed(key) ?? -1) < before;
  const settlesCards = Object.keys(ledger.receipts).some((key) => hasCard(key) && isFolded(key));
  const changes: Changes = settlesCards ? { [`settled.${ledger.holderId}`]: before } : {};
  const totals = new Map<string, number>();
  for (const [key, receipt] of Object.entries(ledger.receipts).filter(([key]) => isFolded(key))) {
    for (const { counter, by } of receipt.changes) totals.set(counter, (totals.get(counter) ?? 0) + by);
    if (key === sumKey) continue;
    if (receipt.mark && !clearedMarks.includes(key)) changes[`receipts.${key}.changes`] = [];
    else changes[`receipts.${key}`] = undefined;
  }
  const sums = [...totals].map(([counter, by]) => ({ counter, by, after: 0 }));
  if (sums.length) changes[`receipts.${sumKey}`] = { label: "", asked: "", changes: sums, mark: null };
  return changes;
}

/** As `counterUpdate`, for a rest or a new episode: also counts it, clears these marks, and folds old receipts. */
export function restUpdate(ledger: ActorLedger, values: Amounts, clearedMarks: string[] = []): Changes {
  const folded = foldUpdate(ledger, clearedMarks);
  const cleared = clearedMarks.filter((key) => !(`receipts.${key}` in folded));
  return {
    [`rests.${ledger.holderId}`]: ledger.restsTaken + 1,
    ...counterUpdate(ledger, values),
    ...Object.assign({}, ...cleared.map((key) => clearMarkUpdate(ledger, key))),
    ...folded,
  };
}
