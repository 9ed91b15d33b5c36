// What the fixture promises each test: that faults are noticed, and that a page used before brings nothing with it.
import { PagePool } from "../browser/support/pages.js";
import { expect, test } from "./support.js";

test("a console warning fails a test that does not declare it as one", async ({ table }) => {
  const gm = await table.join("gm");
  table.expectWarning(/Foreseen/);
  table.expectError(/Sudden/);
  await gm.evaluate(() => {
    console.warn("Foreseen");
    console.warn("Sudden");
    console.error("Foreseen");
    ui.notifications.warn("A refusal");
  });
  expect(await table.takeErrors()).toEqual(["gm: Foreseen", "gm (warning): Sudden"]);
});

test("a template comes with the page, and a missing one fails", async ({ table }) => {
  const gm = await table.join("gm");
  const requested = [];
  gm.on("request", (request) => request.url().endsWith(".hbs") && requested.push(new URL(request.url()).pathname));
  const load = (name) =>
    gm.evaluate(
      async (path) => typeof (await foundry.applications.handlebars.getTemplate(path)),
      `systems/sample/${name}`,
    );
  expect(await load("hero.hbs")).toBe("function");
  await expect(load("lost.hbs")).rejects.toThrow("lost.hbs does not exist");
  expect(requested).toEqual(["/systems/sample/lost.hbs"]);
  expect(await table.takeErrors()).toContainEqual(expect.stringMatching(/404.*lost\.hbs/));
});

test("a page is lent again with nothing left on it, unless a test changed it for good", async ({ table, browser }) => {
  const pool = new PagePool(browser);
  async function take(name) {
    const page = await pool.take({}, (name) => (globalThis.names = [...(globalThis.names ?? []), name]), name);
    await page.goto(table.url);
    return page;
  }
  const first = await take("first");
  await first.evaluate(() => localStorage.setItem("left", "behind"));
  await pool.giveBack(first);

  const second = await take("second");
  expect(second).toBe(first);
  expect(await second.evaluate(() => [globalThis.names, localStorage.length])).toEqual([["second"], 0]);
  await second.setViewportSize({ width: 500, height: 500 });
  await pool.giveBack(second);
  expect(second.isClosed()).toBe(true);
});
