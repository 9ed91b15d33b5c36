import * as check from "../check";
import { highestFirst } from "../numbers";
import type { Side } from "./side";

/** T14: the most actions that one roll divides among. */
export const MOST_DEEDS = 4;

/** One of the Simultaneous Actions. `extra` and `points` are as `pool` gives them. */
export interface Deed {
  extra?: number;
  /** The extra dice, as thrown. */
  faces?: readonly number[];
  points?: number;
}

/**
 * T14: a side for each deed. `placed` names the deed that each Core Die is on, or null while it is on none.
 * A deed that is short of dice loses its lowest.
 */
export function split(
  coreFaces: readonly number[],
  placed: readonly (number | null)[],
  deeds: readonly Deed[],
): Side[] {
  const { length } = check.faces("coreFaces", coreFaces);
  const lastDeed = check.list("deeds", deeds, check.object, 2, MOST_DEEDS).length - 1;
  check.list("placed", placed, (name, deed) => deed === null || check.whole(name, deed, 0, lastDeed), length, length);
  return deeds.map(({ extra = 0, faces = [], points = 0 }, deed) => {
    const name = `deeds[${deed}]`;
    const added = check.faces(`${name}.faces`, faces, Math.max(0, check.points(`${name}.extra`, extra)));
    const held = [...coreFaces.filter((_, die) => placed[die] === deed), ...added].sort((a, b) => b - a);
    return {
      faces: extra < 0 ? held.slice(0, extra) : held,
      points: check.points(`${name}.points`, points),
      criticals: false,
    };
  });
}

/** T15: whether a deed with this total happens at all in an action scene. */
export const acts = (total: number): boolean => check.total("total", total) > 0;

/** T15: the indexes of those who act, highest total first. A total of 0 or less is left out. */
export function order(totals: readonly number[]): number[] {
  const acting = check.list("totals", totals, check.total).filter(acts);
  return highestFirst(totals).slice(0, acting.length);
}
