/**
 * Moves an Item between actors whom different users may own. Each writes only their own actor, and each step can be
 * taken again, so a lost connection neither loses the Item nor doubles it.
 */

import { actorAt, type Changes, createItem, messageAt, updateSystem } from "../../foundry/documents";
import { Refusal, refuseIf } from "../../foundry/errors";
import { t } from "../../foundry/text";
import { knownActors } from "../actors";
import { BaseActorModel, isCharacterOf } from "../data/actor";
import type { Contents } from "../data/gift";
import { BaseItemModel } from "../data/item";
import { counterUpdate } from "../ledger/updates";
import {
  giftsOf,
  inHand,
  isUnfinished,
  nameAt,
  type Parcel,
  parcelsFrom,
  takerOf,
  takersOf,
  takingOf,
} from "./parcels";

function systemOf(actor: Actor): BaseActorModel {
  const system = BaseActorModel.of(actorAt(actor.uuid));
  if (!system) throw new Refusal("why.gone", { name: actor.name });
  return system;
}

/** Its uses and the like go with it, so that passing it to and fro refills nothing. */
export function contentsOf(item: Item): string {
  const owner = BaseActorModel.of(item.actor);
  const id = item.id ?? "";
  const counters: Contents["counters"] = {};
  for (const name of Object.keys(owner?.counters ?? {}).filter((each) => each.endsWith(id))) {
    if (owner?.hasCounter(name)) counters[name.slice(0, -id.length)] = owner.counter(name).value;
  }
  return JSON.stringify({ source: { ...item.toObject(), folder: null }, counters } satisfies Contents);
}

export function whyCannotCarry(item: Item, actor: Actor): string | undefined {
  const ruleSet = item.system instanceof BaseItemModel ? item.system.metadata.ruleSet : undefined;
  return isCharacterOf(ruleSet)(actor) ? undefined : t("give.cannotCarry", { name: actor.name, item: item.name });
}

function whyCannotPartWith(item: Item, giver: BaseActorModel): string | undefined {
  const held = giver.parent.items.get(item.id ?? "")?.system;
  if (!(held instanceof BaseItemModel) || !held.isAtHand) return t("give.notAtHand", { item: item.name });
  const isBeingBought = Object.values(giver.purchases).some((each) => each.unfinished && each.item === item.id);
  const isBeingGiven = parcelsFrom(giver.parent).some((parcel) => parcel.item === item.id);
  return isBeingBought || isBeingGiven ? t("purchase.finishFirst") : undefined;
}

/** Takes the Item off the giver's sheet, if it is still there. */
export async function finishGift(giver: Actor, id: string): Promise<void> {
  const parcel = parcelsFrom(giver).find((each) => each.id === id);
  if (parcel && isUnfinished(parcel)) await giver.items.get(parcel.item)?.delete();
}

/** Puts an owned Item in a parcel. With no one to give it `to`, it is loot. The same id gives the same parcel. */
async function pack(item: Item, giver: Actor, id: string, to: string): Promise<void> {
  const system = systemOf(giver);
  if (!(id in system.gifts)) {
    refuseIf(whyCannotPartWith(item, system));
    const taken = giftsOf(giver).filter(takerOf);
    const emptied: Changes = Object.fromEntries(taken.map((parcel) => [`gifts.${parcel.id}.contents`, ""]));
    const gift = { from: giver.uuid, to, item: item.id, name: item.name, contents: contentsOf(item) };
    await system.save(emptied, { [`gifts.${id}`]: gift });
  }
  await finishGift(giver, id);
}

/** Whoever owns both ends has no one to wait for. */
export async function give(item: Item, receiver: Actor | undefined, id = foundry.utils.randomID()): Promise<void> {
  const giver = item.actor;
  if (!giver || giver === receiver) return;
  refuseIf(receiver && whyCannotCarry(item, receiver));
  inHand.add(id);
  try {
    await pack(item, giver, id, receiver?.uuid ?? "");
    const parcel = parcelsFrom(giver).find((each) => each.id === id);
    if (parcel && receiver?.isOwner) await take(parcel, receiver);
  } finally {
    inHand.delete(id);
    for (const actor of [giver, receiver]) actor?.render();
  }
}

function whyNotFree(parcel: Parcel, actor: Actor): string | undefined {
  const rival = takersOf(parcel).find((each) => each !== actor);
  return rival && t("give.gone", { name: nameAt(rival.uuid), item: parcel.name });
}

/**
 * An actor first puts its hand on the parcel, and only then looks for other hands. Every client hears writes in one
 * order, so of two who reach at once, at least one sees the other and lets go.
 */
async function reachFor(parcel: Parcel, actor: Actor): Promise<void> {
  const path = `takings.${parcel.id}`;
  if (!takingOf(parcel, actor)) {
    refuseIf(whyNotFree(parcel, actor));
    await systemOf(actor).save({ [path]: { by: actor.uuid, done: false } });
  }
  const reason = whyNotFree(parcel, actor);
  if (reason) await systemOf(actor).save({ [path]: undefined });
  refuseIf(reason);
}

/** Also takes a gift back, under the id that it had. */
export async function take(parcel: Parcel, actor: Actor): Promise<void> {
  if (takingOf(parcel, actor)?.done) return;
  const itemId = actor.uuid === parcel.from ? parcel.item : parcel.id;
  const { source, counters }: Contents = JSON.parse(parcel.contents);
  if (!actor.items.has(itemId)) {
    await reachFor(parcel, actor);
    const created = await createItem(actor, { ...source, _id: itemId });
    if (!created) return systemOf(actor).save({ [`takings.${parcel.id}`]: undefined });
  }
  const system = systemOf(actor);
  const values = Object.entries(counters).map(([stem, value]) => [stem + itemId, value]);
  await system.save(counterUpdate(system, Object.fromEntries(values)), {
    [`takings.${parcel.id}`]: { by: actor.uuid, done: true },
    ...(actor.uuid === parcel.from && { [`gifts.${parcel.id}`]: undefined }),
  });
  await emptyAtGiver(parcel);
}

/** From then on, nothing depends on the taker's note of it. A giver whom this user does not own sees to it later. */
async function emptyAtGiver({ id, from }: Pick<Parcel, "id" | "from">): Promise<void> {
  const giver = BaseActorModel.of(from);
  if (giver?.parent.isOwner && giver.gifts[id]?.contents) await giver.save({ [`gifts.${id}.contents`]: "" });
}

/** For an actor that is being deleted: what it has taken must not come free again, nor what it has given be lost. */
export async function settleParcels(actor: Actor): Promise<void> {
  const taken = Object.entries(BaseActorModel.of(actor)?.takings ?? {}).filter(
    ([, { by, done }]) => done && by === actor.uuid,
  );
  const waiting = parcelsFrom(actor).filter((parcel) => !actor.items.has(parcel.item));
  for (const [id] of taken) {
    const loot = messageAt(id);
    if (loot?.isOwner) await updateSystem(loot, { "gift.contents": "" });
    for (const { uuid } of knownActors(() => true)) await emptyAtGiver({ id, from: uuid });
  }
  for (const parcel of waiting) {
    const receiver = actorAt(parcel.to);
    if (receiver?.isOwner) await take(parcel, receiver);
  }
}
