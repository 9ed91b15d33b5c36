// What keeps `npm run test:foundry` from harming a world, tried on Tables and pages of the test's own.
import { EMPTY_WORLD } from "../browser/evening/steps.js";
import { expect, test } from "../browser/support/table.js";
import { signIn } from "./sign-in.js";
import { World } from "./world.js";

test("a world with content is refused, and nothing is written", async ({ table, browser }) => {
  const world = new World(browser, { url: table.url });
  await expect(world.open()).rejects.toThrow(/not an empty scratch world.*Actor "Wren Halloway"/);
  await world.close();
  expect(table.writes).toEqual([]);
});

test("a player's seat is refused", async ({ table, browser }) => {
  const world = new World(browser, { url: table.url, name: "Player 1" });
  await expect(world.open()).rejects.toThrow("as a player");
  await world.close();
});

test.describe("in a world that holds only what a new one is given", () => {
  const greeting = { content: "Welcome", timestamp: 1, flags: { core: { nue: true } } };
  test.use({ seed: { ChatMessage: [greeting], ...EMPTY_WORLD } });

  test("all that was added is deleted, and nothing else", async ({ table, browser }) => {
    const world = new World(browser, { url: table.url });
    await world.open();
    await world.gm.evaluate(async () => {
      await ChatMessage.create({ content: "Added" });
      await game.settings.set("tercet", "dramaDice", 3);
    });
    await world.close();
    const ids = (wanted) =>
      table.writes.flatMap(({ action, data }) => (action === wanted ? data.map(({ _id }) => _id) : [])).sort();
    expect(ids("create")).toHaveLength(10);
    expect(ids("delete")).toEqual(ids("create"));
  });
});

for (const [kind, control] of Object.entries({
  list: `<select name="user"><option></option><option>Ada</option></select>`,
  "text box": `<input name="user">`,
})) {
  test(`a join form with a ${kind} is filled in`, async ({ page }) => {
    const body = `<form action="/game">${control}<input type="password" name="word"><button>Join</button></form>`;
    await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body }));
    await signIn(page, "http://foundry.test/", { name: "Ada", password: "sesame" });
    await expect(page).toHaveURL("http://foundry.test/game?user=Ada&word=sesame");
  });
}
