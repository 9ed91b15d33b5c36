// A new browser context costs more than many a test does, so a worker passes its pages on from one test to the next.

/** @typedef {import("@playwright/test").Page} Page */

/** What these do to a page outlasts a navigation, so a page on which a test calls one is not passed on. */
const LASTING = [
  "addInitScript",
  "addLocatorHandler",
  "emulateMedia",
  "exposeBinding",
  "exposeFunction",
  "route",
  "routeWebSocket",
  "setExtraHTTPHeaders",
  "setViewportSize",
];

const EVENTS = ["console", "dialog", "download", "pageerror", "popup", "request", "response", "websocket"];

/** Lends pages, each in a browser context of its own. */
export class PagePool {
  /** @type {Page[]} */
  #spare = [];
  /** @type {Map<Page, () => Promise<void>>} How to take back what the pool did to each page that can be used again. */
  #reusable = new Map();

  /** @param {import("@playwright/test").Browser} browser */
  constructor(browser) {
    this.browser = browser;
  }

  /**
   * Gives a page with nothing stored, which runs `script(argument)` before each document that it loads.
   * @param {import("@playwright/test").BrowserContextOptions} options With any, the page is new and is used once.
   */
  async take(options, script, argument) {
    const plain = Object.keys(options).length === 0;
    const page = (plain && this.#spare.pop()) || (await this.#open(options));
    const added = await page.addInitScript(script, argument);
    if (plain) this.#reusable.set(page, () => added.dispose());
    return page;
  }

  /** @param {Page} page */
  async giveBack(page) {
    const undo = this.#reusable.get(page);
    this.#reusable.delete(page);
    if (!undo || !page.url().startsWith("http") || page.isClosed() || page.context().pages().length > 1)
      return page.context().close();
    await undo();
    // Staying on the Table's address keeps the process, and all that it has compiled.
    await page.goto(new URL("/", page.url()).href);
    await page.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
    });
    for (const event of EVENTS) page.removeAllListeners(event);
    this.#spare.push(page);
  }

  async close() {
    await Promise.all(this.#spare.splice(0).map((page) => page.context().close()));
  }

  async #open(options) {
    const page = await (await this.browser.newContext(options)).newPage();
    for (const name of LASTING) {
      const original = page[name];
      page[name] = (...args) => {
        this.#reusable.delete(page);
        return original.apply(page, args);
      };
    }
    return page;
  }
}
