/** Nothing promises that a stored map keeps its keys in the order written, so each entry of the ledger holds its own. */

type Entries<Entry> = Record<string, Entry & { order: number }>;

/** A copy of a map, oldest first. */
export function oldestFirst<Entry>(entries: Entries<Entry>): Entries<Entry> {
  const sorted = Object.entries(entries).sort(([, a], [, b]) => a.order - b.order);
  return Object.fromEntries(sorted.map(([key, entry]) => [key, { ...entry }]));
}

/** The `order` of an entry that is added now. */
export const nextOrder = (entries: Entries<object>): number =>
  Object.values(entries).reduce((highest, { order }) => Math.max(highest, order), 0) + 1;
