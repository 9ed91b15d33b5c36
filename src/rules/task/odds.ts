import { either } from "../chance";
import * as check from "../check";
import type { Odds } from "../contest";
import { sum } from "../numbers";
import { shortcut } from "./pool";
import { sway, terms, UNROLLED_PAIR, type Terms } from "./side";

/** A side before it is rolled. `dice` is the whole pool, before any shortcut. */
export interface Unrolled extends Terms {
  dice: number;
}

export interface OddsSettings {
  /** T22: the number of dice past which pairs go unrolled; 0 for never. */
  shortcut?: number;
}

/** One way for a roll to go (plainly, or as either critical), with the chance of each total from `lowest` up. */
interface Branch {
  sway: number;
  lowest: number;
  chances: Float64Array;
}

/** The chance of each sum of `dice` dice, from the lowest up. */
function sums(dice: number): Float64Array {
  const chances = new Float64Array(5 * dice + 1);
  chances[0] = 1;
  for (let die = 1; die <= dice; die++) {
    // Going down lets one array serve. A running window would be quicker, but its subtractions drown the tails.
    for (let index = 5 * die; index >= 0; index--) {
      let chance = 0;
      for (let from = Math.max(0, index - 5); from <= index; from++) chance += chances[from] ?? 0;
      chances[index] = chance / 6;
    }
  }
  return chances;
}

function branches(name: string, side: Unrolled, settings: OddsSettings): Branch[] {
  const { points, kind, criticals } = terms(name, side);
  const { rolled, pairs } = shortcut(
    check.dice(`${name}.dice`, side.dice),
    check.object("settings", settings).shortcut,
  );
  const lowest = rolled + points + UNROLLED_PAIR * pairs;
  const chances = sums(rolled);
  if (rolled < 2 || !criticals) return [{ sway: 0, lowest, chances }];
  // The lowest and highest sums are the criticals. Sums are symmetric, so one second roll serves for both.
  const allAlike = 6 ** -rolled;
  const again = chances.map((chance) => chance * allAlike);
  return [
    { sway: sway("failure", kind), lowest: lowest - 6 * rolled, chances: again },
    { sway: 0, lowest: lowest + 1, chances: chances.subarray(1, -1) },
    { sway: sway("success", kind), lowest: lowest + 6 * rolled, chances: again },
  ];
}

/** The chance that both branches come up and the first wins. */
function beats(ours: Branch, theirs: Branch): number {
  if (ours.sway < theirs.sway) return 0;
  const lead = ours.sway > theirs.sway ? Infinity : ours.lowest - theirs.lowest;
  let beaten = 0;
  let next = 0;
  return ours.chances.reduce((won, chance, index) => {
    while (next < Math.min(index + lead, theirs.chances.length)) beaten += theirs.chances[next++] ?? 0;
    return won + chance * beaten;
  }, 0);
}

function ties(ours: Branch, theirs: Branch): number {
  if (ours.sway !== theirs.sway) return 0;
  const lead = ours.lowest - theirs.lowest;
  return ours.chances.reduce((tied, chance, index) => tied + chance * (theirs.chances[index + lead] ?? 0), 0);
}

/** The actor's exact chances, criticals included. */
export function odds(actor: Unrolled, rival: Unrolled, settings: OddsSettings = {}): Odds {
  const actors = branches("actor", actor, settings);
  const rivals = branches("rival", rival, settings);
  const overAll = (chance: typeof beats) =>
    either(actors.map((ours) => sum(rivals.map((theirs) => chance(ours, theirs)))));
  return { win: overAll(beats), tie: overAll(ties), lose: overAll((ours, theirs) => beats(theirs, ours)) };
}

/** Every total that a side can reach, lowest first, with its chance. */
export function totals(side: Unrolled, settings: OddsSettings = {}): { total: number; chance: number }[] {
  // Branches never overlap: a critical starts from the lowest or highest sum, and moves away from the rest.
  return branches("side", side, settings).flatMap(({ lowest, chances }) =>
    Array.from(chances, (chance, index) => ({ total: lowest + index, chance })),
  );
}
