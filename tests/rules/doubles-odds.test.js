import fc from "fast-check";
import { expect, test } from "vitest";
import { doubles } from "../../src/rules/index";
import { about, always, between, everyThrow, share } from "./dice";

const everyRoll = (pool, settings) =>
  everyThrow(doubles.handful(pool).dice).map((faces) => doubles.read(faces, pool, settings));

const everyMeeting = (pool, rivalPool, settings) => {
  const rivals = everyRoll(rivalPool, settings);
  return everyRoll(pool, settings).flatMap((actor) => rivals.map((rival) => [actor, rival]));
};

test.each([-1, 1, 2, 3, 4, 5])("D8 the odds for a pool of %i match every possible throw", (pool) => {
  const rolls = everyRoll(pool);
  for (const difficulty of [1, 2, 3, 4, 5]) {
    const won = rolls.filter((roll) => doubles.outcome(roll, difficulty).success);
    for (const nudges of [0, 1, 2, 3]) {
      const counted = won.filter((roll) => roll.nudges >= nudges).length / rolls.length;
      expect(doubles.odds({ pool, difficulty, nudges })).toBeCloseTo(counted, 12);
    }
  }
});

test.each([
  [2, 2, true],
  [3, 1, true],
  [3, 1, false],
  [0, 3, true],
  [3, 3, true],
])("D9 the odds of %i dice against %i (shortfalls: %s) match every possible throw", (pool, rivalPool, beyondLimits) => {
  const winners = everyMeeting(pool, rivalPool, { beyondLimits }).map((sides) => doubles.contest(...sides).winner);
  const [win, tie, lose] = ["actor", "tie", "rival"].map((side) => share(winners, (winner) => winner === side));
  expect(doubles.contestOdds(pool, rivalPool, { beyondLimits })).toEqual(about({ win, tie, lose }));
});

test.each([1, 2, 4])("D9 the odds of %i dice against a pair of 3s and a nudge match every possible throw", (pool) => {
  const rival = { result: 3, nudges: 1, shortfall: 0 };
  const winners = everyRoll(pool).map((roll) => doubles.contest(roll, rival).winner);
  const [win, tie, lose] = ["actor", "tie", "rival"].map((side) => share(winners, (winner) => winner === side));
  expect(doubles.answerOdds(pool, rival)).toEqual(about({ win, tie, lose }));
});

test.each([false, true])("D12 the odds of an attack (called: %s) match every possible throw", (called) => {
  const lands = (roll, defence) => doubles.attack(roll, defence, { called }).success;
  const defended = share(everyMeeting(4, 1), ([roll, defence]) => lands(roll, defence));
  const undefended = share(everyRoll(5), (roll) => lands(roll, null));
  expect(doubles.attackOdds({ pool: 4, defence: 1, called })).toBeCloseTo(defended, 12);
  expect(doubles.attackOdds({ pool: 5, called })).toBeCloseTo(undefended, 12);
});

test("D5 twelve dice bring their own two nudges to a called shot, unless the setting is off", () => {
  const called = { pool: 12, difficulty: 3, nudges: 2 };
  expect(doubles.odds(called)).toBe(doubles.odds({ pool: 10, difficulty: 3 }));
  expect(doubles.odds(called, { beyondLimits: false })).toBe(doubles.odds({ ...called, pool: 10 }));
});

test("D10 five dice can all be held, or two to five rolled, trading the chance to stop for the chance to hit", () => {
  const splits = doubles.splitOdds({ pool: 5, defence: 3, incoming: 4 });
  expect(splits.map(({ rolled }) => rolled)).toEqual([null, 2, 3, 4, 5]);
  expect(splits.map(({ held }) => held)).toEqual([5, 3, 2, 1, 0]);
  expect(splits[0].hit).toBe(0);
  expect(splits[2]).toMatchObject(
    about({ hit: doubles.contestOdds(3, 3).win, stop: 1 - doubles.contestOdds(4, 2).win }),
  );
  expect(splits[4].stop).toBeCloseTo(1 - doubles.odds({ pool: 4, difficulty: 1 }), 12);
});

test.each([1, 0, -2])("D10 a pool of %i cannot be divided, but can still be rolled with its shortfall", (pool) => {
  expect(doubles.splitOdds({ pool, incoming: 4 })).toMatchObject([
    { rolled: null, held: Math.max(0, pool) },
    { rolled: pool, held: 0, ...about({ hit: doubles.odds({ pool, difficulty: 1 }) }) },
  ]);
});

test("D9 at any size the chances make a whole, mirror the rival's, and never fall with a die more", () => {
  const pools = fc.oneof(between(-3, 12), between(-9999, 199));
  always([pools, pools], (pool, rivalPool) => {
    const { win, tie, lose } = doubles.contestOdds(pool, rivalPool);
    expect(win + tie + lose).toBeCloseTo(1, 12);
    expect(doubles.contestOdds(rivalPool, pool)).toEqual(about({ win: lose, tie, lose: win }));
    expect(doubles.contestOdds(pool + 1, rivalPool).win).toBeGreaterThanOrEqual(win - 1e-12);
  });
});

test("a bonus nudge is the roller's alone, in the reading and in the odds", () => {
  const lucky = { bonusNudges: 1 };
  expect(doubles.read([2, 2, 6], 3, lucky).nudges).toBe(2);
  expect(doubles.read([2, 2, 1], 3, { bonusNudges: -1 }).nudges).toBe(0);
  expect(doubles.odds({ pool: 4, difficulty: 2, nudges: 2 }, lucky)).toBeCloseTo(
    doubles.odds({ pool: 4, difficulty: 2, nudges: 1 }),
    12,
  );
  const { win, lose } = doubles.contestOdds(4, 4, lucky);
  expect(win).toBeGreaterThan(lose);
});
