import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/command.js";

const eslint = new ESLint({ cwd: ROOT });

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map((message) => message.ruleId ?? message.message);
}

const DIRECTION = "tercet/import-direction";

test.each([
  ["src/tercet.ts", "./action"],
  ["src/action/sheets/actor.ts", "../model"],
  ["src/action/card.ts", "../kit/card"],
  ["src/action/card.ts", "../platform/dice"],
  ["src/action/card.ts", "../rules"],
  ["src/fourth/card.ts", "../rules/fourth/odds"],
  ["src/kit/card.ts", "../platform"],
  ["src/kit/card.ts", "../rules/limits"],
  ["src/rules/task/odds.ts", "../limits"],
])("%s may import %s", async (file, specifier) => {
  expect(await brokenRules(file, `import "${specifier}";`)).toEqual([]);
});

test.each([
  ["src/action/card.ts", "../task/card"],
  ["src/action/sheets/actor.ts", "../../fourth"],
  ["src/fourth/card.ts", "../doubles/card"],
  ["src/action/card.ts", "../tercet"],
  ["src/action/card.ts", "../kit/../task/card"],
  ["src/kit/card.ts", "../action/card"],
  ["src/kit/card.ts", "../rules"],
  ["src/kit/card.ts", "../rules/index.ts"],
  ["src/kit/card.ts", "../rules/action"],
  ["src/kit/card.ts", "../rules/action/odds"],
  ["src/platform/dice.ts", "../kit/card"],
  ["src/platform/dice.ts", "../rules/limits"],
  ["src/rules/task/odds.ts", "../../task/card"],
  ["src/rules/limits.ts", "../platform/dice"],
  ["src/rules/limits.ts", "node:fs"],
  ["src/tercet.ts", "../tools/table/index.js"],
  ["src/kit/card.ts", "handlebars"],
])("%s may not import %s", async (file, specifier) => {
  expect(await brokenRules(file, `import "${specifier}";`)).toEqual([DIRECTION]);
});

test.each([
  `export * from "../task/card";`,
  `export { card } from "../task/card";`,
  `import type { Card } from "../task/card"; export type Other = Card;`,
  `export type Other = import("../task/card").Card;`,
  `await import("../task/card");`,
])("the direction holds for %s", async (code) => {
  expect(await brokenRules("src/action/card.ts", code)).toEqual([DIRECTION]);
});

test("a package's types may be imported, except by the rules", async () => {
  const code = `import type { Shape } from "typings"; export type Other = Shape;`;
  expect(await brokenRules("src/kit/card.ts", code)).toEqual([]);
  expect(await brokenRules("src/rules/limits.ts", code)).toEqual([DIRECTION]);
});

test.each([
  ["Math.random()", "no-restricted-properties"],
  ["game.settings", "no-undef"],
  ["new Roll()", "no-undef"],
  ["document.title", "no-undef"],
  ["crypto.randomUUID()", "no-undef"],
  ["globalThis.game", "no-restricted-globals"],
])("the rules may not use %s, though the kit may", async (expression, rule) => {
  const code = `export const value = ${expression};`;
  expect(await brokenRules("src/rules/task/odds.ts", code)).toEqual([rule]);
  expect(await brokenRules("src/kit/card.ts", code)).toEqual([]);
});

test("any is refused, and tests are linted too", async () => {
  expect(await brokenRules("src/kit/card.ts", "export type Loose = any;")).toEqual([
    "@typescript-eslint/no-explicit-any",
  ]);
  expect(await brokenRules("tests/a.spec.js", "console.log(game, document, process);")).toEqual([]);
  expect(await brokenRules("tests/a.spec.js", "console.log(gmae);")).toEqual(["no-undef"]);
});
