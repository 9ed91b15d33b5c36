/** Advancement: buying a step or an Item with a counter, a log of it, and refunds. */
import { type Changes, createItem, write } from "../../platform/documents";
import { Refusal, t } from "../../platform/text";
import { slug } from "../who";
import type { Ledger } from "./ledger";
import type { Purchase } from "./receipt";

export interface Order extends Pick<Purchase, "label" | "currency" | "price"> {
  /** The id of the Item to change. Without it, `path` is the actor's own. */
  item?: string;
  /** A score under `system`, to raise by `by` (1 if not given). */
  path?: string;
  by?: number;
  /** A new name for `item`. */
  rename?: string;
  /** The source of a new Item. */
  create?: object;
}

/** From the stored score, so that no Active Effect is bought along with the step. */
function raising(document: Actor | Item, path: string, by: number): Changes {
  return path ? { [path]: Number(foundry.utils.getProperty(document._source, `system.${path}`) ?? 0) + by } : {};
}

/** Two users who buy the same step at once write the same entry, and so buy it once. */
function keyFor({ purchases }: Ledger, { item = "", path }: Order): string {
  if (!path) return foundry.utils.randomID();
  const stem = `${item}_${slug(path)}_`;
  let n = 0;
  while (stem + n in purchases) n++;
  return stem + n;
}

/** Writes the actor first. If its Item then cannot be written, that is taken back. */
async function saveBoth(ledger: Ledger, changes: Changes, saveItem: () => unknown): Promise<void> {
  const { system } = ledger.parent.toObject();
  const before = Object.keys(changes).map((path) => [path, foundry.utils.getProperty(system, path)]);
  await ledger.save(changes);
  try {
    await saveItem();
  } catch (error) {
    await ledger.save(Object.fromEntries(before));
    throw error;
  }
}

export function whyNotBuy(ledger: Ledger, { label, currency, price }: Order): string | undefined {
  const { value } = ledger.counter(currency);
  return value < price ? t("purchase.short", { label, price, value, name: ledger.parent.name }) : undefined;
}

/** The price is a receipt under the key of the log's entry, so that two purchases at once are both paid for. */
export async function buy(ledger: Ledger, order: Order): Promise<void> {
  const text = whyNotBuy(ledger, order);
  if (text) throw new Refusal("say", { text });
  const { label, currency, price, path = "", by = 1, rename, create } = order;
  const actor = ledger.parent;
  const item = actor.items.get(order.item ?? "");
  if (order.item && !item) throw new Refusal("why.gone", { name: label });
  const id = keyFor(ledger, order);
  const was = rename ? (item?.name ?? "") : "";
  const entry: Purchase = {
    label,
    currency,
    price,
    item: create ? id : (item?.id ?? ""),
    created: !!create,
    path,
    by,
    was,
  };
  const changes = {
    ...ledger.recording({ [id]: { label, changes: { [currency]: -price } } }),
    [`purchases.${id}`]: entry,
    ...(!item && raising(actor, path, by)),
  };
  await saveBoth(ledger, changes, () => {
    if (create) return createItem(actor, { ...create, _id: id });
    return item && (rename ? write(item, { name: rename }, "") : write(item, raising(item, path, by)));
  });
}

/** A later step was priced on this one, so it has to go first. */
function whyNoRefund({ purchases }: Ledger, key: string): string | undefined {
  const keys = Object.keys(purchases);
  const own = purchases[key];
  const buildsOn = (later?: Purchase) => later?.item === own?.item && (own?.created || later?.path === own?.path);
  return keys.slice(keys.indexOf(key) + 1).some((other) => buildsOn(purchases[other]))
    ? t("purchase.later")
    : undefined;
}

export async function refund(ledger: Ledger, key: string): Promise<void> {
  const bought = ledger.purchases[key];
  if (!bought || whyNoRefund(ledger, key)) return;
  const { label, currency, price, path, by, was, created } = bought;
  const item = ledger.parent.items.get(bought.item);
  // A rest may have folded the price into the base since.
  const repaid =
    key in ledger.receipts ? { [key]: undefined } : { [`${key}Back`]: { label, changes: { [currency]: price } } };
  const changes = {
    ...ledger.recording(repaid),
    [`purchases.${key}`]: undefined,
    ...(!bought.item && raising(ledger.parent, path, -by)),
  };
  await saveBoth(ledger, changes, () => {
    if (created) return item?.delete();
    return item && (was ? write(item, { name: was }, "") : write(item, raising(item, path, -by)));
  });
}

/** The view of `kit/purchases`, newest first. */
export const purchaseLog = (ledger: Ledger) =>
  Object.entries(ledger.purchases)
    .map(([key, { label, price }]) => ({ key, label, price, whyNot: whyNoRefund(ledger, key) }))
    .reverse();
