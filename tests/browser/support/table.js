import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { USERS, startTable } from "../../../tools/table/index.js";
import { PagePool } from "./pages.js";

export { USERS, expect };

/** @typedef {import("@playwright/test").Page} Page */

const SECOND_GM = { _id: "gamemaster000002", seat: "gm2", name: "Gamemaster 2", role: 4 };

/** @type {WeakMap<Page, Table>} */
const tables = new WeakMap();

/** The Table at which this page is seated, if the fixture seated it. */
export const tableOf = (page) => tables.get(page);

const unmatched = (texts, patterns) => texts.filter((text) => !patterns.some((pattern) => text.search(pattern) >= 0));

/** In the page, before its own scripts. */
function prepare({ setup, settings }) {
  globalThis.tableSetup = setup;
  for (const [key, value] of Object.entries(settings)) globalThis.localStorage[key] ??= JSON.stringify(value);
}

/** One test's server and the pages seated at it. See docs/table.md. */
class Table {
  /** @type {Page[]} */
  #pages = [];
  #joined = 0;
  #pool;
  /** @type {string[]} */
  #errors = [];
  /** @type {RegExp[]} */
  #expected = [];
  /** @type {string[]} */
  #warnings = [];
  /** @type {RegExp[]} */
  #expectedWarnings = [];
  #relays = new Set();
  #holding = false;

  /**
   * @param {import("../../../tools/table/index.js").RunningTable} server
   * @param {PagePool} pool
   * @param {{ dice3d: boolean | object, sidebar: string }} setup
   */
  constructor(server, pool, setup) {
    this.server = server;
    this.#pool = pool;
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
   * @param {import("@playwright/test").BrowserContextOptions & { settings?: Record<string, unknown>, sidebar?: string }} [options]
   */
  async join(seat, { settings = {}, sidebar = this.setup.sidebar, ...options } = {}) {
    if (seat === "gm2" && !this.server.hasSeat(seat)) this.write({ action: "create", type: "User", data: [SECOND_GM] });
    if (!this.server.hasSeat(seat)) throw new Error(`This world has no seat "${seat}".`);
    const setup = { ...this.setup, sidebar, diceSeed: this.#joined++ };
    const page = await this.#pool.take(options, prepare, { setup, settings });
    page.on("pageerror", (error) => this.#errors.push(`${seat}: ${error.stack || error.message}`));
    page.on("console", (message) => this.#note(seat, message));
    if (this.setup.dice3d) await page.exposeFunction("tableBroadcast", (shown) => this.#relay(page, shown));
    this.#pages.push(page);
    tables.set(page, this);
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

  /**
   * @param {{ skip?: "early" | "late" | null, hideNpcRolls?: boolean }} settings
   * @param {Page[]} pages
   */
  async setDice3d(settings, ...pages) {
    for (const page of pages.length ? pages : this.#open)
      await page.evaluate((settings) => Object.assign(globalThis.tableBridge.animation.settings, settings), settings);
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

  /** @param {RegExp} pattern */
  expectWarning(pattern) {
    this.#expectedWarnings.push(pattern);
  }

  /** Gives, and forgets, the errors and console warnings so far that the test has not declared. */
  async takeErrors() {
    // A round trip to each page brings in the errors that it has already logged.
    await Promise.allSettled(this.#open.map((page) => page.evaluate(() => undefined)));
    return [
      ...unmatched(this.#errors.splice(0), this.#expected),
      ...unmatched(this.#warnings.splice(0), this.#expectedWarnings),
    ];
  }

  async close() {
    await Promise.all(this.#pages.map((page) => this.#pool.giveBack(page)));
    await this.server.close();
  }

  /** @param {import("@playwright/test").ConsoleMessage} message */
  #note(seat, message) {
    const text = message.text();
    // The browser logs each failed attempt to reconnect; a missing file is named only in the location.
    if (text.startsWith("WebSocket connection")) return;
    const file = text.startsWith("Failed to load") ? ` ${message.location().url}` : "";
    if (message.type() === "error") this.#errors.push(`${seat}: ${text}${file}`);
    if (message.type() === "warning") this.#warnings.push(`${seat} (warning): ${text}`);
  }

  /** @param {Page} page */
  async #ready(page) {
    // Not waitForFunction, for which each page would have to compile a second copy of Playwright's own script.
    const failure = await page.evaluate(async () => {
      const { tableBridge } = globalThis;
      while (!tableBridge.failure && !tableBridge.isReady()) await new Promise((resolve) => setTimeout(resolve, 10));
      return tableBridge.failure;
    });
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

let lastPort = 0;

/** A browser caches by address, so each of a worker's servers takes the port of the one before, if it is still free. */
async function startOnLastPort(options) {
  const server = await startTable({ ...options, port: lastPort }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    return startTable(options);
  });
  lastPort = Number(new URL(server.url).port);
  return server;
}

export const test = base.extend({
  generation: [14, { option: true }],
  system: ["dist", { option: true }],
  lag: [0, { option: true }],
  dice3d: [false, { option: true }],
  sidebar: ["expanded", { option: true }],
  seed: [
    async ({ system }, use) => {
      const { demoWorld } = await import("../../../tools/demo.js");
      await use(await demoWorld(system));
    },
    { option: true },
  ],

  pagePool: [
    async ({ browser }, use) => {
      const pool = new PagePool(browser);
      await use(pool);
      await pool.close();
    },
    { scope: "worker" },
  ],

  async table({ pagePool, generation, system, lag, seed, dice3d, sidebar }, use) {
    const data = fs.mkdtempSync(path.join(os.tmpdir(), "table-world-"));
    const table = new Table(await startOnLastPort({ system, data, generation, lag, seed }), pagePool, {
      dice3d,
      sidebar,
    });
    await use(table);
    const unexpected = await table.takeErrors();
    await table.close();
    fs.rmSync(data, { recursive: true, force: true });
    expect(unexpected, "errors and warnings not declared with table.expectError or table.expectWarning").toEqual([]);
  },
});
