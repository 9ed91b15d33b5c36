import { expect, test } from "vitest";
import { group, task } from "../../src/rules/index";
import { everyThrow, sum } from "./dice";

test("T24 the best, the worst or the majority decides, and an even split fails", () => {
  const verdicts = (...results) => group.RULES.map((rule) => task.groupVerdict(results, rule));
  expect(verdicts("success", "failure")).toEqual(["success", "failure", "failure"]);
  expect(verdicts("failure", "success", "bareSuccess")).toEqual(["success", "failure", "bareSuccess"]);
});

test.each(group.RULES)("T24 a group's chance is that of every throw against one total: %s", (rule) => {
  const won = everyThrow(4).filter(([shared, further, one, other]) => {
    const results = [one >= shared, other + 3 >= shared + further, false].map((wins) => (wins ? "success" : "failure"));
    return task.groupVerdict(results, rule) === "success";
  });
  const members = [{ side: { dice: 1 } }, { side: { dice: 1, points: 3 }, harder: { dice: 1 } }, "failure"];
  expect(task.groupChance(members, { dice: 1 }, rule)).toBeCloseTo(won.length / 6 ** 4, 12);
});

test("T24 further Difficulty Dice add to the shared ones, critical or not", () => {
  const totals = task.totals({ dice: 2, further: 2 });
  expect(totals.map(({ total }) => total)).toEqual(Array.from({ length: 45 }, (_, index) => index - 8));
  expect(sum(totals.map(({ total, chance }) => total * chance))).toBeCloseTo(14, 10);
});
