/** A duplicate or an import has its original's scores, and no part in that one's cards. */
import type { MarkKind } from "../names";
import { type Receipts, threadOf } from "./receipt";

const isFromCard = (key: string): boolean => threadOf(key) !== key;

/**
 * The same sums and marks, under keys that no card knows. Marks of the `momentary` kinds go. What is in `shared` stays
 * as it is, since an actor that is given its own export back is no copy.
 */
export function detachedReceipts(receipts: Receipts, shared: Receipts, momentary: MarkKind[]): Receipts {
  const detached: Receipts = {};
  for (const [key, receipt] of Object.entries(receipts)) {
    if (key in shared || !isFromCard(key)) {
      detached[key] = receipt;
      continue;
    }
    const mark = momentary.some((kind) => kind === receipt.mark?.kind) ? null : receipt.mark;
    if (mark || receipt.changes.length) detached[foundry.utils.randomID()] = { ...receipt, mark };
  }
  return detached;
}
