/** Tap a die, then tap where it goes. A placement gives each die the index of its place, or `LOOSE`. */
import { int, list } from "../../foundry/fields";
import { t } from "../../foundry/text";
import { LIMITS } from "../../rules/limits";
import type { BaseCardModel } from "../data/card";

export const LOOSE = -1;

export const placementField = () => list(int(LOOSE, LIMITS.outcomes - 1, LOOSE));

/** The dice that this user has picked up, by card. They are not saved, and all copies of a card share them. */
const hands = new Map<string, Set<number>>();

export const diceInHand = ({ id }: BaseCardModel): number[] => [...(hands.get(id) ?? [])];

export const emptyHand = ({ id }: BaseCardModel): void => void hands.delete(id);

/** Picks a die up or puts it down. Unless `several`, picking one up puts the others down. */
export function toggleInHand(card: BaseCardModel, die: number, { several = false } = {}): void {
  const hand = new Set(diceInHand(card).filter((other) => several || other === die));
  if (!hand.delete(die)) hand.add(die);
  if (hand.size) hands.set(card.id, hand);
  else emptyHand(card);
}

/** Gives the placement with the dice in hand moved to a place. If it takes `onlyOne`, the die there swaps with the newcomer. */
export function placeHand(card: BaseCardModel, places: number[], target: number, { onlyOne = false } = {}): number[] {
  const moved = diceInHand(card);
  emptyHand(card);
  const vacated = places[moved[0] ?? LOOSE] ?? LOOSE;
  return places.map((place, die) => {
    if (moved.includes(die)) return target;
    return onlyOne && place === target ? vacated : place;
  });
}

/** The context of `core/dice/tray`. `notes` says where each die is, in words. */
export function trayContext(card: BaseCardModel, faces: number[], notes: (string | undefined)[] = []) {
  const hand = diceInHand(card);
  return faces.map((face, index) => ({
    face,
    index,
    held: hand.includes(index),
    placed: !!notes[index],
    label: [t("die", { face }), notes[index]].filter(Boolean).join(", "),
  }));
}
