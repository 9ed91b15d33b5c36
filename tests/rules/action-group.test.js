import { expect, test } from "vitest";
import { grade, overall } from "../../src/rules/action/grade.ts";
import { certainly, groupGrade, groupOdds } from "../../src/rules/action/group.ts";
import { odds } from "../../src/rules/action/odds.ts";

test("A23 the best, the worst or the majority's grade counts, and a split majority takes the lower", () => {
  const grades = ["partial", "success", "failure"];
  expect(["best", "worst", "majority"].map((rule) => groupGrade(grades, rule))).toEqual([
    "success",
    "failure",
    "partial",
  ]);
  expect(groupGrade(["success", "success", "partial", "failure"], "majority")).toBe("partial");
});

test.each(["best", "worst", "majority"])("A23 the odds of the %s grade are those of counting every throw", (rule) => {
  // For the second of two Outcomes: one has two dice, one has a die and a fill-in, and one has rolled a 4.
  const members = [odds({ dots: 1, outcomes: 2 })[1], odds({ dots: 0, outcomes: 2 })[1], certainly("partial")];
  const throws = 6 ** 5;
  const counts = { failure: 0, partial: 0, success: 0 };
  for (let index = 0; index < throws; index++) {
    const faces = [...index.toString(6).padStart(5, "0")].map((digit) => Number(digit) + 1);
    const secondBest = [Math.min(...faces.slice(0, 2)), Math.min(...faces.slice(2)), 4];
    counts[
      groupGrade(
        secondBest.map((face) => grade(face)),
        rule,
      )
    ]++;
  }
  const { partial, success } = groupOdds(members, rule);
  expect(partial).toBeCloseTo((counts.partial + counts.success) / throws, 12);
  expect(success).toBeCloseTo(counts.success / throws, 12);
});

test("A7 a roll as a whole goes by its best benefit, or by its best consequence if it has no benefit", () => {
  const benefit = (grade) => ({ kind: "benefit", grade });
  const consequence = (grade) => ({ kind: "consequence", grade });
  expect(overall([benefit("failure"), consequence("success")])).toBe("failure");
  expect(overall([benefit("failure"), benefit("success")])).toBe("success");
  expect(overall([consequence("partial"), consequence("failure")])).toBe("partial");
  expect(overall([benefit(undefined)])).toBeUndefined();
});
