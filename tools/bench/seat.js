// One page at the Table, with page.js loaded into it.
import fs from "node:fs";
import { SourceMap } from "node:module";
import path from "node:path";

/** @typedef {typeof import("./page.js")} Hands */

const HANDS = `data:text/javascript;base64,${fs.readFileSync(new URL("page.js", import.meta.url), "base64")}`;

/** Notes when the page is first ready with nothing left to draw. */
const STOPWATCH = `globalThis.loaded = new Promise((resolve, reject) => {
  const look = () => {
    if (globalThis.tableBridge?.failure) reject(new Error(tableBridge.failure));
    else if (globalThis.tableBridge?.isReady()) resolve(performance.now());
    else setTimeout(look, 4);
  };
  look();
});`;

export class Seat {
  /** @type {string[]} */
  #errors = [];
  /** @type {import("@playwright/test").JSHandle | undefined} */
  #hands;

  /** Milliseconds from the start of navigation to a ready page. */
  loadTime = NaN;

  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("../table/index.js").RunningTable} table
   */
  constructor(page, table) {
    this.page = page;
    this.table = table;
    page.on("pageerror", (error) => this.#errors.push(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && this.#errors.push(message.text()));
  }

  /**
   * @param {import("@playwright/test").Browser} browser
   * @param {import("../table/index.js").RunningTable} table
   */
  static async take(browser, table, user = "gm") {
    const context = await browser.newContext({ viewport: { width: 1400, height: 900 } });
    await context.addInitScript(() => Object.assign(globalThis, { tableSetup: { sidebar: "expanded" } }));
    await context.addInitScript(STOPWATCH);
    const seat = new Seat(await context.newPage(), table);
    await seat.page.goto(`${table.url}/game?user=${user}`, { timeout: 120_000 });
    seat.loadTime = await seat.page.evaluate("loaded");
    seat.#hands = await seat.page.evaluateHandle((url) => import(url), HANDS);
    await seat.call("idle");
    return seat;
  }

  /**
   * Calls a function of page.js. A figure from a page that logged an error would mean nothing, so that throws.
   * @template {keyof Hands} Name
   * @param {Name} name
   * @param {Parameters<Hands[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Hands[Name]>>>}
   */
  async call(name, ...args) {
    /** @type {{ name: string, args: unknown[] }} */
    const call = { name, args };
    const result = await this.#hands?.evaluate((hands, { name, args }) => hands[name](...args), call);
    if (this.#errors.length) throw new Error(`The page logged an error: ${this.#errors.join("\n")}`);
    return result;
  }

  /**
   * How often the system's own functions are called meanwhile, and the files that have the most calls.
   * @param {() => Promise<unknown>} act
   */
  async countCalls(act) {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Profiler.enable");
    await session.send("Profiler.startPreciseCoverage", { callCount: true });
    await act();
    const { result } = await session.send("Profiler.takePreciseCoverage");
    await session.detach();
    const script = result.find(({ url }) => url.endsWith("/tercet.js"));
    if (!script) throw new Error("The system's script was not called.");
    const [code, map] = await Promise.all(
      ["", ".map"].map(async (ending) => (await fetch(script.url + ending)).text()),
    );
    const sources = new SourceMap(JSON.parse(String(map)));
    const calls = script.functions.map(({ ranges: [range] }) => ({
      offset: range?.startOffset,
      count: range?.count ?? 0,
    }));
    const busiest = calls
      .sort((a, b) => b.count - a.count)
      .slice(0, 5)
      .map(({ offset, count }) => {
        const lines = String(code).slice(0, offset).split("\n");
        const { originalSource, originalLine } = Object(sources.findEntry(lines.length - 1, lines.at(-1)?.length ?? 0));
        return { name: `${path.basename(String(originalSource))}:${originalLine + 1}`, count };
      });
    return { total: calls.reduce((sum, { count }) => sum + count, 0), busiest };
  }

  /** The bytes that survive collection: JavaScript's, and those of the DOM. */
  async heap() {
    const session = await this.page.context().newCDPSession(this.page);
    // What JavaScript and the DOM hold of each other takes more than one pass to free.
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize = 0 } = await session.send("Runtime.getHeapUsage");
    await session.detach();
    return usedSize + embedderHeapUsedSize;
  }

  /** Slower than `heap`, but says what the bytes are: `code` is the part that the engine's compilers made. */
  async census() {
    const session = await this.page.context().newCDPSession(this.page);
    let text = "";
    session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => (text += chunk));
    await session.send("HeapProfiler.takeHeapSnapshot");
    const { nodes: domNodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
    await session.detach();
    const { snapshot, nodes } = JSON.parse(text);
    const { node_fields: fields, node_types: types } = snapshot.meta;
    const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
    let [total, code] = [0, 0];
    for (let node = 0; node < nodes.length; node += fields.length) {
      total += nodes[node + size];
      if (types[type][nodes[node + type]] === "code") code += nodes[node + size];
    }
    return { total, code, domNodes, listeners };
  }

  leave() {
    return this.page.context().close();
  }
}
