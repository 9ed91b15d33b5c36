import { draft } from "../action/steps.js";
import { ILSE, TOBIN } from "../doubles/steps.js";
import { ACTION, DOUBLES, GAMES } from "../scenarios/games.js";
import { button, card, closeWindow, dialog, newSheet, openSheet, openTab } from "../support/play.js";
import { press, submit, warning } from "../support/play.js";
import { expect, test, USERS } from "../support/table.js";
import { addClock, saveForLater } from "./steps.js";

const posted = (table) => table.writes.filter(({ type, action }) => type === "ChatMessage" && action === "create");
const lastPosted = (table) => posted(table).at(-1).data[0];
const challengeUuid = (gm) => gm.evaluate(() => game.items.contents[0].uuid);
const remove = (gm, name) => gm.evaluate(async (name) => void (await game.actors.getName(name).delete()), name);
const slot = (page, n) => page.locator(`#hotbar [data-slot="${n}"]`);

/** Sets the scene with a journal that everyone may read, and which links to the challenge. */
async function writeJournal(gm) {
  await gm.evaluate(async () => {
    const pages = [{ name: "Yard", text: { content: `<p>@UUID[${game.items.contents[0].uuid}]</p>` } }];
    await JournalEntry.create({ name: "Plans", ownership: { default: 2 }, pages });
  });
}

async function linkInJournal(page) {
  await openTab(page, "Journal");
  await press(page.locator("#journal"), "Plans");
  await openTab(page, "Chat");
  return page.locator(".journal-sheet .content-link");
}

test("a challenge posts just what its dialog would have, also after a trip through Edit", async ({ table }) => {
  const gm = await table.join("gm");
  await addClock(gm, "The alarm");
  for (const game of GAMES) {
    const fillIn = async () => {
      // Task throws a group's Difficulty Dice on posting.
      await table.dice(gm, [2, 3, 4]);
      await game.request(gm, [game.one, game.two]);
      await dialog(gm).getByLabel("Answers are").selectOption("gm");
      await dialog(gm).getByLabel("Group effort").selectOption("worst");
      const clockIn = game === ACTION ? draft(gm, 2) : dialog(gm);
      await clockIn.getByLabel("Clock", { exact: true }).selectOption({ label: "The alarm" });
      if (game === ACTION) return;
      await dialog(gm).getByLabel("It ticks on").selectOption("failure");
      await dialog(gm).getByLabel("Hide the difficulty").check();
    };
    await fillIn();
    await submit(gm);
    const { type, system, whisper } = lastPosted(table);
    expect(system).toMatchObject({ group: "worst", asks: { mode: "gm" }, hidden: game !== ACTION });
    const before = posted(table).length;

    await fillIn();
    const sheet = await saveForLater(gm);
    await expect(sheet).toContainText(`${game.one}, ${game.two}`);
    await press(sheet, "Edit");
    await submit(gm);
    expect(posted(table)).toHaveLength(before);
    await press(sheet, "Post");
    await table.settle();
    expect(posted(table)).toHaveLength(before + 1);
    expect([lastPosted(table).type, lastPosted(table).system, lastPosted(table).whisper]).toEqual([
      type,
      system,
      whisper,
    ]);
    await closeWindow(sheet);
  }
  expect(await gm.evaluate(() => game.items.size)).toBe(GAMES.length);
});

test("a challenge is edited, and posted in one click from a journal or the hotbar @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await DOUBLES.request(gm, [ILSE]);
  const sheet = await saveForLater(gm);
  await sheet.locator(".content-link").dragTo(slot(gm, 1));
  await press(sheet, "Edit");
  await dialog(gm).getByLabel("What is going on").fill("Swim the canal");
  await submit(gm);
  await expect(sheet.getByLabel("Name")).toHaveValue("Swim the canal");
  await closeWindow(sheet);

  await slot(gm, 1).getByRole("button").click();
  await expect(card(gm)).toContainText("Swim the canal");
  await writeJournal(gm);
  const link = await linkInJournal(gm);
  await link.dblclick();
  await table.settle();
  expect(posted(table)).toHaveLength(2);

  await closeWindow(await newSheet(gm, () => link.click({ modifiers: ["Shift"] })));
  expect(posted(table)).toHaveLength(2);
  await gm
    .locator(".journal-sheet")
    .getByRole("button", { name: /^Close/ })
    .click();
  const ilse = await openSheet(gm, ILSE);
  await openTab(gm, "Items");
  await button(gm.locator("#items"), "Swim the canal").dragTo(ilse.locator(".band"));
  await expect(warning(gm)).toContainText("A challenge is not carried");
});

test("S17 a player learns nothing from a challenge, and cannot post it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await addClock(gm, "The alarm", { pinned: true });
  await DOUBLES.request(gm, [ILSE]);
  await dialog(gm).getByLabel("Hide the difficulty").check();
  await dialog(gm).getByLabel("Clock", { exact: true }).selectOption({ label: "The alarm" });
  const sheet = await saveForLater(gm);
  const secret = await sheet.locator(".page .title").innerText();
  await gm.evaluate(() => game.actors.getName("The alarm").system.setShown(false));
  await writeJournal(gm);
  await table.settle();
  await expect(player.locator("#items")).not.toContainText("Leap the gap");
  await (await linkInJournal(player)).click({ modifiers: ["Shift"] });
  await expect(warning(player)).toContainText("Only the GM can read or post");
  expect(posted(table)).toEqual([]);

  // Even if the GM gives it away.
  await gm.evaluate(
    async (id) => void (await game.items.contents[0].update({ [`ownership.${id}`]: 3 })),
    USERS.player1,
  );
  await openTab(player, "Items");
  const given = await newSheet(player, () => press(player.locator("#items"), "Leap the gap"));
  await expect(given).toContainText("Only the GM can read or post");
  await openTab(player, "Chat");

  // The clock was shown when the challenge was saved, and is hidden now.
  await press(sheet, "Post");
  await expect(card(gm)).toContainText("A success ticks The alarm");
  await expect(card(player)).toContainText("Leap the gap");
  for (const words of [secret, "The alarm"]) expect(await player.content()).not.toContain(words);
});

test("S15 a challenge says who or what is gone, and posts once it is edited", async ({ table }) => {
  const gm = await table.join("gm");
  await addClock(gm, "The alarm");
  await DOUBLES.request(gm, [ILSE, TOBIN]);
  await dialog(gm).getByLabel("Clock", { exact: true }).selectOption({ label: "The alarm" });
  const sheet = await saveForLater(gm);
  for (const name of [TOBIN, "The alarm"]) await remove(gm, name);
  await press(sheet, "Post");
  const gone = `${TOBIN} is no longer in this world. The alarm is no longer in this world.`;
  await expect(warning(gm)).toContainText(`${gone} Edit “Leap the gap” before you post it.`);
  expect(posted(table)).toEqual([]);
  await press(sheet, "Edit");
  await expect(dialog(gm)).toContainText(gone);
  await submit(gm);
  await press(sheet, "Post");
  await table.settle();
  expect(lastPosted(table).system).toMatchObject({ clock: null, asks: { targets: [{ name: ILSE }] } });

  const uuid = await challengeUuid(gm);
  const post = () => gm.evaluate((uuid) => game.system.api.postChallenge(uuid), uuid);
  await gm.evaluate(async () => void (await game.items.contents[0].update({ "system.terms": "{" })));
  expect(await post()).toBeUndefined();
  await expect(warning(gm)).toContainText("holds no request");
  await gm.evaluate(async () => void (await game.items.contents[0].delete()));
  await post();
  await expect(warning(gm)).toContainText("That challenge is no longer in this world.");

  await ACTION.request(gm, []);
  await addClock(gm, "The tide");
  await draft(gm, 2).getByLabel("Clock").selectOption({ label: "The tide" });
  const stakes = await saveForLater(gm);
  await remove(gm, "The tide");
  await press(stakes, "Post");
  await expect(warning(gm)).toContainText("The tide is no longer in this world.");
  expect(posted(table)).toHaveLength(1);
});

test("each starter challenge keeps all its terms, and can be put on the hotbar or copied", async ({ table }) => {
  const gm = await table.join("gm");
  await openTab(gm, "Compendia");
  await press(gm.locator("#compendium"), "Tercet challenges");
  const entry = button(gm.locator(".compendium-directory"), "Leap the gap");
  await entry.dragTo(slot(gm, 1));
  await press(slot(gm, 1), "Leap the gap");
  await expect.poll(() => posted(table).length).toBe(1);
  const sheet = await newSheet(gm, () => entry.click());
  await press(sheet, "Edit");
  await newSheet(gm, () => press(dialog(gm), "Save a copy in this world"));
  const [all, copy] = await gm.evaluate(async () => {
    const read = ({ name, system }) => ({ name, written: JSON.parse(system.terms), terms: system.request?.terms });
    return [(await game.packs.get("tercet.challenges").getDocuments()).map(read), read(game.items.contents[0])];
  });
  expect(all).toHaveLength(10);
  for (const { written, terms } of all) expect(terms).toMatchObject(written);
  expect(copy.terms).toEqual(all.find(({ name }) => name === "Leap the gap").terms);
});

test("S32 Save for later saves one challenge, however often it is pressed", async ({ table }) => {
  table.expectError(/connection/i);
  const gm = await table.join("gm");
  await DOUBLES.request(gm, []);
  table.dropNext({ saved: true });
  await press(dialog(gm), "Save for later");
  await expect(gm.locator("#notifications .notification.error").last()).toBeVisible();
  await table.settle();
  await saveForLater(gm);
  expect(await gm.evaluate(() => game.items.size)).toBe(1);
  expect(posted(table)).toEqual([]);
});
