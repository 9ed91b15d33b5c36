import { at, either } from "../chance";
import * as check from "../check";
import type { Odds } from "../contest";
import { sum, times } from "../numbers";
import { shortcut } from "./pool";
import { readSide, sway, terms, UNROLLED_PAIR, type Side, type Terms } from "./side";

/** A side before it is rolled. `dice` is the whole pool, before any shortcut. */
export interface Unrolled extends Terms {
  dice: number;
  /** Dice that are added to the total, and have no part in a critical or the shortcut (T24). */
  further?: number;
}

export interface OddsSettings {
  /** T22: the number of dice past which pairs go unrolled; 0 for never. */
  shortcut?: number;
}

/** One way for a roll to go (plainly, or as either critical), with the chance of each total from `lowest` up. */
interface Branch {
  chance: number;
  sway: number;
  lowest: number;
  chances: number[];
}

/** The chance of each sum of `dice` dice, from the lowest up. */
function sums(dice: number): number[] {
  const chances = new Array<number>(5 * dice + 1).fill(0);
  chances[0] = 1;
  for (let top = 5; top <= 5 * dice; top += 5) {
    // With one more die, each chance is the mean of six old ones: a difference of two running totals.
    // Only the rising half is worked out, and mirrored. On the falling half, subtraction would drown the tail.
    const middle = top >> 1;
    for (let index = 1; index <= middle; index++) chances[index] = at(chances, index) + at(chances, index - 1);
    for (let index = middle; index >= 0; index--) {
      chances[index] = chances[top - index] = (at(chances, index) - at(chances, index - 6)) / 6;
    }
  }
  return chances;
}

function branches(name: string, side: Unrolled | Side, settings: OddsSettings): Branch[] {
  const own = ownBranches(name, side, settings);
  if ("faces" in side || side.further === undefined) return own;
  const further = check.dice(`${name}.further`, side.further);
  const added = sums(further);
  return own.map((branch) => ({
    ...branch,
    lowest: branch.lowest + further,
    chances: times(branch.chances.length + added.length - 1, (index) =>
      sum(added.map((chance, more) => chance * at(branch.chances, index - more))),
    ),
  }));
}

function ownBranches(name: string, side: Unrolled | Side, settings: OddsSettings): Branch[] {
  const { points, kind, criticals } = terms(name, side);
  if ("faces" in side) {
    const { total, critical } = readSide(name, side);
    return [{ chance: 1, sway: sway(critical, kind), lowest: total, chances: [1] }];
  }
  const { rolled, pairs } = shortcut(
    check.dice(`${name}.dice`, side.dice),
    check.object("settings", settings).shortcut,
  );
  const lowest = rolled + points + UNROLLED_PAIR * pairs;
  const chances = sums(rolled);
  if (rolled < 2 || !criticals) return [{ chance: 1, sway: 0, lowest, chances }];
  // The lowest and highest sums are the criticals. Sums are symmetric, so one second roll serves for both.
  const allAlike = 6 ** -rolled;
  const again = chances.map((chance) => chance * allAlike);
  return [
    { chance: allAlike, sway: sway("failure", kind), lowest: lowest - 6 * rolled, chances: again },
    { chance: 1 - 2 * allAlike, sway: 0, lowest: lowest + 1, chances: chances.slice(1, -1) },
    { chance: allAlike, sway: sway("success", kind), lowest: lowest + 6 * rolled, chances: again },
  ];
}

/** The chance that both branches come up and the first wins. */
function beats(ours: Branch, theirs: Branch): number {
  if (ours.sway !== theirs.sway) return ours.sway > theirs.sway ? ours.chance * theirs.chance : 0;
  const lead = ours.lowest - theirs.lowest;
  let beaten = sum(theirs.chances.slice(0, Math.max(0, lead)));
  let won = 0;
  for (let index = 0; index < ours.chances.length; index++) {
    won += at(ours.chances, index) * beaten;
    beaten += at(theirs.chances, index + lead);
  }
  return won;
}

function ties(ours: Branch, theirs: Branch): number {
  if (ours.sway !== theirs.sway) return 0;
  const lead = ours.lowest - theirs.lowest;
  return ours.chances.reduce((tied, chance, index) => tied + chance * at(theirs.chances, index + lead), 0);
}

/** The actor's exact chances, criticals included. Either side may have been thrown already. */
export function odds(actor: Unrolled | Side, rival: Unrolled | Side, settings: OddsSettings = {}): Odds {
  const actors = branches("actor", actor, settings);
  const rivals = branches("rival", rival, settings);
  const overAll = (chance: typeof beats) =>
    either(actors.map((ours) => sum(rivals.map((theirs) => chance(ours, theirs)))));
  return { win: overAll(beats), tie: overAll(ties), lose: overAll((ours, theirs) => beats(theirs, ours)) };
}

/** Every total that a side can reach, lowest first, with its chance. */
export function totals(side: Unrolled | Side, settings: OddsSettings = {}): { total: number; chance: number }[] {
  // Further dice can bring a critical's totals among the plain ones.
  const byTotal = new Map<number, number>();
  for (const { lowest, chances } of branches("side", side, settings)) {
    chances.forEach((chance, index) => byTotal.set(lowest + index, (byTotal.get(lowest + index) ?? 0) + chance));
  }
  return [...byTotal].map(([total, chance]) => ({ total, chance }));
}
