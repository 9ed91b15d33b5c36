import { type Receipts, type StoredMark, threadOf } from "./receipt";

export interface KeyedMark extends StoredMark {
  /** The key of its receipt. */
  key: string;
}

interface Digest {
  /** By counter. */
  totals: Record<string, number>;
  marks: KeyedMark[];
  keysByThread: Map<string, string[]>;
}

const digests = new WeakMap<Receipts, Digest>();

/** A long campaign leaves thousands of receipts. `prepareLedger` makes the map anew on each update, so this reads it once. */
export function digestOf(receipts: Receipts): Digest {
  const known = digests.get(receipts);
  if (known) return known;
  const digest: Digest = { totals: {}, marks: [], keysByThread: new Map() };
  for (const [key, { changes, mark }] of Object.entries(receipts)) {
    for (const { counter, by } of changes) digest.totals[counter] = (digest.totals[counter] ?? 0) + by;
    if (mark) digest.marks.push({ ...mark, key });
    const thread = threadOf(key);
    digest.keysByThread.set(thread, [...(digest.keysByThread.get(thread) ?? []), key]);
  }
  digests.set(receipts, digest);
  return digest;
}
