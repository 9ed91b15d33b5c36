/** Advancement: buying a step or an Item with a counter, a log of it, and refunds. */
import { type Changes, createItem, write } from "../../platform/documents";
import { Refusal, t } from "../../platform/text";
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

const paying = (ledger: Ledger, currency: string, price: number) =>
  ledger.setting({ [currency]: ledger.counter(currency).value - price });

export function whyNotBuy(ledger: Ledger, { label, currency, price }: Order): string | undefined {
  const { value } = ledger.counter(currency);
  return value < price ? t("purchase.short", { label, price, value, name: ledger.parent.name }) : undefined;
}

/** The price and the log go first: if the Item then cannot be written, the purchase is taken off again. */
export async function buy(ledger: Ledger, order: Order): Promise<void> {
  const text = whyNotBuy(ledger, order);
  if (text) throw new Refusal("say", { text });
  const { label, currency, price, path = "", by = 1, rename, create } = order;
  const actor = ledger.parent;
  const item = actor.items.get(order.item ?? "");
  if (order.item && !item) throw new Refusal("why.gone", { name: label });
  const id = foundry.utils.randomID();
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
  const before = { [`bases.${currency}`]: ledger.bases[currency] ?? 0, [`purchases.${id}`]: undefined };
  await ledger.save(
    paying(ledger, currency, price),
    { [`purchases.${id}`]: entry },
    item ? {} : raising(actor, path, by),
  );
  try {
    if (create) await createItem(actor, { ...create, _id: id });
    else if (item) await (rename ? write(item, { name: rename }, "") : write(item, raising(item, path, by)));
  } catch (error) {
    await ledger.save(before);
    throw error;
  }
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
  const { currency, price, path, by, was, created } = bought;
  const item = ledger.parent.items.get(bought.item);
  const own = bought.item ? {} : raising(ledger.parent, path, -by);
  await ledger.save(paying(ledger, currency, -price), { [`purchases.${key}`]: undefined }, own);
  if (item)
    await (created ? item.delete() : was ? write(item, { name: was }, "") : write(item, raising(item, path, -by)));
}

/** The view of `kit/purchases`, newest first. */
export const purchaseLog = (ledger: Ledger) =>
  Object.entries(ledger.purchases)
    .map(([key, { label, price }]) => ({ key, label, price, whyNot: whyNoRefund(ledger, key) }))
    .reverse();
