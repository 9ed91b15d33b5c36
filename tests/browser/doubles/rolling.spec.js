import {
  addEntry,
  affect,
  arrange,
  button,
  card,
  closeWindow,
  configure,
  countClicks,
  dialog,
  expectValue,
  newest,
} from "../support/play.js";
import { macro, openSettings, openSheet, press, submit, toolbar, unfold, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, field, ILSE, odds, preview, roll, setDifficulty, trait, verdict } from "./steps.js";

const pool = (page) => preview(page).locator(".count");

test("a six-dice roll's nudge is spent in one tap and taken back in one, for all to see @v13", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await attempt(page, ILSE, "Physique");
  await field(page, "What you try").fill("Leap the gap");
  await setDifficulty(page, 3);
  await trait(page, "Knows every rooftop");
  await expect(pool(page)).toHaveText("6 dice");
  await expect(odds(page, "Success")).toContainText("66%");
  const leap = await roll(table, page, [3, 3, 6, 1, 2, 5]);
  await expect(verdict(leap)).toHaveText("Success Outcome +0");

  const clicks = await countClicks(page);
  await press(leap, "+1 Outcome");
  await expect(verdict(card(gm))).toHaveText("Success Outcome +1");
  await press(leap, "Take back +1 Outcome");
  await expect(verdict(card(gm))).toHaveText("Success Outcome +0");
  expect(await clicks()).toBe(2);

  await press(leap, "Go unnoticed");
  await table.settle();
  for (const seat of [gm, page]) {
    await table.reload(seat);
    await expect(card(seat).locator(".spent")).toHaveText("Go unnoticed");
    await expect(card(seat).locator(".pair .die")).toHaveCount(2);
    await expect(button(card(seat), "+1 Outcome")).toHaveCount(0);
  }
});

test("D1 D16 a pool starts from a Standing or a Power, and shows an Active Effect by name @v13", async ({ table }) => {
  const page = await table.join("player2");
  await affect(page, "Tobin Achebe", "In favour", "scores.influence", 2);
  await attempt(page, "Tobin Achebe", "Influence");
  await expect(preview(page).locator(".working > div")).toHaveText([/Influence\s*4/, /In favour\s*\+2/]);
  await field(page, "Start from").selectOption({ label: "Borrowed voice 5" });
  await expect(pool(page)).toHaveText("5 dice");
  await expect(await roll(table, page, [1, 2, 3, 4, 4])).toContainText("Borrowed voice");
});

test("D2 a trait helps, hinders or does neither, and one named late adds only its own die", async ({ table }) => {
  const page = await table.join("player1");
  await attempt(page, ILSE, "Charm");
  await trait(page, "Honest face");
  await expect(pool(page)).toHaveText("5 dice");
  await trait(page, "Honest face", "Hinders");
  await expect(pool(page)).toHaveText("3 dice");
  await trait(page, "Honest face", "Neither");
  const bluff = await roll(table, page, [1, 2, 3, 5]);
  await expect(verdict(bluff)).toHaveText("Failure 2 Complications");

  await unfold(bluff);
  await press(bluff, "Name a trait");
  await field(page, "Trait").fill("The porter is vain");
  await table.dice(page, [5]);
  await submit(page);
  await expect(verdict(bluff)).toHaveText("Success Outcome +3");
  await press(bluff, "Delete The porter is vain");
  await expect(verdict(bluff)).toHaveText("Failure 2 Complications");
});

test("D3 a tool adds a die, a broken or missing one costs a die, and the GM can waive that", async ({ table }) => {
  const gm = await table.join("gm");
  await attempt(gm, ILSE, "Wits");
  for (const [label, dice] of [
    ["Grappling line", "5 dice"],
    ["Lacking a needed tool", "3 dice"],
    ["Cracked spyglass (in bad repair)", "3 dice"],
  ]) {
    await field(gm, "Tool").selectOption({ label });
    await expect(pool(gm)).toHaveText(dice);
  }
  const look = await roll(table, gm, [1, 2, 4]);
  await unfold(look);
  await press(look, "Overrule");
  await field(gm, "Tool").selectOption("Penalty waived");
  await table.dice(gm, [4]);
  await submit(gm);
  await expect(look).toContainText("GM's ruling. Tool: In bad repair → Penalty waived");
  await expect(verdict(look)).toHaveText("Success Outcome +2");
});

test("D4 one circumstance gives nothing and says why; two or three give one die", async ({ table }) => {
  const page = await table.join("player1");
  await attempt(page, ILSE, "Wits");
  await unfold(dialog(page), "circumstances");
  await field(page, "Circumstance in favour 1").fill("Fog");
  await expect(dialog(page)).toContainText("One circumstance alone gives nothing");
  await expect(pool(page)).toHaveText("4 dice");
  await field(page, "Circumstance in favour 2").fill("A crowd");
  await field(page, "Circumstance in favour 3").fill("Bells");
  await expect(pool(page)).toHaveText("5 dice");
  await expect(dialog(page)).not.toContainText("alone gives nothing");
  await field(page, "Circumstance against 1").fill("A dog");
  await field(page, "Circumstance against 2").fill("Gravel");
  await expect(pool(page)).toHaveText("4 dice");
  await expect(preview(page)).toContainText("Against: A dog, Gravel");
});

test("D5 dice past ten are nudges and dice short of two a shortfall, until switched off", async ({ table }) => {
  const gm = await table.join("gm");
  await press(toolbar(gm), "Roll Doubles");
  await field(gm, "Pool").fill("0");
  await expect(odds(gm, "Success")).toContainText("6%");
  const weak = await roll(table, gm, [3, 3]);
  await expect(weak).toContainText("A pool of 0 rolls 2, with a shortfall of 2.");
  await expect(verdict(weak)).toHaveText("Failure 1 Complication");

  await press(toolbar(gm), "Roll Doubles");
  await field(gm, "Pool").fill("12");
  await expect(odds(gm, "With two nudges")).toContainText("99%");
  await configure(gm, "beyondLimits", false);
  await expect(odds(gm, "With two nudges")).not.toContainText("99%");
  await expect(verdict(weak)).toHaveText("Failure 1 Complication");
  await configure(gm, "beyondLimits", true);
  await expect(await roll(table, gm, [1, 1, 1, 1, 2, 2, 2, 3, 4, 5])).toContainText("2 nudges left");
});

test("D6 D7 D8 the highest pair is the Result, and sixes never pair", async ({ table }) => {
  const page = await table.join("player1");
  await macro(page, "doubles", { pool: 6, difficulty: 3, faces: "2 4 2 4 2 5" });
  await expect(card(page).locator(".pair .die")).toHaveCount(2);
  await expect(card(page).locator(".shown")).toHaveText("Pair of 4s");
  await expect(verdict(card(page))).toHaveText("Success Outcome +1");
  await expect(card(page)).toContainText("Thrown by hand");

  await macro(page, "doubles", { pool: 4, difficulty: 2, faces: [6, 6, 6, 1] });
  await expect(card(page).locator(".shown")).toHaveText("No pair, 3 nudges");
  await expect(verdict(card(page))).toHaveText("Failure 2 Complications");
});

test("D11 nudges soften a failure but never undo it, and the table can name its own uses", async ({ table }) => {
  const gm = await table.join("gm");
  await openSettings(gm, "Edit the uses");
  await addEntry(gm);
  await dialog(gm).getByRole("textbox").last().fill("Look good");
  await submit(gm);
  await macro(gm, "doubles", { pool: 4, difficulty: 2, faces: [6, 6, 1, 1] });
  const slip = await newest(table, gm);
  await press(slip, "1 Complication fewer");
  await expect(verdict(slip)).toHaveText("Failure");
  await expect(button(slip, "1 Complication fewer")).toHaveAttribute("title", /never turn a failure/);
  await press(slip, "Look good");
  await expect(slip.locator(".spent")).toHaveText(["1 Complication fewer", "Look good"]);
});

test("D16 dice drawn from a Power are paid at once, and rests bring them back", async ({ table }) => {
  const page = await table.join("player1");
  await arrange(page, ILSE, { "system.health.value": 1 });
  const sheet = await attempt(page, ILSE, "Charm");
  await unfold(dialog(page), "Powers");
  await field(page, "Second wind (3 left)").fill("3");
  await expect(pool(page)).toHaveText("7 dice");
  await expect(await roll(table, page, [1, 1, 2, 2, 3, 3, 4])).toContainText("3 dice from Second wind");
  const wind = sheet.getByLabel("Second wind", { exact: true });
  await expect(wind).toHaveValue("0");

  await press(sheet, "Rest");
  await field(page, "How long").selectOption("short");
  await submit(page);
  await expect(wind).toHaveValue("2");
  await expectValue(page, ILSE, "health.value").toBe(6);
  await press(sheet, "Rest");
  await submit(page);
  await expect(wind).toHaveValue("3");
  await expectValue(page, ILSE, "health.value").toBe(9);
});

test("the macro and the command refuse bad input by name, and roll nothing", async ({ table }) => {
  const page = await table.join("player1");
  await expect(macro(page, "doubles", { pool: 4, difficulty: 6 })).rejects.toThrow(
    "difficulty: 6 is above the limit of 5",
  );
  await expect(macro(page, "doubles", { pool: 4, difficulty: 2, faces: "1 2" })).rejects.toThrow("takes 4 faces");
  await page.getByLabel("Chat message").fill("/doubles 6 vs 9 Leap");
  await page.keyboard.press("Enter");
  await expect(warning(page)).toContainText("Difficulty: 9 is above the limit of 5");
  await expect(page.locator("#chat tercet-card")).toHaveCount(0);

  await table.dice(page, [5, 5, 1]);
  await page.getByLabel("Chat message").fill("/doubles 3 vs 4 Leap the gap");
  await page.keyboard.press("Enter");
  await expect(verdict(card(page))).toHaveText("Success Outcome +1");
});

test("a usual card is stored in under 4 kB, with one write for it and one for its roller", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await openSheet(page, ILSE);
  await press(sheet, "Attack");
  await field(page, "Rival").selectOption({ label: "Tobin Achebe" });
  await trait(page, "Fencing teacher");
  const before = table.writes.length;
  await roll(table, page, [3, 3, 6, 1, 2]);
  await closeWindow(sheet);
  expect(table.writes.slice(before).map(({ type }) => type)).toEqual(["ChatMessage", "Actor"]);
  expect(await page.evaluate(() => JSON.stringify(game.messages.contents.at(-1)).length)).toBeLessThan(4000);
});
