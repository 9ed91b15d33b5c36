import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { task } from "../../src/rules/index";
import { always, anyFaces, between } from "./dice";

const target = (points) => ({ faces: [], points, kind: "difficulty" });

describe("the pool", () => {
  const lockpicking = [
    { category: "stat", value: 2, label: "Dexterity" },
    { category: "talent", value: 1 },
    { category: "focus", value: -1 },
    { category: "power", value: 1 },
    { category: "skill", value: 5 },
    { category: "other", value: -2, unit: "points" },
    { category: "other", value: 1 },
  ];

  test("T3 with nothing to add, a hero rolls their Core Dice", () => {
    expect(task.pool({ core: 4 })).toMatchObject({ dice: 4, points: 0 });
  });

  test("T4 a second Stat on one roll is refused", () => {
    const adjustments = [...lockpicking, { category: "stat", value: 1 }];
    expect(() => task.pool({ core: 4, adjustments })).toThrow(/adjustments\[7\]\.category/);
  });

  test("T5 a bonus after a crushing penalty does not lift the pool off 0", () => {
    const adjustments = [-9, 2].map((value) => ({ category: "other", value }));
    expect(task.pool({ core: 3, adjustments })).toMatchObject({ dice: 0, extra: -7 });
  });

  test("T6 a Skill adds points, the other categories add dice, and the working keeps its labels", () => {
    const pool = task.pool({ core: 4, adjustments: lockpicking });
    expect(pool).toMatchObject({ dice: 8, points: 3, extra: 4 });
    expect(pool.adjustments[0]).toEqual({ category: "stat", value: 2, label: "Dexterity", unit: "dice" });
  });

  test("T6 at a table that counts everything as points, only Core Dice are rolled", () => {
    expect(task.pool({ core: 4, adjustments: lockpicking }, { allPoints: true })).toMatchObject({ dice: 4, points: 7 });
  });

  test("T6 with no dice left, the total is the points", () => {
    expect(task.read({ faces: [], points: 3 })).toEqual({ total: 3, critical: null });
  });

  test("T10 the ladder runs from Easy to Absurd, then climbs 6 a level", () => {
    const targets = Array.from({ length: 11 }, (_, level) => task.rung(level + 1).target);
    expect(targets).toEqual([2, 4, 6, 9, 12, 16, 20, 25, 30, 36, 42]);
    expect(task.rung(6)).toEqual({ key: "brutal", dice: 6, target: 16, beyond: 0 });
    expect(task.rung(11)).toMatchObject({ key: "absurd", beyond: 2 });
  });

  test("T22 past ten dice, whole pairs go unrolled and an odd die is still thrown", () => {
    expect(task.shortcut(15, 10)).toEqual({ rolled: 11, pairs: 2 });
    expect(task.shortcut(9, 10)).toEqual({ rolled: 9, pairs: 0 });
    expect(task.shortcut(60)).toEqual({ rolled: 60, pairs: 0 });
  });

  test("T22 unrolled pairs count 7 each, once, and do not spoil a critical", () => {
    expect(task.read({ faces: [6, 6], again: [1, 2], pairs: 2 })).toEqual({ total: 29, critical: "success" });
  });
});

describe("who wins", () => {
  test("T9 21 against 18 is a Difference of 3, and of -3 from the other side", () => {
    const hero = { faces: [5, 4, 6, 2], points: 4 };
    const guard = { faces: [6, 5, 4, 3] };
    expect(task.compare(hero, guard)).toMatchObject({ winner: "actor", difference: 3, actor: { total: 21 } });
    expect(task.compare(guard, hero)).toMatchObject({ winner: "rival", difference: -3 });
  });

  test("T7 a tie scrapes past a difficulty, misses as an attack, and stalls any other contest", () => {
    expect(task.compare({ faces: [4, 5] }, target(9))).toMatchObject({ winner: "tie", difference: 0 });
    expect(task.verdict("tie", { rival: "difficulty" })).toBe("bareSuccess");
    expect(task.verdict("tie", { actor: "attacker" })).toBe("failure");
    expect(task.verdict("tie", { actor: "attacker", rival: "difficulty" })).toBe("failure");
    expect(task.verdict("tie", { rival: "attacker" })).toBe("bareSuccess");
    expect(task.verdict("tie")).toBe("stalemate");
  });

  test("T7 a table that has ties fail changes nothing for a clear win", () => {
    expect(task.verdict("tie", { rival: "difficulty" }, { ties: "failure" })).toBe("failure");
    expect(task.verdict("actor", { rival: "difficulty" }, { ties: "failure" })).toBe("success");
  });

  test("T11 two sixes or two ones call for a second roll; a lone die never does", () => {
    const throws = [[6, 6], [1, 1, 1], [6], [1], [6, 6, 1], []];
    expect(throws.map((faces) => task.critical(faces))).toEqual(["success", "failure", null, null, null, null]);
  });

  test("T11 a critical that only breaks a tie wins by 1; one already ahead keeps its Difference", () => {
    const sixes = { faces: [6, 6], again: [6, 6] };
    expect(task.compare(sixes, target(24))).toMatchObject({ winner: "actor", difference: 1, overturned: true });
    expect(task.compare(sixes, target(10))).toMatchObject({ winner: "actor", difference: 14, overturned: false });
  });

  test("T11 an attacker's sixes only add, but their ones lose whatever the totals", () => {
    expect(task.compare({ faces: [6, 6], again: [1, 1], kind: "attacker" }, target(20)).difference).toBe(-6);
    expect(task.compare({ faces: [1, 1], again: [1, 1], points: 50, kind: "attacker" }, target(2)).difference).toBe(-1);
  });

  test("T11 Difficulty Dice that all show 1 lose only points", () => {
    const difficulty = { faces: [1, 1], again: [2, 2], kind: "difficulty" };
    expect(task.compare({ faces: [2], points: -9 }, difficulty)).toMatchObject({ winner: "rival", difference: -5 });
  });

  test("T11 when both characters roll all sixes, the totals decide", () => {
    expect(task.compare({ faces: [6, 6], again: [1, 2] }, { faces: [6, 6], again: [4, 4] }).difference).toBe(-5);
  });

  test("T11 a critical cannot be read until its second roll is made", () => {
    expect(() => task.compare({ faces: [6, 6] }, target(4))).toThrow("actor.again must be a list of 2");
  });

  test("T17 rerolling a 1 ends a critical failure, and its second roll with it", () => {
    expect(task.read({ faces: [1, 4], again: [5, 5] })).toEqual({ total: 5, critical: null });
  });

  test("T9 swapping the sides only changes the sign of the Difference", () => {
    const sides = fc
      .record({
        faces: fc.array(fc.constantFrom(1, 3, 6), { maxLength: 3 }),
        again: anyFaces(3, 3),
        points: between(-9, 9),
        kind: fc.constantFrom("character", "attacker", "difficulty"),
      })
      .map((side) => ({ ...side, again: side.again.slice(0, side.faces.length) }));
    always([sides, sides], (one, other) => {
      expect(task.compare(one, other).difference + task.compare(other, one).difference).toBe(0);
    });
  });
});

describe("taking time", () => {
  test("T12 against 24, a 16 carries 8, and the next try's 20 carries 16", () => {
    const first = task.carry(16, 24);
    expect([first, task.carry(12 + first, 24)]).toEqual([8, 16]);
  });

  test("T13 a bare success takes the whole target, and one that a critical gave takes a turn less", () => {
    expect(task.time(18, 18)).toBe(18);
    expect(task.time(9, 18)).toBe(17);
  });

  test("T13 making something takes days, months from Brutal, and years from Impossible", () => {
    expect([5, 6, 7, 8].map((dice) => task.timeUnit("making", dice))).toEqual(["day", "month", "month", "year"]);
  });

  test("T13 other work keeps its unit however hard it is", () => {
    const works = ["task", undefined, "research", "repair"];
    expect(works.map((work) => task.timeUnit(work, 9))).toEqual(["second", "minute", "hour", "hour"]);
  });
});

describe("an action scene", () => {
  test("T14 driving and shooting share the Core Dice, and each adds its own adjustments", () => {
    const sides = task.split([5, 2, 4, 1], [0, 1, 0, 1], [{ points: 3 }, { extra: 1, faces: [6] }]);
    expect(sides.map((side) => task.read(side).total)).toEqual([12, 9]);
  });

  test("T14 two sixes on one deed are no critical", () => {
    const [first] = task.split([6, 6, 2], [0, 0, null], [{}, {}]);
    expect(task.compare(first, target(20))).toMatchObject({ winner: "rival", difference: -8 });
  });

  test("T14 a deed with a penalty in dice loses its lowest, and can lose them all", () => {
    const sides = task.split([2, 5, 4], [0, 0, 1], [{ extra: -1 }, { extra: -3 }]);
    expect(sides.map(({ faces }) => faces)).toEqual([[5], []]);
  });

  test("T15 the highest total goes first, and a total of 0 does not act", () => {
    expect(task.order([12, 0, 19, -3, 12, 1])).toEqual([2, 0, 4, 5]);
    expect([1, 0, -3].map(task.acts)).toEqual([true, false, false]);
  });
});

describe("being down", () => {
  test("T25 no Core Dice left is a knockout, though no one blow was", () => {
    expect(task.down(1)).toBeNull();
    expect(task.down(0)).toBe("knockout");
  });

  test("T16 the worst blow decides, whatever is left", () => {
    expect(task.down(4, ["knockout"])).toBe("knockout");
    expect(task.down(0, ["knockout", "mortal"])).toBe("mortal");
  });
});

describe("damage", () => {
  const stats = { endurance: 1, size: 1, willpower: 3, courage: -2 };

  test("T16 a Difference of 17 costs a sturdy hero two dice, and leaves them standing", () => {
    const damage = task.damage({ difference: 17, core: 4, stats });
    expect(damage).toMatchObject({ dice: 2, onCore: 2, knockout: false, mortal: false });
  });

  test("T16 a graze still costs a die, and a miss costs nothing", () => {
    expect([1, 0, -8].map((difference) => task.damage({ difference, core: 4 }).dice)).toEqual([1, 0, 0]);
    expect(task.damage({ difference: 0, core: 0 })).toMatchObject({ knockout: false, mortal: false });
  });

  test("T16 a blow that the GM has ruled on knocks out by its ruled size", () => {
    expect(task.damage({ difference: 1, core: 4, ruled: 3 })).toMatchObject({ dice: 3, onCore: 3, knockout: true });
    expect(task.damage({ difference: 40, core: 4, ruled: 0 })).toMatchObject({ dice: 0, mortal: false });
    expect(() => task.damage({ difference: 1, core: 4, ruled: -1 })).toThrow("ruled");
  });

  test("T16 a frail victim still divides by 1, and loses no more Core Dice than they have", () => {
    expect(task.damage({ difference: 5, core: 1, stats: { size: -3 } })).toMatchObject({ dice: 5, onCore: 1 });
  });

  test("T16 Willpower meets a mental attack, and Courage an emotional one", () => {
    expect(task.damage({ difference: 14, core: 4, stats, attack: "mental" }).dice).toBe(2);
    expect(task.damage({ difference: 14, core: 4, stats, attack: "emotional" }).dice).toBe(7);
  });

  test("T16 three of four dice knock out, and all four are mortal", () => {
    expect(task.damage({ difference: 12, core: 4 })).toMatchObject({ knockout: true, mortal: false });
    expect(task.damage({ difference: 16, core: 4 })).toMatchObject({ knockout: true, mortal: true, survived: false });
  });

  test("T16 a hero lives through a mortal blow by putting it on Strength, as far as -3", () => {
    const damage = task.damage({ difference: 16, core: 4, stats: { strength: -1 }, onStats: { strength: 4 } });
    expect(damage).toMatchObject({ onCore: 2, onStats: { strength: 2 }, knockout: true, survived: true });
  });

  test("T16 Stats take no more than the blow, and one already below -3 takes none", () => {
    const onStats = { strength: 1, dexterity: 3, endurance: 3 };
    expect(task.damage({ difference: 8, core: 4, stats: { strength: -5 }, onStats })).toMatchObject({
      onCore: 0,
      onStats: { strength: 0, dexterity: 2, endurance: 0 },
    });
  });
});

test("T19 a step costs more for a Stat than a Skill, and as much from -2 as from 2", () => {
  const advances = ["groupSkill", "focus", "talent", "stat", "core"];
  expect(advances.map((advance) => task.price(advance, 2))).toEqual([3, 6, 9, 12, 15]);
  expect(task.price("stat", -2)).toBe(12);
});
