/** Advancement: buying a step or an Item with a counter, a log of it, and refunds. */
import { type Changes, createItem, storedScore, updateDocument, updateSystem } from "../../foundry/documents";
import { Refusal, refuseIf } from "../../foundry/errors";
import { t } from "../../foundry/text";
import { slug } from "../actor-ref";
import type { BaseActorModel } from "../data/actor";
import type { CounterName } from "../names";
import type { Purchase } from "./receipt";
import { receiptUpdate } from "./updates";

export interface Order {
  label: string;
  currency: CounterName;
  price: number;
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
function scoreUpdate(document: Actor | Item, path: string, by: number): Changes {
  return path ? { [path]: storedScore(document, path) + by } : {};
}

/** Two users who buy the same step at once write the same entry, and so buy it once. */
function keyFor({ purchases }: BaseActorModel, { item = "", path }: Order): string {
  if (!path) return foundry.utils.randomID();
  const stem = `${item}_${slug(path)}_`;
  let n = 0;
  while (stem + n in purchases) n++;
  return stem + n;
}

/** Writes the actor first. If its Item then cannot be written, that is taken back. */
async function saveBoth(buyer: BaseActorModel, changes: Changes, saveItem: () => unknown): Promise<void> {
  const { system } = buyer.parent.toObject();
  const before = Object.keys(changes).map((path) => [path, foundry.utils.getProperty(system, path)]);
  await buyer.save(changes);
  try {
    await saveItem();
  } catch (error) {
    await buyer.save(Object.fromEntries(before));
    throw error;
  }
}

export function whyCannotBuy(buyer: BaseActorModel, { label, currency, price }: Order): string | undefined {
  const { value } = buyer.counter(currency);
  return value < price ? t("purchase.short", { label, price, value, name: buyer.parent.name }) : undefined;
}

/** The price is a receipt under the key of the log's entry, so that two purchases at once are both paid for. */
export async function buy(buyer: BaseActorModel, order: Order): Promise<void> {
  refuseIf(whyCannotBuy(buyer, order));
  const { label, currency, price, path = "", by = 1, rename, create } = order;
  const actor = buyer.parent;
  const item = actor.items.get(order.item ?? "");
  if (order.item && !item) throw new Refusal("why.gone", { name: label });
  const key = keyFor(buyer, order);
  const was = rename ? (item?.name ?? "") : "";
  const itemId = create ? key : (item?.id ?? "");
  const entry: Purchase = { label, currency, price, item: itemId, created: !!create, path, by, was };
  const changes = {
    ...receiptUpdate(buyer, { [key]: { label, changes: { [currency]: -price } } }),
    [`purchases.${key}`]: entry,
    ...(!item && scoreUpdate(actor, path, by)),
  };
  await saveBoth(buyer, changes, () => {
    if (create) return createItem(actor, { ...create, _id: key });
    if (!item) return undefined;
    return rename ? updateDocument(item, { name: rename }) : updateSystem(item, scoreUpdate(item, path, by));
  });
}

/** A later step was priced on this one, so it has to go first. */
function whyCannotRefund({ purchases }: BaseActorModel, key: string): string | undefined {
  const own = purchases[key];
  const later = Object.values(purchases).slice(Object.keys(purchases).indexOf(key) + 1);
  const isBuiltOn = later.some(({ item, path }) => item === own?.item && (own.created || path === own.path));
  return isBuiltOn ? t("purchase.later") : undefined;
}

export async function refund(buyer: BaseActorModel, key: string): Promise<void> {
  const bought = buyer.purchases[key];
  if (!bought || whyCannotRefund(buyer, key)) return;
  const { label, currency, price, path, by, was, created } = bought;
  const item = buyer.parent.items.get(bought.item);
  // A rest may have folded the price into the base since.
  const repaid =
    key in buyer.receipts ? { [key]: undefined } : { [`${key}Back`]: { label, changes: { [currency]: price } } };
  const changes = {
    ...receiptUpdate(buyer, repaid),
    [`purchases.${key}`]: undefined,
    ...(!bought.item && scoreUpdate(buyer.parent, path, -by)),
  };
  await saveBoth(buyer, changes, () => {
    if (!item) return undefined;
    if (created) return item.delete();
    return was ? updateDocument(item, { name: was }) : updateSystem(item, scoreUpdate(item, path, -by));
  });
}

/** The context of `core/applications/purchases`, newest first. */
export const purchaseLog = (buyer: BaseActorModel) =>
  Object.entries(buyer.purchases)
    .map(([key, { label, price }]) => ({ key, label, price, whyNot: whyCannotRefund(buyer, key) }))
    .reverse();
