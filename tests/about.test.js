// Every score and term that a sheet explains has its sentence. The other languages are checked against the English.
import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { listFiles, readJson } from "../tools/command.js";

vi.stubGlobal("foundry", { data: { fields: {} }, utils: { randomID: () => "" } });
const action = await import("../src/rulesets/action/config.ts");
const doubles = await import("../src/rulesets/doubles/config.ts");
const task = await import("../src/rulesets/task/config.ts");
const { actionList } = await import("../src/rulesets/action/settings.ts");
const { statList } = await import("../src/rulesets/task/settings.ts");

const { TERCET } = readJson("lang/en.json");
const lookUp = (key) => key.split(".").reduce((tree, part) => tree?.[part], TERCET);
const lackingOneSentence = (keys) => keys.filter((key) => !/^[A-Z][^.{}<>]+\.$/.test(lookUp(key) ?? ""));

const builtIn = (list) => Object.values(list.config.defaults).flat();
const under = (prefix, keys) => keys.map((key) => `${prefix}.${key}`);

test("each built-in score, counter, kind of roll and type of Item is explained in one sentence", () => {
  const keys = [
    ...under("action.about", [...builtIn(actionList), ...action.ATTRIBUTES, "action", "stress", "edge", "peril"]),
    ...under("action.about.push", action.PAYMENTS),
    ...under("task.about", [...builtIn(statList), "stat", "core", "plot", "chips"]),
    ...under("task.about.kind", task.ROLL_KINDS),
    ...under("doubles.about", [...doubles.SCORES, ...doubles.RESILIENCES, "score", "advancements"]),
    ...Object.keys(readJson("system.json").documentTypes.Item).map((type) => `items.${type}.about`),
  ];
  expect(lackingOneSentence(keys)).toEqual([]);
});

test("so is each term that a template or a context names", () => {
  const texts = ["templates", "src"].flatMap((folder) =>
    listFiles(folder).map((file) => fs.readFileSync(`${folder}/${file}`, "utf8")),
  );
  const keys = texts.join().match(/(?<=")\w+\.(about\.\w+|\w+\.about)(?=")/g);
  expect(keys.length).toBeGreaterThan(50);
  expect(lackingOneSentence(keys)).toEqual([]);
});
