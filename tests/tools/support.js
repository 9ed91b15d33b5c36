import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { ROOT } from "../../tools/command.js";

/** A folder holding these files, removed when the test ends. Objects are written as YAML or JSON. */
export function folder(files = {}) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "tercet-")));
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(dir, name);
    const serialise = name.endsWith(".yaml") ? stringify : JSON.stringify;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === "string" ? content : serialise(content));
  }
  return dir;
}

export const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");

/** Runs a command in tools/ to its end. */
export function run(script, args, options) {
  const words = [path.join(ROOT, "tools", script), ...args];
  return spawnSync(process.execPath, words, { encoding: "utf8", timeout: 100_000, ...options });
}

export const id = (name) => name.padEnd(16, "0");

export const actor = (name, fields) => ({ _id: id(name), _key: `!actors!${id(name)}`, name, type: "hero", ...fields });

export const item = (owner, name, fields) => ({
  _id: id(name),
  _key: `!actors.items!${id(owner)}.${id(name)}`,
  name,
  type: "gear",
  ...fields,
});

export const MANIFEST = {
  id: "tercet",
  title: "Sample",
  version: "1.2.3",
  compatibility: { minimum: "13" },
  esmodules: ["tercet.js"],
  styles: ["tercet.css"],
  languages: [{ lang: "en", name: "English", path: "lang/en.json" }],
  documentTypes: { Actor: { hero: {} }, Item: { gear: {} } },
  packs: [{ name: "heroes", label: "Heroes", type: "Actor", path: "packs/heroes", system: "tercet" }],
};

/** The sources of a very small system, with some files added or replaced. */
export const project = (files) =>
  folder({
    "package.json": { type: "module", version: MANIFEST.version },
    "system.json": MANIFEST,
    "src/rules/index.ts": `export * as sample from "./sample";`,
    "src/rules/sample.ts": `import { check } from "./check"; export const twice = (n: number) => 2 * check(n);`,
    "src/rules/check.ts": `export function check(n: number) { if (n < 0) throw new RangeError("negative"); return n; }`,
    "src/tercet.ts": `
      import * as rules from "./rules";
      import { check } from "./rules/check";
      class SampleRoll { declare total: number; }
      function longFunctionName(n: number) { return check(n) + 1; }
      export const api = { rules, rolls: [SampleRoll], next: longFunctionName, again: [longFunctionName] };`,
    "styles/tercet.css": `@import "./core/card.css";`,
    "styles/core/card.css": `.card {\n  color: light-dark(red, tan);\n  background: url("../../assets/die.svg");\n}`,
    "assets/die.svg": "<svg></svg>",
    "templates/core/card.hbs": "<p>{{label}}</p>",
    "lang/en.json": { SAMPLE: { Roll: "Roll" } },
    "packs/heroes/ada.yaml": actor("Ada", { items: [item("Ada", "Rope")] }),
    LICENSE: "MIT",
    ...files,
  });
