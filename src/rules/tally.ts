// The score of a rehearsal, and what may be concluded from it.
import * as check from "./check";
import { LIMITS } from "./limits";
import { times } from "./numbers";

/** Sums over the fights played, so that two tallies of the same fight can be added. */
export interface Tally {
  fights: number;
  wins: number;
  losses: number;
  rounds: number;
  roundsSquared: number;
  attacks: number;
  /** For each hero: the fights in which they fell. */
  falls: number[];
}

function checkTally(name: string, tally: Tally): Tally {
  const count = (key: string, value: unknown, min = 0) =>
    check.whole(`${name}.${key}`, value, min, Number.MAX_SAFE_INTEGER);
  const { fights, falls } = check.object(name, tally);
  count("fights", fights, 1);
  for (const key of ["rounds", "roundsSquared", "attacks"] as const) count(key, tally[key]);
  for (const key of ["wins", "losses"] as const) check.whole(`${name}.${key}`, tally[key], 0, fights);
  check.list(`${name}.falls`, falls, (each, value) => check.whole(each, value, 0, fights), 1, LIMITS.dice);
  return tally;
}

export function add(a: Tally, b: Tally): Tally {
  const heroes = checkTally("a", a).falls.length;
  check.whole("b.falls.length", checkTally("b", b).falls.length, heroes, heroes);
  return {
    fights: a.fights + b.fights,
    wins: a.wins + b.wins,
    losses: a.losses + b.losses,
    rounds: a.rounds + b.rounds,
    roundsSquared: a.roundsSquared + b.roundsSquared,
    attacks: a.attacks + b.attacks,
    falls: times(heroes, (index) => (a.falls[index] ?? 0) + (b.falls[index] ?? 0)),
  };
}

/** The true value lies within `margin` of `value` about 19 times in 20. */
export interface Estimated {
  value: number;
  margin: number;
}

export interface Estimate {
  win: Estimated;
  undecided: Estimated;
  rounds: Estimated;
  falls: Estimated[];
}

const Z_95 = 1.96;

/** The far end of Wilson's interval, which claims no certainty when every fight went one way. */
function share(count: number, of: number): Estimated {
  const value = count / of;
  const widening = Z_95 ** 2 / of;
  const centre = (value + widening / 2) / (1 + widening);
  const half = (Z_95 * Math.sqrt((value * (1 - value) + widening / 4) / of)) / (1 + widening);
  return { value, margin: Math.abs(centre - value) + half };
}

export function estimate(tally: Tally): Estimate {
  const { fights, wins, losses, rounds, roundsSquared, falls } = checkTally("tally", tally);
  const mean = rounds / fights;
  const variance = Math.max(0, roundsSquared / fights - mean ** 2);
  return {
    win: share(wins, fights),
    undecided: share(Math.max(0, fights - wins - losses), fights),
    rounds: { value: mean, margin: Z_95 * Math.sqrt(variance / fights) },
    falls: falls.map((count) => share(count, fights)),
  };
}
