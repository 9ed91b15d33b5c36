import { either, hits } from "../chance";
import * as check from "../check";
import type { Odds } from "../contest";
import { times } from "../numbers";
import { connects, lead } from "./conflict";
import { CALLED_SHOT_NUDGES, checkDifficulty, margin } from "./outcome";
import { checkPool, FEWEST_DICE, handful, type Settings } from "./pool";
import { checkThrow, nudgesFrom, type Throw } from "./read";

type Possible = Throw & { chance: number };

/** The ways for dice to land on `singles` faces that may each show once, and `free` faces that may repeat. */
function ways(dice: number, singles: number, free: number): number {
  return singles && dice ? ways(dice, singles - 1, free) + dice * ways(dice - 1, singles - 1, free) : free ** dice;
}

/** Every throw that a pool can make: at most 66, since only the Result and the sixes matter. */
function throws(pool: number, settings?: Settings): Possible[] {
  const { dice, freeNudges, shortfall } = handful(pool, settings);
  return hits(dice, 1 / 6).flatMap((chance, sixes) => {
    const others = dice - sixes;
    // The Result is at most some face when no face above that one shows twice.
    const atMost = (result: number) => (result < 0 ? 0 : ways(others, 5 - result, result));
    return times(6, (result) => ({
      result,
      nudges: nudgesFrom(sixes + freeNudges, settings),
      shortfall,
      chance: (chance * (atMost(result) - atMost(result - 1))) / 5 ** others,
    })).filter((possible) => possible.chance > 0);
  });
}

const forRival = (settings?: Settings): Settings => ({ ...settings, bonusNudges: 0 });

/** The chance of whatever `given` measures, as a chance or a yes or no, over all these throws. */
const over = (possible: Possible[], given: (roll: Throw) => number | boolean) =>
  either(possible.map((roll) => roll.chance * Number(given(roll))));

/** D8: the chance of a success with at least `nudges` nudges. */
export function odds(attempt: { pool: number; difficulty: number; nudges?: number }, settings?: Settings): number {
  const { pool, difficulty, nudges = 0 } = check.object("attempt", attempt);
  checkDifficulty(difficulty);
  check.count("nudges", nudges);
  return over(throws(pool, settings), (roll) => margin(roll, difficulty) >= 0 && roll.nudges >= nudges);
}

function oddsBetween(actors: Possible[], rivals: Possible[]): Odds {
  const chanceOf = (sign: number) =>
    over(actors, (actor) => over(rivals, (rival) => Math.sign(lead(actor, rival)) === sign));
  return { win: chanceOf(1), tie: chanceOf(0), lose: chanceOf(-1) };
}

/** D9 */
export function contestOdds(pool: number, rivalPool: number, settings?: Settings): Odds {
  return oddsBetween(throws(pool, settings), throws(checkPool("rivalPool", rivalPool), forRival(settings)));
}

/** D9: the odds of a pool against a rival whose dice are already down. */
export function answerOdds(pool: number, rival: Throw, settings?: Settings): Odds {
  return oddsBetween(throws(pool, settings), [{ ...checkThrow("rival", rival), chance: 1 }]);
}

export interface Attack {
  pool: number;
  /** The dice that the target defends with; 0 is undefended. */
  defence?: number;
  called?: boolean;
}

/** D9, D10, D12: the chance that an attack lands. */
export function attackOdds(attack: Attack, settings?: Settings): number {
  const { pool, defence = 0, called = false } = check.object("attack", attack);
  const needed = check.flag("called", called) ? CALLED_SHOT_NUDGES : 0;
  const defences = check.dice("defence", defence) ? throws(defence, forRival(settings)) : null;
  return over(
    throws(pool, settings).filter(({ nudges }) => nudges >= needed),
    (roll) => (defences ? over(defences, (against) => connects(roll, against)) : connects(roll, null)),
  );
}

export interface Split {
  /** Null for "defend only". */
  rolled: number | null;
  held: number;
  hit: number;
  /** The chance that the held dice stop an attack of `incoming` dice. */
  stop: number;
}

/** D10: every way to divide a pool, from holding it all to rolling it all. */
export function splitOdds(attack: Attack & { incoming: number }, settings?: Settings): Split[] {
  const pool = checkPool("pool", check.object("attack", attack).pool);
  const incoming = checkPool("incoming", attack.incoming);
  // A pool too small to divide can still be rolled whole, with its shortfall.
  const fewest = Math.min(FEWEST_DICE, pool);
  return [null, ...times(pool - fewest + 1, (more) => fewest + more)].map((rolled) => {
    const held = Math.max(0, pool - (rolled ?? 0));
    return {
      rolled,
      held,
      hit: rolled === null ? 0 : attackOdds({ ...attack, pool: rolled }, settings),
      stop: 1 - attackOdds({ pool: incoming, defence: held }, forRival(settings)),
    };
  });
}
