/**
 * Advancement: buying a step or an Item with a counter, a log of it, and refunds. Foundry cannot write an actor and its
 * Item as one, so the log's entry first notes what the Item is to become. Whoever finds that note can finish the job.
 */
import { type Changes, createItem, storedScore, updateDocument } from "../../foundry/documents";
import { Refusal, refuseIf } from "../../foundry/errors";
import { isGM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { slug } from "../actor-ref";
import { tellGM } from "../chat/lines";
import { BaseActorModel } from "../data/actor";
import type { CounterName } from "../names";
import { nextOrder } from "./order";
import type { Purchase } from "./receipt";
import { receiptUpdate } from "./updates";

export interface Order {
  label: string;
  currency: CounterName;
  price: number;
  /** From a dialog, so that submitting it again buys nothing more. A new Item takes this id. */
  id?: string;
  /** The id of the Item to change. Without it, `path` is the actor's own. */
  item?: string;
  /** A score under `system`, to raise by `by` (1 if not given). */
  path?: string;
  by?: number;
  /** Whether dice decided `by`. */
  thrown?: boolean;
  /** Other changes to `item`, by their whole paths. */
  edit?: Changes;
  /** The source of a new Item. */
  create?: object;
}

/** From the stored score, so that no Active Effect is bought along with the step. */
function scoreUpdate(document: Actor | Item, path: string, by: number): Changes {
  return path ? { [path]: storedScore(document, path) + by } : {};
}

/** Two users who buy the same step at once write the same entry, and so buy it once. */
function keyFor({ purchases }: BaseActorModel, { id, item = "", path }: Order): string {
  if (!path) return id ?? foundry.utils.randomID();
  const stem = `${item}_${slug(path)}_`;
  let n = 0;
  while (stem + n in purchases) n++;
  return stem + n;
}

/** Gives the price back, and strikes the entry from the log. */
function repaymentUpdate(buyer: BaseActorModel, key: string, { label, currency, price }: Purchase): Changes {
  // In a world of format 1, a rest may have folded the price into the base.
  const repaid =
    key in buyer.receipts ? { [key]: undefined } : { [`${key}Back`]: { label, changes: { [currency]: price } } };
  return { ...receiptUpdate(buyer, repaid), [`purchases.${key}`]: undefined };
}

/** Doing this twice changes nothing, since the note holds values and not steps. */
async function writeItem(actor: Actor, { item: id, created, unfinished }: Purchase): Promise<void> {
  if (!unfinished) return;
  const item = actor.items.get(id);
  const data = JSON.parse(unfinished.item);
  if (!created) await (item && updateDocument(item, data));
  else if (unfinished.refund) await item?.delete();
  else if (!item) await createItem(actor, { ...data, _id: id });
}

/** Does what is left of a purchase or a refund, if anything is. */
export async function finishPurchase(actor: Actor, key: string): Promise<void> {
  const entryNow = () => BaseActorModel.of(actor)?.purchases[key];
  const begun = entryNow();
  if (!begun?.unfinished) return;
  await writeItem(actor, begun);
  const buyer = BaseActorModel.of(actor);
  const entry = entryNow();
  if (!buyer || !entry?.unfinished) return;
  await buyer.save(
    entry.unfinished.refund ? repaymentUpdate(buyer, key, entry) : { [`purchases.${key}.unfinished`]: null },
  );
}

/** The entries that this tab is at work on, which need no one to finish them. */
const inHand = new Set<string>();

async function beginAndFinish(buyer: BaseActorModel, key: string, changes: Changes): Promise<void> {
  const actor = buyer.parent;
  inHand.add(actor.uuid + key);
  try {
    await buyer.save(changes);
    await finishPurchase(actor, key);
  } finally {
    inHand.delete(actor.uuid + key);
    actor.render();
  }
}

/** The purchases and refunds that were cut off. */
export function unfinishedPurchases({ parent, purchases }: BaseActorModel): { key: string; label: string }[] {
  return Object.entries(purchases)
    .filter(([key, { unfinished }]) => unfinished && !inHand.has(parent.uuid + key))
    .map(([key, { label, unfinished }]) => ({
      key,
      label: t(unfinished?.refund ? "purchase.cutRefund" : "purchase.cut", { label }),
    }));
}

/** An Item's score is not to be trusted until what was begun on it is done. */
function whyItemIsUnsettled({ purchases }: BaseActorModel, itemId: string | undefined): string | undefined {
  const isUnsettled = Object.values(purchases).some(({ item, unfinished }) => unfinished && item === itemId);
  return isUnsettled ? t("purchase.finishFirst") : undefined;
}

export function whyCannotBuy(buyer: BaseActorModel, { label, currency, price, item }: Order): string | undefined {
  const { value } = buyer.counter(currency);
  const isShort = value < price;
  return (
    whyItemIsUnsettled(buyer, item) ??
    (isShort ? t("purchase.short", { label, price, value, name: buyer.parent.name }) : undefined)
  );
}

function entryFor(key: string, item: Item | undefined, order: Order): Omit<Purchase, "order"> {
  const { label, currency, price, path = "", by = 1, thrown = false, edit, create } = order;
  const step = item && path ? { [`system.${path}`]: storedScore(item, path) + by } : undefined;
  const itemData = create ?? edit ?? step;
  const before = Object.keys(edit ?? {}).map((each) => [each, foundry.utils.getProperty(item?._source ?? {}, each)]);
  return {
    label,
    currency,
    price,
    item: create ? key : (item?.id ?? ""),
    created: !!create,
    path,
    by,
    thrown,
    was: "",
    restores: edit ? JSON.stringify(Object.fromEntries(before)) : "",
    unfinished: itemData ? { refund: false, item: JSON.stringify(itemData) } : null,
  };
}

/** The price is a receipt under the key of the log's entry, so that two purchases at once are both paid for. */
export async function buy(buyer: BaseActorModel, order: Order): Promise<void> {
  const actor = buyer.parent;
  const key = keyFor(buyer, order);
  if (key in buyer.purchases) return finishPurchase(actor, key);
  refuseIf(whyCannotBuy(buyer, order));
  const item = actor.items.get(order.item ?? "");
  if (order.item && !item) throw new Refusal("why.gone", { name: order.label });
  const entry = entryFor(key, item, order);
  await beginAndFinish(buyer, key, {
    ...receiptUpdate(buyer, { [key]: { label: order.label, changes: { [order.currency]: -order.price } } }),
    [`purchases.${key}`]: { ...entry, order: nextOrder(buyer.purchases) },
    ...(!item && scoreUpdate(actor, entry.path, entry.by)),
  });
  await tellGM(actor, t("told.bought", { label: order.label, price: order.price }));
}

/** A later step was priced on this one, so it has to go first. And a refund would buy a fresh throw. */
export function whyCannotRefund(buyer: BaseActorModel, key: string): string | undefined {
  const { purchases } = buyer;
  const own = purchases[key];
  if (own?.unfinished?.refund) return undefined;
  if (own && buyer.hasGivenAway(own.item)) return t("give.givenAway");
  const later = Object.values(purchases).slice(Object.keys(purchases).indexOf(key) + 1);
  const isBuiltOn = later.some(({ item, path }) => item === own?.item && (own.created || path === own.path));
  if (isBuiltOn) return t("purchase.later");
  return own?.thrown && !isGM() ? t("purchase.thrown") : whyItemIsUnsettled(buyer, own?.item);
}

/** How much of a refund its counter has no room for. */
export function refundOverflow(buyer: BaseActorModel, key: string): number {
  const { currency = "", price = 0 } = buyer.purchases[key] ?? {};
  if (!buyer.hasCounter(currency)) return 0;
  const { value, max } = buyer.counter(currency);
  return Math.max(0, value + price - max);
}

function itemAsBefore(item: Item, { path, by, was, restores }: Purchase): Changes {
  if (path) return { [`system.${path}`]: storedScore(item, path) - by };
  return was ? { name: was } : JSON.parse(restores || "{}");
}

export async function refund(buyer: BaseActorModel, key: string): Promise<void> {
  const bought = buyer.purchases[key];
  if (!bought) return;
  if (bought.unfinished?.refund) return finishPurchase(buyer.parent, key);
  refuseIf(whyCannotRefund(buyer, key));
  const item = buyer.parent.items.get(bought.item);
  if (!item) {
    const ownScore = bought.item ? {} : scoreUpdate(buyer.parent, bought.path, -bought.by);
    await buyer.save(repaymentUpdate(buyer, key, bought), ownScore);
  } else {
    const unfinished = { refund: true, item: JSON.stringify(itemAsBefore(item, bought)) };
    await beginAndFinish(buyer, key, { [`purchases.${key}.unfinished`]: unfinished });
  }
  await tellGM(buyer.parent, t("told.refunded", { label: bought.label, price: bought.price }));
}

/** The context of `core/applications/purchases`, newest first. */
export const purchaseLog = (buyer: BaseActorModel) =>
  Object.entries(buyer.purchases)
    .map(([key, { label, price }]) => ({ key, label, price, whyNot: whyCannotRefund(buyer, key) }))
    .reverse();
