/** What is on its way to whom. A parcel is a gift, or loot. */

import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/text";
import { nameOf, refTo } from "../actor-ref";
import { BaseActorModel } from "../data/actor";
import type { Gift } from "../data/gift";

export interface Parcel extends Gift {
  id: string;
}

export function takingOf({ id }: Parcel, actor: Actor) {
  const taking = BaseActorModel.of(actor)?.takings[id];
  return taking?.by === actor.uuid ? taking : undefined;
}

/** Everyone who has a hand on it, or has taken it. Loot can go to any world actor. */
export function takersOf(parcel: Parcel): Actor[] {
  const candidates = [actorAt(parcel.from), ...(parcel.to ? [actorAt(parcel.to)] : game.actors)];
  return [...new Set(candidates)].filter((actor) => !!actor).filter((actor) => takingOf(parcel, actor));
}

export const takerOf = (parcel: Parcel): Actor | undefined =>
  takersOf(parcel).find((actor) => takingOf(parcel, actor)?.done);

/** Whether the giver was cut off before the Item had left their sheet. */
export const isUnfinished = (parcel: Parcel): boolean =>
  !!actorAt(parcel.from)?.items.has(parcel.item) && !takersOf(parcel).length;

export function giftsOf(giver: Actor): Parcel[] {
  const gifts = Object.entries(BaseActorModel.of(giver)?.gifts ?? {}).map(([id, gift]) => ({ id, ...gift }));
  return gifts.filter(({ from, contents }) => from === giver.uuid && contents);
}

/** What an actor has given, and no one has taken yet. */
export const parcelsFrom = (giver: Actor): Parcel[] => giftsOf(giver).filter((parcel) => !takerOf(parcel));

export const parcelsFor = (receiver: Actor): Parcel[] =>
  game.actors.contents.flatMap(parcelsFrom).filter((parcel) => parcel.to === receiver.uuid && !isUnfinished(parcel));

export function nameAt(uuid: string): string {
  const actor = actorAt(uuid);
  return actor ? nameOf(refTo(actor)) : t("someone");
}

export const offerInWords = ({ from, name }: Parcel): string => t("give.offered", { name: nameAt(from), item: name });

/** The gifts that this tab is at work on, which need no one to finish them. */
export const inHand = new Set<string>();

export const unfinishedGifts = (giver: Actor): { key: string; label: string }[] =>
  parcelsFrom(giver)
    .filter((parcel) => isUnfinished(parcel) && !inHand.has(parcel.id))
    .map(({ id, name }) => ({ key: id, label: t("give.cut", { item: name }) }));

function givenInWords(parcel: Parcel): string {
  const { name: item, to } = parcel;
  if (isUnfinished(parcel)) return t("give.cut", { item });
  return to ? t("give.waits", { item, name: nameAt(to) }) : t("give.isLoot", { item });
}

/** For the head of a sheet. */
export function parcelLines(actor: Actor) {
  const incoming = parcelsFor(actor).map((parcel) => ({
    id: parcel.id,
    words: offerInWords(parcel),
    verb: t("give.take"),
  }));
  const outgoing = parcelsFrom(actor).map((parcel) => ({
    id: parcel.id,
    words: givenInWords(parcel),
    verb: t("give.takeBack"),
    isUnfinished: isUnfinished(parcel),
  }));
  return [...incoming, ...outgoing].filter(({ id }) => !inHand.has(id));
}
