import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { USERS, startTable } from "../../../tools/table/index.js";

export { USERS, expect };

/** @typedef {import("@playwright/test").Page} Page */

const SECOND_GM = { _id: "gamemaster000002", seat: "gm2", name: "Gamemaster 2", role: 4 };

/** One test's server and the pages seated at it. See docs/table.md. */
class Table {
  /** @type {Page[]} */
  #pages = [];
  /** @type {string[]} */
  #errors = [];
  /** @type {RegExp[]} */
  #expected = [];
  #relays = new Set();
  #holding = false;

  /**
   * @param {import("../../../tools/table/index.js").RunningTable} server
   * @param {import("@playwright/test").Browser} browser
   * @param {{ dice3d: boolean }} setup
   */
  constructor(server, browser, setup) {
    this.server = server;
    this.browser = browser;
    this.setup = { ...setup, keepNotifications: true };
  }

  get url() {
    return this.server.url;
  }

  get writes() {
    return this.server.writes;
  }

  get #open() {
    return this.#pages.filter((page) => !page.isClosed());
  }

  /**
   * @param {string} seat
   * @param {import("@playwright/test").BrowserContextOptions & { settings?: Record<string, unknown> }} [options]
   */
  async join(seat, { settings = {}, ...options } = {}) {
    if (seat === "gm2" && !this.server.hasSeat(seat)) this.write({ action: "create", type: "User", data: [SECOND_GM] });
    if (!this.server.hasSeat(seat)) throw new Error(`This world has no seat "${seat}".`);
    const page = await (await this.browser.newContext(options)).newPage();
    page.on("pageerror", (error) => this.#errors.push(`${seat}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      const text = message.text();
      // The browser logs each failed attempt to reconnect; a missing file is named only in the location.
      if (message.type() !== "error" || text.startsWith("WebSocket connection")) return;
      this.#errors.push(`${seat}: ${text}${text.startsWith("Failed to load") ? ` ${message.location().url}` : ""}`);
    });
    if (this.setup.dice3d) await page.exposeFunction("tableBroadcast", (shown) => this.#relay(page, shown));
    await page.addInitScript(
      ({ setup, settings }) => {
        globalThis.tableSetup = setup;
        for (const [key, value] of Object.entries(settings)) globalThis.localStorage[key] ??= JSON.stringify(value);
      },
      { setup: { ...this.setup, diceSeed: this.#pages.length }, settings },
    );
    this.#pages.push(page);
    await page.goto(`${this.url}/game?user=${seat}`);
    return this.#ready(page);
  }

  /** @param {Page} page */
  async reload(page) {
    await page.reload();
    return this.#ready(page);
  }

  /** @param {Page} page */
  async leave(page) {
    await page.context().close();
    await this.settle();
  }

  /**
   * @param {Page} page
   * @param {number[]} faces
   */
  async dice(page, faces) {
    await page.evaluate((faces) => globalThis.tableBridge.scriptDice(faces), faces);
  }

  /**
   * @template T
   * @param {() => Promise<T>} act
   */
  async together(act) {
    await this.settle();
    this.#holding = true;
    this.server.hold();
    try {
      return await act();
    } finally {
      // A write that is still on its way belongs with the others.
      while ((await this.#unanswered()) > this.server.held()) await pause(5);
      this.#holding = false;
      this.server.release();
      await this.settle();
    }
  }

  async #unanswered() {
    const ask = (page) => page.evaluate(() => globalThis.tableBridge.unanswered());
    return (await Promise.allSettled(this.#open.map(ask))).reduce((sum, { value = 0 }) => sum + value, 0);
  }

  async settle() {
    if (this.#holding) throw new Error("The Table cannot settle inside table.together, where writes are held back.");
    for (;;) {
      const sequence = this.server.sequence();
      const isIdle = (page) => page.evaluate((sequence) => globalThis.tableBridge.isIdle(sequence), sequence);
      // A page that is reloading gives no answer, and is asked again.
      const idle = (await Promise.allSettled(this.#open.map(isIdle))).every(({ value }) => value);
      if (idle && !this.server.busy() && !this.#relays.size && sequence === this.server.sequence()) return;
      await pause(5);
    }
  }

  /** @param {number} milliseconds */
  setLag(milliseconds) {
    this.server.setLag(milliseconds);
  }

  /** @param {string} [type] */
  refuseNext(type) {
    this.server.refuseNext(type);
  }

  /** @param {{ saved?: boolean, type?: string }} [options] */
  dropNext(options) {
    this.server.dropNext(options);
  }

  /** @param {Page} page */
  async drop(page) {
    this.server.drop(await page.evaluate(() => globalThis.tableBridge.connection));
  }

  /** @param {Parameters<Table["server"]["write"]>[0]} write */
  write(write) {
    this.server.write(write);
  }

  /** @param {Page} page */
  async diceShown(page) {
    await this.settle();
    return page.evaluate(() => globalThis.tableBridge.animation.shown);
  }

  /** @param {Page[]} pages */
  async landDice(...pages) {
    await this.settle();
    for (const page of pages.length ? pages : this.#open)
      await page.evaluate(() => globalThis.tableBridge.animation.land());
    await this.settle();
  }

  /** @param {RegExp} pattern */
  expectError(pattern) {
    this.#expected.push(pattern);
  }

  /** Gives, and forgets, the errors so far that no `expectError` declared. */
  async takeErrors() {
    // A round trip to each page brings in the errors that it has already logged.
    await Promise.allSettled(this.#open.map((page) => page.evaluate(() => undefined)));
    return this.#errors.splice(0).filter((error) => !this.#expected.some((pattern) => error.search(pattern) >= 0));
  }

  async close() {
    await Promise.all(this.#pages.map((page) => page.context().close()));
    await this.server.close();
  }

  /** @param {Page} page */
  async #ready(page) {
    await page.waitForFunction(() => globalThis.tableBridge?.failure || globalThis.tableBridge?.isReady());
    const failure = await page.evaluate(() => globalThis.tableBridge.failure);
    if (failure) throw new Error(`The Table could not start: ${failure}`);
    return page;
  }

  #relay(from, shown) {
    const receive = (page) => page.evaluate((shown) => globalThis.tableBridge.animation.receive(shown), shown);
    const relay = Promise.allSettled(this.#open.filter((page) => page !== from).map(receive));
    this.#relays.add(relay);
    void relay.then(() => this.#relays.delete(relay));
  }
}

export const test = base.extend({
  generation: [14, { option: true }],
  system: ["dist", { option: true }],
  lag: [0, { option: true }],
  dice3d: [false, { option: true }],
  seed: [
    async ({ system }, use) => {
      const { demoWorld } = await import("../../../tools/demo.js");
      await use(await demoWorld(system));
    },
    { option: true },
  ],

  async table({ browser, generation, system, lag, seed, dice3d }, use) {
    const data = fs.mkdtempSync(path.join(os.tmpdir(), "table-world-"));
    const table = new Table(await startTable({ system, data, generation, lag, seed }), browser, { dice3d });
    await use(table);
    const unexpected = await table.takeErrors();
    await table.close();
    fs.rmSync(data, { recursive: true, force: true });
    expect(unexpected, "errors that the test did not declare with table.expectError").toEqual([]);
  },
});
