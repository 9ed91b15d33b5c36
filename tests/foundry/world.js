// The fixture of the flows. It plays on the `install` that it is given, else on an empty Table of its own.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { readJson, ROOT } from "../../tools/command.js";
import { startTable } from "../../tools/table/index.js";
import { OSRIC, WREN } from "../browser/action/steps.js";
import { ILSE, TOBIN } from "../browser/doubles/steps.js";
import { closeWindow, dialog } from "../browser/support/play.js";
import { BRAM, JUNO } from "../browser/task/steps.js";
import { contents, furnish, remove } from "./scratch.js";
import { arrive, signIn } from "./sign-in.js";

const PLAYERS = [
  { name: "Tercet test 1", password: randomUUID(), characters: [WREN, JUNO, ILSE] },
  { name: "Tercet test 2", password: randomUUID(), characters: [OSRIC, BRAM, TOBIN] },
];

/** Has the `dice`, `settle` and `reload` that the shared steps ask of the Table's fixture, by Foundry's own means. */
export class World {
  errors = [];
  #pages = [];
  #found;

  constructor(browser, { url, name = "Gamemaster", password }) {
    Object.assign(this, { browser, url, host: { name, password } });
  }

  async open() {
    const gm = (this.gm = await this.#join(this.host));
    const running = await gm.evaluate(
      () => `${game.system.id} ${game.system.version}${game.user.isGM ? "" : ", as a player"}`,
    );
    const wanted = `tercet ${readJson(path.join(ROOT, "system.json")).version}`;
    if (running !== wanted) throw new Error(`The flows need a GM in a world of ${wanted}, but this is ${running}.`);

    const found = await gm.evaluate(contents);
    // A Table always has its two players.
    const foreign = found.filter(({ given, id }) => !given && !/^player0+[12]$/.test(id));
    if (foreign.length > 0) {
      const listed = foreign.slice(0, 10).map(({ type, name }) => `${type} "${name}"`);
      throw new Error(`This is not an empty scratch world, so nothing was changed. It holds ${listed.join(", ")}.`);
    }
    this.#found = new Set(found.map(({ id }) => id));
    if (!(await gm.evaluate(() => game.settings.get("tercet", "welcomed")))) await closeWindow(dialog(gm));
    await gm.evaluate(furnish, PLAYERS);
  }

  player(n) {
    return this.#join(PLAYERS[n - 1]);
  }

  /** Foundry's dice cannot be scripted by face, so they are typed into the open dialog as thrown by hand. */
  async dice(page, faces) {
    const options = dialog(page).locator("details", { has: page.locator("[name=faces]") });
    await options.locator("summary").click();
    await options.locator("[name=faces]").fill(faces.join(" "));
  }

  /** Waits until every page has every message, and has drawn the newest. */
  async settle() {
    const read = (page) =>
      page.evaluate(() => {
        const newest = game.messages.contents.findLast(({ visible }) => visible);
        return (!newest || !!document.querySelector(`#chat [data-message-id="${newest.id}"]`)) && game.messages.size;
      });
    const agree = (sizes) => sizes.every((size) => size !== false && size === sizes[0]);
    await expect.poll(async () => agree(await Promise.all(this.#pages.map(read)))).toBe(true);
  }

  async reload(page) {
    await page.reload();
    await arrive(page);
  }

  /** Deletes only what was not there at first. */
  async close() {
    for (const page of this.#pages) if (page !== this.gm) await page.context().close();
    try {
      if (!this.#found) return;
      const added = async () => (await this.gm.evaluate(contents)).filter(({ id }) => !this.#found.has(id));
      await this.gm.evaluate(remove, await added());
      expect(await added(), "what the flow left behind").toEqual([]);
    } finally {
      await this.gm?.context().close();
    }
  }

  async #join(user) {
    const page = await (await this.browser.newContext()).newPage();
    this.#pages.push(page);
    page.on("pageerror", (error) => this.errors.push(`${user.name}: ${error.stack}`));
    // Foundry logs an error that it has caught. Only those that mention the system are held against it.
    page.on("console", (message) => {
      const text = `${message.text()} ${message.location().url}`;
      if (message.type() === "error" && /tercet|validation|permission/i.test(text))
        this.errors.push(`${user.name}: ${text}`);
    });
    // Nothing here needs the canvas, which is slow without a graphics card.
    await page.addInitScript(() => {
      // Firefox runs this on the blank first page too, which has no storage.
      if (location.protocol.startsWith("http")) localStorage.setItem("core.noCanvas", "true");
    });
    await signIn(page, this.url, user);
    return arrive(page);
  }
}

export const test = base.extend({
  generation: [14, { option: true }],
  install: [undefined, { option: true }],

  async host({ install, generation }, use) {
    if (install) return use(install);
    const data = fs.mkdtempSync(path.join(os.tmpdir(), "table-world-"));
    const table = await startTable({ system: path.join(ROOT, "dist"), data, generation });
    await use({ url: table.url });
    await table.close();
    return fs.rmSync(data, { recursive: true });
  },

  async world({ browser, host }, use) {
    const world = new World(browser, host);
    try {
      await world.open();
      await use(world);
    } finally {
      await world.close();
    }
    expect(world.errors).toEqual([]);
  },
});
