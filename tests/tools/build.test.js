import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, test } from "vitest";
import { build } from "../../tools/build.js";
import { listFiles, readJson } from "../../tools/command.js";
import { actor, folder, id, item, MANIFEST, project, read, run } from "./support.js";

describe("the build", () => {
  test("writes two minified scripts that keep class names, the rules with no export but their own", async () => {
    const out = await build({ root: project() });
    const script = `
      import { api } from "./tercet.js";
      import * as rules from "./rules.js";
      console.log(JSON.stringify([api.rolls[0].name, Object.keys(rules), rules.sample.twice(4), api.next(1)]));`;
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: out });
    expect(JSON.parse(printed)).toEqual(["SampleRoll", ["sample"], 8, 2]);

    const scripts = listFiles(out).filter((file) => /\.js(\.map)?$/.test(file));
    expect(scripts).toEqual(["rules.js", "rules.js.map", "tercet.js", "tercet.js.map"]);
    expect(read(out, "rules.js")).toContain("negative");
    expect(read(out, "tercet.js")).not.toMatch(/longFunctionName| = /);
  });

  test("bundles the styles, copies the rest, and drops what an earlier build left", async () => {
    const out = await build({ root: project({ "dist/stale.txt": "" }) });
    expect(read(out, "tercet.css")).toContain(".card{color:light-dark(red,tan);background:url(./assets/die.svg)}");
    expect(listFiles(out).filter((file) => !/^packs\/|\.js(\.map)?$/.test(file))).toEqual([
      "LICENSE",
      "THIRD-PARTY-LICENSES.md",
      "assets/die.svg",
      "lang/en.json",
      "system.json",
      "templates/core/card.hbs",
      "tercet.css",
    ]);
  });

  test.each([
    ["versions that disagree", { "package.json": { version: "9.0.0" } }, /version 1\.2\.3.*9\.0\.0/],
    ["a file named but absent", { "system.json": { ...MANIFEST, readme: "README.md" } }, /lacks: README\.md/],
    ["broken JSON", { "lang/en.json": "{" }, /en\.json/],
    ["a third chunk", { "src/tercet.ts": `import("./late");`, "src/late.ts": "console.log(1);" }, /split off.*late/],
  ])("fails on %s", async (_, files, message) => {
    await expect(build({ root: project(files) })).rejects.toThrow(message);
  });

  test("replaces an earlier build elsewhere, but no other folder", async () => {
    const root = project();
    const earlier = folder({ "system.json": MANIFEST, "stale.txt": "" });
    await build({ root, out: earlier });
    expect(listFiles(earlier)).toContain("tercet.js");
    expect(listFiles(earlier)).not.toContain("stale.txt");

    const notes = folder({ "notes.txt": "mine" });
    await expect(build({ root, out: notes })).rejects.toThrow("Will not overwrite");
    expect(listFiles(notes)).toEqual(["notes.txt"]);
    await expect(build({ root, out: root })).rejects.toThrow("source code");
    expect(fs.existsSync(path.join(root, "src/tercet.ts"))).toBe(true);
  });

  test("names an unknown option", () => {
    expect(run("build.js", ["--watch"])).toMatchObject({ status: 1, stderr: expect.stringContaining("--watch") });
  });
});

describe("packs", () => {
  test("hold documents from every subfolder, each stamped with the oldest supported core", async () => {
    const shelf = { _id: id("Shelf"), _key: `!folders!${id("Shelf")}`, name: "Shelf", type: "Actor" };
    const root = project({ "packs/heroes/more/bo.yaml": actor("Bo"), "packs/heroes/shelf.yaml": shelf });
    const extracted = folder();
    await extractPack(path.join(await build({ root }), "packs/heroes"), extracted);
    const documents = listFiles(extracted).map((file) => readJson(path.join(extracted, file)));
    const _stats = { coreVersion: "13", systemId: "tercet", systemVersion: "1.2.3" };
    expect(documents).toMatchObject([
      { name: "Ada", _stats, items: [{ name: "Rope", _stats }] },
      { name: "Bo", _stats },
      { name: "Shelf", _stats },
    ]);
  });

  test.each([
    ["a missing key", actor("Bo", { _key: undefined }), `needs the _key "!actors!${id("Bo")}"`],
    ["a key of another collection", actor("Bo", { _key: `!items!${id("Bo")}` }), "needs the _key"],
    ["an embedded key of another parent", actor("Bo", { items: [item("Ada", "Map")] }), `Item "Map" needs the _key`],
    ["a short id", actor("Bo", { _id: "Bo", _key: "!actors!Bo" }), "16 letters and digits"],
    ["a repeated id", actor("Ada"), "also used in packs/heroes/ada.yaml"],
    ["a repeated embedded id", actor("Bo", { items: [item("Bo", "Map"), item("Bo", "Map")] }), "also used in"],
    ["an undeclared type", actor("Bo", { type: "villain" }), `type "villain"`],
    ["an undeclared embedded type", actor("Bo", { items: [item("Bo", "Map", { type: "hero" })] }), `type "hero"`],
    ["an empty file", "", "expected one Actor"],
    ["broken YAML", "name: [", "line 1"],
  ])("fail on %s, naming the file", async (_, source, cause) => {
    const building = build({ root: project({ "packs/heroes/bo.yaml": source }) });
    await expect(building).rejects.toThrow("packs/heroes/bo.yaml: ");
    await expect(building).rejects.toThrow(cause);
  });

  test("fail when a declared pack has no sources", async () => {
    const root = project({ "system.json": { ...MANIFEST, packs: [{ name: "gear", type: "Item" }] } });
    await expect(build({ root })).rejects.toThrow("packs/gear");
  });
});
