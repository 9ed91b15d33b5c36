/** Tap a die, then tap where it goes. A placement gives each die the index of its place, or `LOOSE`. */
import { int, list } from "../../platform/fields";
import { t } from "../../platform/text";
import { LIMITS } from "../../rules/limits";
import type { Card } from "./card";

export const LOOSE = -1;

export const placement = () => list(int(LOOSE, LIMITS.outcomes - 1, LOOSE));

/** The dice that this user has picked up, by card. They are not saved, and all copies of a card share them. */
const hands = new Map<string, Set<number>>();

export const held = ({ id }: Card): number[] => [...(hands.get(id) ?? [])];

export const letGo = ({ id }: Card): void => void hands.delete(id);

/** Picks a die up or puts it down. Unless `several`, picking one up puts the others down. */
export function hold(card: Card, die: number, several = false): void {
  const hand = new Set(held(card).filter((other) => several || other === die));
  if (!hand.delete(die)) hand.add(die);
  if (hand.size) hands.set(card.id, hand);
  else letGo(card);
}

/** Moves the held dice to a place. If a place takes only one die, the one there swaps with the newcomer. */
export function place(card: Card, places: number[], target: number, onlyOne: boolean): number[] {
  const dice = held(card);
  letGo(card);
  const vacated = places[dice[0] ?? LOOSE] ?? LOOSE;
  return places.map((at, die) => (dice.includes(die) ? target : onlyOne && at === target ? vacated : at));
}

/** The view of `kit/tray`. `notes` says where each die is, in words. */
export function tray(card: Card, faces: number[], notes: (string | undefined)[] = []) {
  const hand = held(card);
  return faces.map((face, index) => ({
    face,
    index,
    held: hand.includes(index),
    placed: !!notes[index],
    label: [t("die", { face }), notes[index]].filter(Boolean).join(", "),
  }));
}
