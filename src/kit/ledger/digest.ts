import type { Amounts, Mark, Receipt } from "./receipt";

export type Receipts = Record<string, Receipt>;

/** A receipt's key is `<request or lone card>-<rolling actor>-<effect>`, or has no hyphen if no card made it. */
export const threadOf = (key: string): string => key.split("-", 1)[0] ?? "";

interface Digest {
  totals: Amounts;
  marks: (Mark & { key: string })[];
  keysByThread: Map<string, string[]>;
}

const digests = new WeakMap<Receipts, Digest>();

/** A long campaign leaves thousands of receipts. Foundry makes the map anew on each update, so this reads it once. */
export function digest(receipts: Receipts): Digest {
  const known = digests.get(receipts);
  if (known) return known;
  const made: Digest = { totals: {}, marks: [], keysByThread: new Map() };
  for (const [key, { changes, mark }] of Object.entries(receipts)) {
    for (const { counter, by } of changes) made.totals[counter] = (made.totals[counter] ?? 0) + by;
    if (mark) made.marks.push({ ...mark, key });
    made.keysByThread.set(threadOf(key), [...(made.keysByThread.get(threadOf(key)) ?? []), key]);
  }
  digests.set(receipts, made);
  return made;
}
