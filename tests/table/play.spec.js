import { expect, openActor, openTab, test } from "./support.js";

test("the Table boots in Foundry's order @v13", async ({ table, generation }) => {
  const gm = await table.join("gm");
  expect(await gm.evaluate(() => game.release.generation)).toBe(generation);
  expect(await gm.evaluate(() => globalThis.booted)).toEqual([
    ["init", false, false, false],
    ["i18nInit", true, false, false],
    ["setup", true, true, false],
    ["ready", true, true, true],
  ]);
});

test("a player edits a sheet and rolls, another watches, and a reload loses nothing", async ({ table }) => {
  const [owner, watcher] = [await table.join("player1"), await table.join("player2")];
  const [sheet, watched] = [await openActor(owner, "Ada"), await openActor(watcher, "Ada")];
  await sheet.getByLabel("Might").fill("3");
  await sheet.getByLabel("Might").blur();
  await expect(watched.getByLabel("Might")).toHaveValue("3");
  await expect(watched.getByLabel("Might")).toBeDisabled();

  await table.dice(owner, [3, 1, 5]);
  await openTab(watcher, "Chat");
  await sheet.getByRole("button", { name: "Roll might" }).click();
  await expect(watcher.locator("#chat .dice-total")).toHaveText("9");

  await table.reload(watcher);
  await expect(watcher.locator("#chat .message-sender")).toHaveText("Ada");
  expect(await watcher.evaluate(() => game.messages.contents[0].rolls[0].constructor.name)).toBe("SampleRoll");
  expect(table.writes.map(({ action, type }) => `${action} ${type}`)).toEqual(["update Actor", "create ChatMessage"]);
});
