// A later release, for trying migrations on: this project, built with another list of them.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { build } from "../../../tools/build.js";
import { ROOT } from "../../../tools/command.js";
import { test as base } from "../support/table.js";

/** The first reads keys that no schema has. The second gives another result each time that it runs. */
const MIGRATIONS = `
  export const MIGRATIONS = [
    {
      name: "story-becomes-text",
      types: ["actionCharacter", "actionGear", "note"],
      change(system) {
        if (system.story === "cursed") throw new Error("This story cannot be told");
        if (system.story) system[system.into] = system.story;
        delete system.story;
        delete system.into;
      },
    },
    {
      name: "double-edge",
      types: ["actionCharacter"],
      change(system) {
        if (system.bases?.edge) system.bases.edge *= 2;
      },
    },
  ];
  export const FORMAT = 3;`;

const SOURCES = /^(src|styles|templates|assets|lang|packs|tours|LICENSE|README\.md|(package|system|tsconfig.*)\.json)$/;

export const test = base.extend({
  nextRelease: [
    async ({}, use) => {
      const root = fs.mkdtempSync(path.join(os.tmpdir(), "tercet-next-"));
      for (const name of fs.readdirSync(ROOT).filter((name) => SOURCES.test(name))) {
        fs.cpSync(path.join(ROOT, name), path.join(root, name), { recursive: true });
      }
      fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(root, "node_modules"), "junction");
      fs.writeFileSync(path.join(root, "src/foundry/migrations/list.ts"), MIGRATIONS);
      await use(await build({ root }));
      fs.rmSync(root, { recursive: true });
    },
    { scope: "worker" },
  ],
  system: ({ nextRelease }, use) => use(nextRelease),
});
