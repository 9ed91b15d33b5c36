import { type DataOf, flag, int, list, maybe, shape, text } from "../../foundry/fields";
import type { CounterName, MarkKind } from "../names";

const LARGEST_AMOUNT = 1_000_000;

export const amount = () => int(-LARGEST_AMOUNT, LARGEST_AMOUNT);

/** An entry's place in its map, counting from 1. One of format 1 has none, and comes first. */
const place = () => int(0, Number.MAX_SAFE_INTEGER);

const markSchema = () => ({ kind: text(), name: text(), tag: text(), value: amount() });
export type StoredMark = DataOf<typeof markSchema>;

/** What `name`, `tag` and `value` mean is up to its kind. */
export interface Mark extends StoredMark {
  kind: MarkKind;
}

/** Numbers, by the name of a counter. */
export type Amounts = Partial<Record<CounterName, number>>;

/** What an effect, a purchase or an award asks of an actor. */
export interface LedgerEntry {
  label: string;
  /** Amounts to add. Keep their order from one release to the next: it is part of the `signature`. */
  changes?: Amounts;
  mark?: Mark;
}

export const receiptSchema = () => ({
  order: place(),
  label: text(),
  /** The `signature` of what was asked, which tells when a card has changed since. */
  asked: text(),
  /** What really changed, after limits, and where that left each counter. */
  changes: list(shape({ counter: text(), by: amount(), after: amount() })),
  mark: maybe(markSchema()),
});
export type Receipt = DataOf<typeof receiptSchema>;

/** A receipt's key is `<request or lone card>-<rolling actor>-<effect>`, or has no hyphen if no card made it. */
export type Receipts = Record<string, Receipt>;

/** The id of the request or lone card behind a receipt. */
export const threadOf = (key: string): string => key.split("-", 1)[0] ?? "";

export const signature = ({ changes = {}, mark }: Omit<LedgerEntry, "label">): string =>
  JSON.stringify([changes, ...(mark ? [mark.kind, mark.name, mark.tag, mark.value] : [])]);

/** The kind of mark that a `signature` asked for, if any. */
export const markKindIn = (asked: string): string | undefined => /^\[{.*?},"(\w+)"/.exec(asked)?.[1];

/** A mark that is only renamed stays as it has come to be since: a treated Harm lower, and a healed one gone. */
export function markFor({ changes, mark }: LedgerEntry, old: Receipt | undefined): StoredMark | null {
  if (!mark || !old?.asked) return mark ?? null;
  const [, , oldName, oldTag] = JSON.parse(old.asked);
  const onlyRenamed = old.asked === signature({ changes, mark: { ...mark, name: oldName, tag: oldTag } });
  if (!onlyRenamed) return mark;
  return old.mark && { ...mark, value: old.mark.value };
}

/** An advancement, with what it takes to refund it. */
export const purchaseSchema = () => ({
  order: place(),
  label: text(),
  /** The counter that paid. */
  currency: text(),
  price: amount(),
  /** The id of the Item that it changed or `created`; blank for a score of the actor's own. */
  item: text(),
  created: flag(),
  /** The score under `system` that rose, and by how much. */
  path: text(),
  by: amount(),
  /** Whether dice decided that. */
  thrown: flag(),
  /** The changes, as JSON, that put an edited Item back. Format 1 kept only the name that it had, in `was`. */
  restores: text(),
  was: text(),
  /** Set until the Item has been written too, with its new values or its source as JSON. */
  unfinished: maybe({ refund: flag(), item: text() }),
});
export type Purchase = DataOf<typeof purchaseSchema>;
