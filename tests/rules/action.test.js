import { expect, test } from "vitest";
import { action } from "../../src/rules/index";

test("A4 two dots in Assault and two Outcomes make three dice", () => {
  expect(action.pool({ dots: 2, outcomes: 2 })).toEqual({ dice: 3, fillIns: 0 });
  expect(action.odds({ dots: 2, outcomes: 2 })[0].partial).toBeCloseTo(0.453704, 6);
});
