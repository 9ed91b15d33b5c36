import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/command.js";

const eslint = new ESLint({ cwd: ROOT });

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map((message) => message.ruleId ?? message.message);
}

const DIRECTION = "tercet/import-direction";

const ACTION = "src/rulesets/action";

test.each([
  ["src/tercet.ts", "./rulesets/action"],
  [`${ACTION}/applications/sheet.ts`, "../data/model"],
  [`${ACTION}/chat/card.ts`, "../features/rest"],
  [`${ACTION}/data/actor/model.ts`, "../../dice/roll"],
  [`${ACTION}/dice/roll.ts`, "../config"],
  [`${ACTION}/command.ts`, "./applications/dialog"],
  [`${ACTION}/card.ts`, "../../core/data/card"],
  [`${ACTION}/card.ts`, "../../foundry/text"],
  [`${ACTION}/card.ts`, "../../rules"],
  ["src/rulesets/fourth/card.ts", "../../rules/fourth/odds"],
  ["src/core/card.ts", "../foundry/text"],
  ["src/core/card.ts", "../rules/limits"],
  ["src/core/card.ts", "idiomorph"],
  ["src/rules/task/more.ts", "../limits"],
])("%s may import %s", async (file, specifier) => {
  expect(await brokenRules(file, `import "${specifier}";`)).toEqual([]);
});

test.each([
  [`${ACTION}/card.ts`, "../task/card"],
  [`${ACTION}/applications/sheet.ts`, "../../fourth"],
  [`${ACTION}/chat/card.ts`, "../applications/dialog"],
  [`${ACTION}/data/actor/model.ts`, "../../chat/card"],
  [`${ACTION}/dice/roll.ts`, "../data/model"],
  [`${ACTION}/applications/sheet.ts`, "../api"],
  [`${ACTION}/card.ts`, "../../tercet"],
  [`${ACTION}/card.ts`, "../../core/../rulesets/task/card"],
  ["src/core/card.ts", "../rulesets/action/card"],
  ["src/core/card.ts", "../rules"],
  ["src/core/card.ts", "../rules/index.ts"],
  ["src/core/card.ts", "../rules/action"],
  ["src/core/card.ts", "../rules/action/odds"],
  ["src/foundry/dice.ts", "../core/card"],
  ["src/foundry/dice.ts", "../rules/limits"],
  ["src/rules/task/more.ts", "../../rulesets/task/card"],
  ["src/rules/more.ts", "../foundry/dice"],
  ["src/rules/more.ts", "node:fs"],
  ["src/tercet.ts", "../tools/table/index.js"],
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
  expect(await brokenRules(`${ACTION}/card.ts`, code)).toEqual([DIRECTION]);
});

test.each([
  ["a value", `import { upTo } from "./counters"; export const other = upTo;`],
  ["a type", `import type { Counter } from "./counters"; export type Other = Counter;`],
  ["an inline type", `import { type Counter } from "./counters"; export type Other = Counter;`],
])("a circle is refused when %s closes it", async (_, code) => {
  expect(await brokenRules("src/core/ledger/receipt.ts", code)).toContain("import-x/no-cycle");
  expect(await brokenRules("src/core/ledger/other.ts", code)).toEqual([]);
});

test("a circle of nothing but type imports is refused", async () => {
  const code = `import type { FormField } from "../core/data/form-field"; export type Other = FormField;`;
  expect(await brokenRules("src/foundry/fields.ts", code)).toContain("import-x/no-cycle");
});

test("the rules may not import even a package's types", async () => {
  const code = `import type { Shape } from "typings"; export type Other = Shape;`;
  expect(await brokenRules("src/rules/limits.ts", code)).toEqual([DIRECTION]);
});

test.each([
  ["Math.random()", "no-restricted-properties"],
  ["game.settings", "no-undef"],
  ["new Roll()", "no-undef"],
  ["document.title", "no-undef"],
  ["crypto.randomUUID()", "no-undef"],
  ["globalThis.game", "no-restricted-globals"],
])("the rules may not use %s, though the core may", async (expression, rule) => {
  const code = `export const value = ${expression};`;
  expect(await brokenRules("src/rules/task/odds.ts", code)).toEqual([rule]);
  expect(await brokenRules("src/core/card.ts", code)).toEqual([]);
});

test("any is refused, and tests are linted too", async () => {
  expect(await brokenRules("src/core/card.ts", "export type Loose = any;")).toEqual([
    "@typescript-eslint/no-explicit-any",
  ]);
  expect(await brokenRules("tests/a.spec.js", "console.log(game, document, process);")).toEqual([]);
  expect(await brokenRules("tests/a.spec.js", "console.log(gmae);")).toEqual(["no-undef"]);
});
