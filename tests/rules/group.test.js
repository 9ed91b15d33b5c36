import { describe, expect, test } from "vitest";
import { group } from "../../src/rules";

describe("A23 T24 D22 a group's grade", () => {
  test.each([
    ["best", [0, 2, 1], 2],
    ["worst", [2, 1, 2], 1],
    ["majority", [2, 0, 2], 2],
    ["majority", [2, 1, 0], 1],
    ["majority", [2, 2, 0, 0], 0],
    ["majority", [1], 1],
  ])("by the %s of %j is %i", (rule, grades, expected) => expect(group.grade(grades, rule)).toBe(expected));

  test.each(group.RULES)("has, by the %s, the odds that counting every case gives", (rule) => {
    const chances = [0.2, 0.5, 0.9, 1 / 3];
    let counted = 0;
    for (let bits = 0; bits < 2 ** chances.length; bits++) {
      const grades = chances.map((_, member) => (bits >> member) & 1);
      const weight = chances.reduce((all, each, member) => all * (grades[member] ? each : 1 - each), 1);
      counted += weight * group.grade(grades, rule);
    }
    expect(group.chance(chances, rule)).toBeCloseTo(counted, 12);
  });

  test("needs a member and a known rule", () => {
    expect(() => group.grade([], "best")).toThrow(/size/);
    expect(() => group.chance([0.5], "loudest")).toThrow(/rule/);
  });
});
