import fs from "node:fs";
import axe from "axe-core";
import { ADA, WORLD, expect, openActor, openTab, test } from "./support.js";

const content = `<p>Ask @UUID[Actor.${ADA}] about !cheese.</p><section class="secret">Poisoned.</section>`;
const JournalEntry = [{ name: "Notes", ownership: { default: 2 }, pages: [{ name: "Cellar", text: { content } }] }];
test.use({ seed: { ...WORLD, JournalEntry } });

test("the GM creates an actor, moves its sheet, closes it and deletes it", async ({ table }) => {
  const gm = await table.join("gm", { viewport: { width: 1024, height: 700 } });
  await openTab(gm, "Actors");
  await gm.getByRole("button", { name: "Create Actor" }).click();
  await gm.getByRole("dialog").getByLabel("Name").fill("Bo");
  await gm.keyboard.press("Enter");
  const sheet = gm.getByRole("form", { name: "Hero: Bo" });
  await sheet.locator(".window-title").hover();
  await gm.mouse.down();
  await gm.mouse.move(0, 699);
  await gm.mouse.up();
  const { x, y, height } = await sheet.boundingBox();
  expect([x, Math.round(y + height)]).toEqual([0, 700]);

  await gm.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
  await gm.getByLabel("Delete Bo").click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(gm.locator("#actors .entry-name")).toHaveText(["Ada", "Rat"]);
});

test("a redrawn sheet keeps its focus", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await openActor(player, "Ada");
  await sheet.getByLabel("Name").focus();
  table.write({ action: "update", type: "Actor", data: [{ _id: ADA, system: { might: 4 } }] });
  await expect(sheet.getByLabel("Might")).toHaveValue("4");
  await expect(sheet.getByLabel("Name")).toBeFocused();
});

test("an item is dragged to a sheet, and on to the hotbar", async ({ table }) => {
  const player = await table.join("player1");
  await player.evaluate(() => {
    Hooks.on("hotbarDrop", (_bar, { uuid }, slot) => {
      const command = `ChatMessage.create({ content: (await fromUuid("${uuid}")).name })`;
      void Macro.create({ name: "Show", type: "script", command }).then((macro) =>
        game.user.assignHotbarMacro(macro, slot),
      );
      return false;
    });
  });
  const sheet = await openActor(player, "Ada");
  await openTab(player, "Items");
  await player.locator("#items .directory-item").dragTo(sheet);
  await sheet.getByText("Rope").dragTo(player.locator('#hotbar [data-slot="3"]'));
  await player.locator('#hotbar [data-slot="3"]').getByRole("button", { name: "Show" }).click();
  await expect(player.locator("#chat .message-content")).toHaveText("Rope");
});

test("an actor is exported, and imported over another", async ({ table }) => {
  const gm = await table.join("gm");
  await openTab(gm, "Actors");
  const [download] = await Promise.all([gm.waitForEvent("download"), gm.getByLabel("Export Rat").click()]);
  await gm.getByLabel("Import over Ada").click();
  const buffer = fs.readFileSync(await download.path());
  await gm.getByLabel("Source data").setInputFiles({ name: "rat.json", mimeType: "application/json", buffer });
  await gm.getByRole("button", { name: "Import", exact: true }).click();
  await expect(gm.locator("#actors .entry-name")).toHaveText(["Rat", "Rat"]);
  expect(await gm.evaluate((id) => game.actors.get(id).items.map(({ name }) => name), ADA)).toEqual(["Fang"]);
});

test("a journal shows links and enrichers, and keeps its secrets", async ({ table }) => {
  const player = await table.join("player1");
  await player.evaluate(() => {
    const enricher = ([, word]) => Object.assign(document.createElement("b"), { textContent: word });
    const onRender = (element) => element.querySelector("b").append(" (ripe)");
    CONFIG.TextEditor.enrichers.push({ id: "word", pattern: /!(\w+)/g, enricher, onRender });
  });
  await openTab(player, "Journal");
  await player.getByRole("button", { name: "Notes" }).click();
  await expect(player.locator(".journal-page-content")).toHaveText("Ask Ada about cheese (ripe).");
  await player.locator(".content-link").click();
  await expect(player.getByRole("form", { name: "Hero: Ada" })).toBeVisible();
});

test("a world setting reaches everyone, and a language only its chooser", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await openTab(gm, "Settings");
  await gm.getByRole("button", { name: "Game Settings" }).click();
  await gm.getByLabel("Volume").fill("7");
  await gm.getByLabel("Language").selectOption("Français");
  await Promise.all([gm.waitForEvent("load"), gm.getByRole("button", { name: "Save Changes" }).click()]);
  await table.settle();
  const read = () => [
    game.settings.get("sample", "volume"),
    ...["Roll", "Volume"].map((key) => game.i18n.localize(`SAMPLE.${key}`)),
  ];
  expect(await gm.evaluate(read)).toEqual([7, "Lancer", "Volume"]);
  expect(await player.evaluate(read)).toEqual([7, "Roll might", "Volume"]);
});

test("a tour walks through its steps", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    const steps = [
      { id: "hello", title: "Hello", content: "Welcome" },
      { id: "actors", title: "Cast", content: "Here they are", selector: "#actors", sidebarTab: "actors" },
    ];
    game.tours.register("sample", "first", new foundry.nue.tours.SidebarTour({ title: "First", display: true, steps }));
  });
  await openTab(gm, "Settings");
  await gm.getByRole("button", { name: "Tour: First" }).click();
  await gm.getByRole("button", { name: "Next step" }).click();
  await expect(gm.locator("#actors")).toBeVisible();
  await gm.getByRole("button", { name: "Finish tour" }).click();
  await expect.poll(() => gm.evaluate(() => game.tours.get("sample.first").status)).toBe("completed");
});

test("one GM is the active one, until they leave", async ({ table }) => {
  const [gm, second] = [await table.join("gm"), await table.join("gm2")];
  expect(await second.evaluate(() => game.users.activeGM.name)).toBe("Gamemaster");
  await table.leave(gm);
  await expect.poll(() => second.evaluate(() => game.user.isActiveGM)).toBe(true);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the ${colorScheme} interface passes axe`, async ({ table }) => {
    const gm = await table.join("gm", { colorScheme });
    await expect(gm.locator("body")).toContainClass(`theme-${colorScheme}`);
    await gm.evaluate(() => new Roll("2d6").toMessage({ flavor: "Luck" }, { rollMode: "gmroll" }));
    await gm.evaluate(axe.source);
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    for (const tab of ["Chat", "Combat", "Tokens", "Actors", "Settings"]) {
      await openTab(gm, tab);
      if (tab === "Settings") await gm.getByRole("button", { name: "Game Settings" }).click();
      await table.settle();
      const { violations } = await gm.evaluate((runOnly) => globalThis.axe.run({ runOnly }), tags);
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${tab}: ${id} ${html}`))).toEqual([]);
    }
  });
}
