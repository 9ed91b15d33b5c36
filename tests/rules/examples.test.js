import { expect, test } from "vitest";
import * as rules from "../../src/rules/index";
import examples from "./examples.json";

/** The examples give chances to six places. Results may carry more fields than an example names. */
function near(gives) {
  if (typeof gives === "number") return Number.isInteger(gives) ? gives : expect.closeTo(gives, 6);
  if (Array.isArray(gives)) return gives.map(near);
  if (typeof gives !== "object") return gives;
  return expect.objectContaining(Object.fromEntries(Object.entries(gives).map(([key, value]) => [key, near(value)])));
}

for (const { call, args, gives } of examples) {
  test(`${call}(${JSON.stringify(args).slice(1, -1)}) gives the worked answer`, () => {
    const [ruleSet, name] = call.split(".");
    expect(rules[ruleSet][name](...args)).toEqual(near(gives));
  });
}
