import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { build } from "../../tools/build.js";
import { ROOT } from "../../tools/command.js";
import { actor, folder, item, project, read } from "./support.js";

const MODELS = `
  const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;
  class Hero extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      return {
        grit: new NumberField({ integer: true, min: 0, max: 4, initial: 1 }),
        look: new SchemaField({ hat: new StringField({ choices: ["cap", "hood"] }) }),
        scars: new ArrayField(new StringField()),
      };
    }
  }
  class Gear extends foundry.abstract.TypeDataModel {
    static defineSchema() { return { weight: new NumberField() }; }
  }
  class Sheet extends foundry.applications.sheets.ActorSheetV2 {}
  Hooks.once("init", () => {
    CONFIG.Actor.dataModels.hero = Hero;
    CONFIG.Item.dataModels.gear = Gear;
    foundry.documents.collections.Actors.registerSheet("sample", Sheet);
  });`;

const building = (fields, script = MODELS) =>
  build({ root: project({ "src/tercet.ts": script, "packs/heroes/bo.yaml": actor("Bo", fields) }) });

test("a pack may leave out what its model fills in", async () => {
  const out = await building({ system: { look: { hat: "cap" }, scars: ["chin"] } });
  expect(fs.existsSync(path.join(out, "packs/heroes/CURRENT"))).toBe(true);
});

test.each([
  ["an unknown key", { look: { boots: "red" } }, "system.look.boots is not in its data model"],
  ["a value out of range", { grit: 9 }, "system.grit is 9, which would become 4"],
  ["a fraction", { grit: 1.2 }, "system.grit is 1.2, which would become 1"],
  ["a word for a list", { scars: "chin" }, `system.scars is "chin", which would become ["chin"]`],
  ["a change inside a list", { scars: ["chin", 5] }, `system.scars.1 is 5, which would become "5"`],
  ["a value that the model rejects", { look: { hat: "crown" } }, "system: look: hat: crown is not a valid choice"],
])("%s fails the build, naming the file and the field", async (_, system, fault) => {
  await expect(building({ system })).rejects.toThrow(`packs/heroes/bo.yaml: Actor "Bo": ${fault}`);
});

test("embedded Items are checked, and every fault is listed", async () => {
  const failed = building({ system: { luck: 1 }, items: [item("Bo", "Map", { system: { wieght: 1 } })] });
  await expect(failed).rejects.toThrow(/Actor "Bo": system\.luck .*\n.*Item "Map": system\.wieght /);
});

test("data for a type with no model fails, as does a script that cannot load", async () => {
  await expect(building({ system: { grit: 1 } }, "console.assert(true);")).rejects.toThrow("system is not in its");
  await expect(building({}, "canvas.draw();")).rejects.toThrow("could not load the data models: canvas is not defined");
});

test("Tercet's own models check its own packs", async () => {
  const file = "packs/characters/action/wren-halloway.yaml";
  const root = folder();
  for (const name of ["src", "styles", "assets", "packs", "system.json", "package.json"]) {
    fs.cpSync(path.join(ROOT, name), path.join(root, name), { recursive: true });
  }
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(root, "node_modules"), "junction");
  fs.writeFileSync(path.join(root, file), read(ROOT, file).replace(/assault: \d/, "assault: 7"));
  await expect(build({ root })).rejects.toThrow(`${file}: Actor "Wren Halloway": system.dots.assault is 7`);
});
