import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inOrderTaken } from "../../src/rules/action/harm";
import { action } from "../../src/rules/index";
import { about, always, anyFaces, between, everyThrow, share, sum } from "./dice";

const GRADES = ["failure", "partial", "success"];

describe("the throw", () => {
  test("A4 two dots in Assault and two Outcomes make three dice", () => {
    expect(action.pool({ dots: 2, outcomes: 2 })).toEqual({ dice: 3, fillIns: 0 });
  });

  test("A5 a heavy penalty leaves no dice, and a fill-in for every Outcome", () => {
    expect(action.pool({ dots: 1, outcomes: 3, bonus: -9 })).toEqual({ dice: 0, fillIns: 3 });
  });

  test("A5 each fill-in is the lower of its two dice", () => {
    const pairs = [
      [6, 2],
      [3, 5],
    ];
    expect(action.read([4], pairs).results).toEqual([4, 2, 3]);
  });

  test("A6 best dice in order puts the 5 on the knife and the 3 on the cut", () => {
    expect(action.bestInOrder([3, 1, 5], 2)).toEqual([2, 0]);
    expect(action.bestInOrder([4, 6, 4], 3)).toEqual([1, 0, 2]);
  });

  test("A6 best dice in order uses no die twice, and discards none better than it keeps", () => {
    always([anyFaces(12, 30), between(1, 12)], (results, outcomes) => {
      const picked = action.bestInOrder(results, outcomes);
      expect(new Set(picked).size).toBe(outcomes);
      expect(picked.map((die) => results[die])).toEqual(results.toSorted((a, b) => b - a).slice(0, outcomes));
    });
  });

  test("A7 a 3 fails, a 4 or 5 partly succeeds, and a 6 succeeds", () => {
    const grades = [1, 2, 3, 4, 5, 6].map((face) => action.grade(face));
    expect(grades).toEqual(["failure", "failure", "failure", "partial", "partial", "success"]);
  });

  test("A14 a fill-in counts toward a crit only when both of its dice are sixes", () => {
    expect(action.read([6], [[6, 6]]).crits).toBe(1);
    expect(action.read([6], [[6, 5]]).crits).toBe(0);
  });

  test("A20 an Attribute is rated by how many Actions have a dot, not by the dots", () => {
    expect(action.rating([4, 0, 1, 0])).toBe(2);
  });
});

describe("what follows", () => {
  const landing = (kind, effect) => GRADES.map((grade) => action.landed({ kind, grade, effect }));
  const slots = (...levels) => action.slotHarm(levels.map((level) => ({ level }))).map(({ slot }) => slot);

  test("A12 a cut in Moderate Peril is Harm 2, Harm 1 when partly avoided, or nothing", () => {
    expect(landing("consequence", 2)).toEqual([2, 1, 0]);
    expect(landing("consequence", 0)).toEqual([0, 0, 0]);
  });

  test("A21 a benefit that does not fail ticks its clock at least once", () => {
    expect(landing("benefit", 3)).toEqual([0, 2, 3]);
    expect(landing("benefit", 0)).toEqual([0, 1, 1]);
  });

  test("A13 a third bruise moves up a row, and a sixth awaits the GM's word", () => {
    expect(slots(1, 1, 1, 1, 1, 1)).toEqual([1, 1, 2, 2, 3, 4]);
  });

  test("A13 a grave wound never moves down into a free row", () => {
    expect(slots(3, 3, 1, 4, 5)).toEqual([3, 4, 1, 4, 4]);
  });

  test("A13 Harm treated down to nothing leaves the sheet, and the rest keeps its name", () => {
    const harms = [
      { name: "Winded", level: 0 },
      { name: "Cut", level: 2 },
    ];
    expect(action.slotHarm(harms)).toEqual([{ name: "Cut", level: 2, slot: 2 }]);
    expect(harms[1]).not.toHaveProperty("slot");
  });

  test("S36 a Harm that is applied again takes its old place, unless a new one has come since", () => {
    const ordered = (...keys) =>
      inOrderTaken(
        keys.map((key) => ({ key })),
        ["bruise", "cut"],
      ).map(({ key }) => key);
    expect(ordered("cut", "bruise", "burn")).toEqual(["bruise", "cut", "burn"]);
    expect(ordered("cut", "burn", "bruise")).toEqual(["cut", "burn", "bruise"]);
  });

  test("A16 a Push lifts an Outcome one step, and no further than a success", () => {
    expect(GRADES.map((grade) => action.lift(grade))).toEqual(["partial", "success", "success"]);
  });

  test("A17 resisting costs less Stress the better the best die, and two sixes give Edge", () => {
    expect(action.resist([3, 1], 2)).toEqual({ stress: 3, edge: 0 });
    expect(action.resist([2, 4], 2)).toEqual({ stress: 2, edge: 0 });
    expect(action.resist([6, 5], 2)).toEqual({ stress: 1, edge: 0 });
    expect(action.resist([6, 1, 6], 3)).toEqual({ stress: 0, edge: 1 });
  });

  test("A17 resisting with no dice takes the lower of two, so two sixes are only one", () => {
    expect(action.resist([6, 2], 0)).toEqual({ stress: 3, edge: 0 });
    expect(action.resist([6, 6], 0)).toEqual({ stress: 1, edge: 0 });
  });
});

describe("the odds", () => {
  test.each([
    [0, 1, 0],
    [1, 1, 0],
    [3, 2, 0],
    [0, 2, 0],
    [0, 2, -4],
    [1, 3, -2],
    [0, 4, 0],
    [2, 3, 1],
  ])("A6 the odds for %i dots, %i Outcomes and a bonus of %i match every possible throw", (dots, outcomes, bonus) => {
    const { dice, fillIns } = action.pool({ dots, outcomes, bonus });
    const graded = everyThrow(dice + 2 * fillIns).map((faces) => {
      const pairs = Array.from({ length: fillIns }, (_, pair) => faces.slice(dice + 2 * pair, dice + 2 * pair + 2));
      const { results } = action.read(faces.slice(0, dice), pairs);
      return action.bestInOrder(results, outcomes).map((die) => action.grade(results[die]));
    });
    const counted = Array.from({ length: outcomes }, (_, place) =>
      about(Object.fromEntries(GRADES.map((grade) => [grade, share(graded, (grades) => grades[place] === grade)]))),
    );
    expect(action.odds({ dots, outcomes, bonus })).toEqual(counted);
  });

  test("A15 one more die never worsens any Outcome, and each Outcome's chances make a whole", () => {
    const attempts = fc.record({ dots: between(0, 180), outcomes: between(1, 12), bonus: between(-190, 8) });
    always(
      [attempts],
      (attempt) => {
        const helped = action.odds({ ...attempt, bonus: attempt.bonus + 1 });
        action.odds(attempt).forEach((chances, place) => {
          expect(sum(Object.values(chances))).toBeCloseTo(1, 12);
          expect(Math.min(...Object.values(chances))).toBeGreaterThanOrEqual(0);
          expect(helped[place].failure).toBeLessThanOrEqual(chances.failure + 1e-12);
          expect(helped[place].success).toBeGreaterThanOrEqual(chances.success - 1e-12);
        });
      },
      60,
    );
  });

  test("A5 the slimmest chances stay accurate, with twelve fill-ins or 200 dice", () => {
    expect(action.odds({ dots: 0, outcomes: 12, bonus: -11 })[11].success / 36 ** -12).toBeCloseTo(1, 10);
    expect(action.odds({ dots: 189, outcomes: 12 })[0].failure / 2 ** -200).toBeCloseTo(1, 10);
  });
});
