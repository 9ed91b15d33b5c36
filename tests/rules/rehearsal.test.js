import { describe, expect, test } from "vitest";
import { doubles, task } from "../../src/rules/index.ts";
import { add, estimate } from "../../src/rules/tally.ts";

/** Mulberry32, so that every run plays the same fights. */
function seeded(state) {
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const FIGHTS = 9000;

/** Within four standard errors. */
function expectShare(count, exact) {
  expect(exact).toBeGreaterThan(0.02);
  expect(Math.abs(count / FIGHTS - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / FIGHTS));
}

const points = (value) => ({ category: "other", value, unit: "points" });

describe("one round against a foe who cannot hurt anyone matches the exact odds", () => {
  test.each([
    [{}, ({ lose }) => lose],
    [{ ties: "failure" }, ({ lose, tie }) => lose + tie],
  ])("Task, with the settings %j", (settings, hits) => {
    const foe = { core: 1, attack: [points(-99)], defence: [{ category: "stat", value: 1 }, points(23)] };
    const tally = task.rehearse(
      { heroes: [{ core: 3, attack: [points(20)] }], foes: [foe], fights: FIGHTS, mostRounds: 1 },
      seeded(1),
      settings,
    );
    expectShare(tally.wins, hits(task.odds({ dice: 2, points: 23 }, { dice: 3, points: 20, kind: "attacker" })));
    expect(tally).toMatchObject({ losses: 0, falls: [0], rounds: FIGHTS, attacks: FIGHTS });
  });

  test("Task, where every adjustment counts as points", () => {
    const hero = { core: 2, attack: [{ category: "stat", value: 22 }] };
    const foe = { core: 1, attack: [points(-99)], defence: [points(26)] };
    const tally = task.rehearse({ heroes: [hero], foes: [foe], fights: FIGHTS, mostRounds: 1 }, seeded(2), {
      allPoints: true,
    });
    expectShare(tally.wins, task.odds({ dice: 1, points: 26 }, { dice: 2, points: 22, kind: "attacker" }).lose);
  });

  test.each([
    [6, 2, {}],
    [7, 6, {}],
    [9, 3, {}],
    [4, 3, { beyondLimits: false }],
  ])("Doubles, a pool of %i against %i, with %j", (pool, foePool, settings) => {
    const fight = { heroes: [{ pool, resiliences: {} }], foes: [{ pool: foePool, resiliences: { health: 1 } }] };
    const tally = doubles.rehearse({ ...fight, fights: FIGHTS, mostRounds: 1 }, seeded(3), settings);
    const split = { pool: pool - doubles.usualHold(pool), defence: doubles.usualHold(foePool) };
    expectShare(tally.wins, doubles.attackOdds(split, settings));
  });
});

test("a fight that only the hero can end lasts as long as the odds of one hit say", () => {
  const fight = {
    heroes: [{ pool: 6, resiliences: {} }],
    foes: [{ pool: 2, resiliences: { health: 1 } }],
    fights: FIGHTS,
  };
  const { rounds } = estimate(doubles.rehearse(fight, seeded(4)));
  expect(Math.abs(rounds.value - 1 / doubles.attackOdds({ pool: 4 }))).toBeLessThan(2 * rounds.margin);
  expect(rounds.margin).toBeLessThan(0.03);
});

describe.each([
  ["Task", task, { core: 4, stats: { endurance: 1 }, attack: [{ category: "stat", value: 1 }] }],
  ["Doubles", doubles, { pool: 6, weapon: 1, resiliences: { health: 5 } }],
])("%s", (_, game, fighter) => {
  const fightOf = (heroes, foes, fights) => ({
    heroes: Array(heroes).fill(fighter),
    foes: Array(foes).fill(fighter),
    fights,
  });

  test("a mirrored fight is even, and no hero falls more than another", () => {
    const { wins, losses, falls } = game.rehearse(fightOf(2, 2, FIGHTS), seeded(5));
    expect(wins + losses).toBe(FIGHTS);
    expectShare(wins, 0.5);
    expectShare(falls[0], (falls[0] + falls[1]) / 2 / FIGHTS);
    expect(Math.min(...falls)).toBeGreaterThan(losses);
  });

  test("each further foe makes it harder", () => {
    const wins = [1, 2, 3, 4].map((foes) => game.rehearse(fightOf(3, foes, 400), seeded(6)).wins);
    expect(wins).toEqual([...new Set(wins)].sort((a, b) => b - a));
  });

  test("the same randomness gives the same tally, in one go or in two, and changes no fighter", () => {
    const before = structuredClone(fighter);
    const random = seeded(7);
    const inTwo = add(game.rehearse(fightOf(2, 3, 20), random), game.rehearse(fightOf(2, 3, 30), random));
    expect(inTwo).toEqual(game.rehearse(fightOf(2, 3, 50), seeded(7)));
    expect(fighter).toEqual(before);
  });

  test("what is no fight is refused by name", () => {
    expect(() => game.rehearse(fightOf(0, 1, 1), Math.random)).toThrow(/^heroes must be/);
    expect(() => game.rehearse(fightOf(1, 1, 0), Math.random)).toThrow(/^fights must be/);
    expect(() => game.rehearse({ ...fightOf(1, 1, 1), foes: [{}] }, Math.random)).toThrow(/^foes\[0\]/);
    expect(() => game.rehearse(fightOf(1, 1, 1))).toThrow(/^random must be/);
    expect(() => game.rehearse(fightOf(1, 1, 1), () => 1)).toThrow(/^random\(\) must be/);
  });
});

test("a fight that no one can win is left undecided", () => {
  const ghost = { pool: 4, resiliences: {} };
  const { win, undecided, rounds } = estimate(
    doubles.rehearse({ heroes: [ghost], foes: [ghost], fights: 3 }, seeded(8)),
  );
  expect([win.value, undecided.value, rounds.value]).toEqual([0, 1, 50]);
});

test("the margin is the usual one for an even chance, and is not 0 for a clean sweep", () => {
  const tally = { fights: 2500, losses: 0, rounds: 2500, roundsSquared: 2500, attacks: 0, falls: [0] };
  expect(estimate({ ...tally, wins: 1250 }).win.margin).toBeCloseTo(0.0196, 4);
  expect(estimate({ ...tally, wins: 2500 }).win.margin).toBeCloseTo(0.0015, 4);
});
