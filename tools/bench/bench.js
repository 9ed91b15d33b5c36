// What the budgets share: a build of their own, a browser, and the worlds that they open.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser } from "../browser.js";
import { build } from "../build.js";
import { Refusal } from "../command.js";
import { demoWorld } from "../demo.js";
import { startTable } from "../table/index.js";
import { recordScene } from "./scene.js";
import { Seat } from "./seat.js";
import { campaign } from "./worlds.js";

/** @typedef {import("./figures.js").Figure} Figure */
/** @typedef {(bench: Bench) => Promise<Figure | Figure[]>} Budget */

export class Bench {
  #scratch = fs.mkdtempSync(path.join(os.tmpdir(), "tercet-bench-"));
  /** @type {import("@playwright/test").Browser | undefined} */
  #browser;
  /** @type {import("../table/index.js").RunningTable[]} */
  #tables = [];
  /** @type {ReturnType<typeof recordScene> | undefined} */
  #scene;

  /** Not `dist/`, which may be stale, or in use by a running Table. */
  system = this.folder();

  folder() {
    return fs.mkdtempSync(path.join(this.#scratch, "folder-"));
  }

  async build() {
    await build({ out: this.system });
  }

  /**
   * @param {import("../table/index.js").Seed} [seed] The demo world, if none is given.
   * @param {string} [system]
   */
  async serve(seed, system = this.system) {
    const data = this.folder();
    const table = await startTable({ system, data, seed: seed ?? (await demoWorld(system)) });
    this.#tables.push(table);
    return { ...table, data };
  }

  /**
   * Takes a seat. The usual one is the GM's, which sees every card and so has the most to draw.
   * @param {import("../table/index.js").RunningTable} table
   */
  async join(table, user = "gm") {
    this.#browser ??= await launch();
    return Seat.take(this.#browser, table, user);
  }

  /** The scene is played once, by whichever budget first needs it. */
  scene() {
    return (this.#scene ??= recordScene(this));
  }

  /** @param {number} messages */
  async campaign(messages) {
    return campaign(await this.scene(), messages);
  }

  /** Closes every page and server, so that one budget's do not weigh on the next. */
  async clear() {
    for (const context of this.#browser?.contexts() ?? []) await context.close();
    for (const table of this.#tables.splice(0)) await table.close();
  }

  async close() {
    await this.clear();
    await this.#browser?.close();
    fs.rmSync(this.#scratch, { recursive: true, force: true });
  }
}

async function launch() {
  const executablePath = await findBrowser();
  if (!executablePath) throw new Refusal("This budget needs Chromium. `npm test` installs one, or set CHROMIUM.");
  // At 60 frames a second, waiting for the next frame would hide any difference under 17 ms.
  const args = ["--disable-frame-rate-limit", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args });
}
