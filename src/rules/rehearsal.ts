// Plays one fight many times over. Each game brings its own round; this keeps the score.
import * as check from "./check";
import type { Tally } from "./tally";

/** Gives a number from 0 up to, but not including, 1, as `Math.random` does. */
export type Random = () => number;

export interface Fight<Fighter> {
  heroes: readonly Fighter[];
  foes: readonly Fighter[];
  /** How many times to play it. */
  fights: number;
  /** A fight that lasts longer is left undecided. */
  mostRounds?: number;
}

export const MOST_ROUNDS = 50;

/** One fighter's attack of a round. */
export interface Deed<State> {
  by: State;
  on: State;
}

export interface Game<Fighter, State extends { isUp: boolean }> {
  start(fighter: Fighter): State;
  /** Gives the number of attacks that were made. */
  playRound(deeds: Deed<State>[]): number;
}

function pick(random: Random, among: number): number {
  const drawn = random();
  return drawn >= 0 && drawn < 1 ? Math.floor(drawn * among) : check.refuse("random()", "from 0 to below 1", drawn);
}

export function throwDice(dice: number, random: Random): number[] {
  const faces = [];
  while (faces.length < dice) faces.push(pick(random, 6) + 1);
  return faces;
}

/** Each side spreads its attacks evenly over the other, from a random start. */
function spread<State>(attackers: State[], targets: State[], random: Random): Deed<State>[] {
  const first = pick(random, targets.length);
  return attackers.map((by, index) => ({ by, on: targets[(first + index) % targets.length] as State }));
}

/** A game's sort keeps equals in this order, so a tie for who goes first is settled by lot. */
function shuffle<T>(list: T[], random: Random): T[] {
  for (let last = list.length - 1; last > 0; last--) {
    const other = pick(random, last + 1);
    [list[last], list[other]] = [list[other] as T, list[last] as T];
  }
  return list;
}

export function rehearse<Fighter, State extends { isUp: boolean }>(
  game: Game<Fighter, State>,
  fight: Fight<Fighter>,
  random: Random,
): Tally {
  const { fights, mostRounds = MOST_ROUNDS } = fight;
  check.count("fights", fights, 1);
  check.count("mostRounds", mostRounds, 1);
  if (typeof random !== "function") check.refuse("random", "a function", random);
  const tally = {
    fights,
    wins: 0,
    losses: 0,
    rounds: 0,
    roundsSquared: 0,
    attacks: 0,
    falls: fight.heroes.map(() => 0),
  };
  const standing = (side: State[]) => side.filter(({ isUp }) => isUp);
  for (let played = 0; played < fights; played++) {
    const everyHero = fight.heroes.map(game.start);
    let [heroes, foes] = [standing(everyHero), standing(fight.foes.map(game.start))];
    let rounds = 0;
    for (; heroes.length && foes.length && rounds < mostRounds; rounds++) {
      const deeds = [...spread(heroes, foes, random), ...spread(foes, heroes, random)];
      tally.attacks += game.playRound(shuffle(deeds, random));
      [heroes, foes] = [standing(heroes), standing(foes)];
    }
    tally.wins += Number(heroes.length > 0 && !foes.length);
    tally.losses += Number(!heroes.length);
    tally.rounds += rounds;
    tally.roundsSquared += rounds ** 2;
    tally.falls = tally.falls.map((falls, index) => falls + Number(!everyHero[index]?.isUp));
  }
  return tally;
}

/** Checks both sides, and gives the fight with each fighter as `read` gives it. */
export function checkFight<Given, Fighter>(
  fight: Fight<Given>,
  read: (name: string, given: Given) => Fighter,
): Fight<Fighter> {
  const { heroes, foes } = check.object("fight", fight);
  return { ...fight, heroes: check.list("heroes", heroes, read, 1), foes: check.list("foes", foes, read, 1) };
}
