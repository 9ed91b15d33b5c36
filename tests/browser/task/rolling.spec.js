import {
  affect,
  arrange,
  button,
  card,
  closeWindow,
  configure,
  countClicks,
  dialog,
  expectValue,
  macro,
  press,
  submit,
  unfold,
  warning,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, choose, difference, JUNO, pick, preview, reroll, roll, totals, type, verdict } from "./steps.js";

const pool = (page) => preview(page).locator(".pool .count");
const chance = (page) => preview(page).locator(".chances .count");
const rung = (page, name) => dialog(page).locator(".rung", { has: page.getByText(name, { exact: true }) });

async function quickRoll(page, dice, ...choices) {
  await press(page.locator("#chat"), "Roll Task");
  await type(page, "Core Dice", dice);
  await choose(page, ...choices);
}

test("T3 T4 T5 T6 the pool is the Core Dice, one of each category, and anything else", async ({ table }) => {
  const page = await table.join("player1");
  await attempt(page, JUNO);
  await expect(pool(page)).toHaveText("4 dice");
  await pick(page, "Dexterity", "Nimble fingers", "Mechanic", "Lockpicking");
  await expect(pool(page)).toHaveText("8 dice +3");
  await pick(page, "Strength", "Fast talker", "Athletics");
  await expect(dialog(page).getByRole("checkbox", { checked: true })).toHaveCount(4);
  await expect(pool(page)).toHaveText("5 dice +1");
  await pick(page, "Tool roll");
  await type(page, "Other points", "−1");
  await unfold(dialog(page), "Other dice");
  await press(dialog(page), "Add a circumstance");
  await type(page, "Name", "Pitch dark");
  await type(page, "Value", -2);
  await expect(pool(page)).toHaveText("3 dice +2");
  const rolled = await roll(table, page, [5, 2, 3, 4, 4]);
  await expect(totals(rolled)).toHaveText(["12", "8"]);
  await unfold(rolled);
  await expect(rolled.locator(".working > div")).toHaveText([
    "Core Dice4 dice",
    "Strength−1 die",
    "Fast talker+1 die",
    "Mechanic+1 die",
    "Athletics+1 point",
    "Tool roll+2 points",
    "Other points−1 point",
    "Pitch dark−2 dice",
  ]);
});

test("T5 conditions start ticked, and an Active Effect is a named source @v13", async ({ table }) => {
  const page = await table.join("player1");
  await page.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    await actor.createEmbeddedDocuments("Item", [{ name: "Dazzled", type: "taskCondition", system: { value: -1 } }]);
  }, JUNO);
  await affect(page, JUNO, "Sugar rush", "stats.dexterity", 3);
  await attempt(page, JUNO, "Dexterity");
  await expect(preview(page).locator(".working > div")).toHaveText([
    "Core Dice4 dice",
    "Dexterity+2 dice",
    "Sugar rush+3 dice",
    "Dazzled−1 die",
  ]);
  await pick(page, "Dazzled");
  await expect(pool(page)).toHaveText("9 dice");
});

test("an open dialog rolls the character as they now stand", async ({ table }) => {
  const page = await table.join("player1");
  await attempt(page, JUNO, "Dexterity");
  await arrange(page, JUNO, { "system.core.value": 2, "system.stats.dexterity": 1, "system.plot.value": 1 });
  await page.evaluate(async (name) => {
    const dazzled = { name: "Dazzled", type: "taskCondition", system: { value: -1 } };
    await game.actors.getName(name).createEmbeddedDocuments("Item", [dazzled]);
  }, JUNO);
  await expect(pool(page)).toHaveText("2 dice");
  await expect(dialog(page)).toContainText("Plot Points (1 left)");
  await expect(totals(await roll(table, page, [1, 2, 3, 4]))).toHaveText(["3", "7"]);
});

test("the dialog remembers picks that cost nothing, around what was clicked", async ({ table }) => {
  const page = await table.join("player1");
  const ticked = dialog(page).locator(".shelf .chip:has(:checked) bdi");
  const sheet = await attempt(page, JUNO, "Dexterity");
  await pick(page, "Lockpicking", "Tool roll", "Magnet hands", "All or nothing");
  await roll(table, page, [1, 2]);
  await press(sheet, /^Strength −/);
  await expect(ticked).toHaveText(["Strength", "Lockpicking", "Tool roll"]);
  await page.keyboard.press("Escape");
  await press(sheet, /^Roll 4/);
  await expect(pool(page)).toHaveText("4 dice");
});

test("T6 a pool below 1 totals its points, and the setting makes every adjustment points", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await attempt(gm, JUNO, "Lockpicking", "Easy");
  await type(gm, "Other dice", -9);
  await expect(pool(gm)).toHaveText("0 dice +3");
  await expect(chance(gm)).toHaveText("50%");
  await expect(totals(await roll(table, gm, [2]))).toHaveText(["3", "2"]);

  await press(sheet, /^Dexterity/);
  await pick(gm, "Lockpicking");
  const before = await roll(table, gm, [1, 2, 3, 1, 2, 3, 5]);
  await configure(gm, "taskUnits", "points");
  await press(sheet, /^Dexterity/);
  await expect(pool(gm)).toHaveText("4 dice +2");
  await expect(totals(await roll(table, gm, [1, 2, 3, 1, 5]))).toHaveText(["9", "5"]);
  await expect(totals(before)).toHaveText(["12", "5"]);
});

test("T7 a tie with a difficulty is a bare success, unless the setting says otherwise", async ({ table }) => {
  const gm = await table.join("gm");
  await quickRoll(gm, 1, "Easy");
  await expect(chance(gm)).toHaveText("58%");
  const tied = await roll(table, gm, [4, 4]);
  await expect(verdict(tied)).toHaveText("Bare success");
  await expect(tied).toContainText("The GM tells it.");
  await configure(gm, "taskTies", "failure");
  await quickRoll(gm, 1, "Easy");
  await expect(chance(gm)).toHaveText("42%");
  await expect(verdict(await roll(table, gm, [4, 4]))).toHaveText("Failure");
  await expect(verdict(tied)).toHaveText("Bare success");
});

test("T8 the player tells a success, and the GM, under either title, a failure", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await configure(gm, "taskTitle", "xp");
  await table.settle();
  await attempt(page, JUNO);
  const rolled = await roll(table, page, [1, 2, 1, 2, 5, 5]);
  await expect(rolled).toContainText("The XP tells it.");
  await expect(button(rolled, "Narrate")).toHaveCount(0);
  await press(card(gm), "Narrate");
  await type(gm, "What happens", "The pick snaps.");
  await submit(gm);
  await expect(rolled).toContainText("The pick snaps.");

  await reroll(table, rolled, [1, 1], [6, 5]);
  await expect(rolled).toContainText(`${JUNO} tells it.`);
  await expect(rolled).not.toContainText("The pick snaps.");
  await press(rolled, "Narrate");
  await type(page, "What happens", "Click.");
  await submit(page);
  await expect(card(gm)).toContainText("Click.");
});

test("T10 the ladder gives each rung's chance, as dice or as a target, and goes past Absurd", async ({ table }) => {
  const page = await table.join("player1");
  await quickRoll(page, 1, "Hard");
  await expect(rung(page, "Easy")).toContainText("58%");
  await pick(page, "Fixed target");
  await expect(rung(page, "Easy")).toContainText(/Target 2\s+83%/);
  await expect(rung(page, "Medium")).toContainText(/Target 4\s+50%/);
  await expect(rung(page, "Very Hard")).toContainText(/Target 9\s+0%/);
  await expect(chance(page)).toHaveText("17%");
  await expect(preview(page).getByRole("img")).toHaveAccessibleName(/totals are, from 0 to 7/);
  await type(page, "Difficulty Dice", 11);
  const rolled = await roll(table, page, [5]);
  await expect(totals(rolled)).toHaveText(["5", "42"]);
  await expect(rolled).toContainText("Target (Absurd +2)");
});

test("T11 a critical rolls again, decides the result, and earns a Skill point", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await attempt(page, JUNO, "Lockpicking", "Absurd");
  const sixes = await roll(table, page, [6, 6, 6, 6, 1, 1, 1, 2, ...Array(9).fill(5)]);
  await expect(totals(sixes)).toHaveText(["32", "45"]);
  await expect(verdict(sixes)).toHaveText("Success");
  await expect(difference(sixes)).toHaveText("+1");
  await expect(sixes).toContainText("Takes 44 minutes.");
  await press(sixes, `Apply to ${JUNO}: +1 in Lockpicking`);
  await expect(button(sheet, /^Lockpicking \+/)).toContainText("+4 points");
  await press(sheet, "Edit", /^Lockpicking \+/);
  const note = page.getByText("Criticals have added +1 to this.");
  await expect(note).toBeVisible();
  await closeWindow(note);
  await press(page, "Done");
  await press(sixes, /^Undo/);
  await expect(button(sheet, /^Lockpicking \+/)).toContainText("+3 points");

  await press(sheet, /^Athletics \+/);
  await choose(page, "Easy");
  await type(page, "Other points", 20);
  const ones = await roll(table, page, [1, 1, 1, 1, 2, 2, 3, 3, 1]);
  await expect(totals(ones)).toHaveText(["15", "1"]);
  await expect(verdict(ones)).toHaveText("Failure");
  await expect(button(ones, /\+1 in Athletics/)).toBeVisible();

  await quickRoll(page, 3, "Medium");
  const theirs = await roll(table, page, [6, 6, 5, 6, 6, 1, 2]);
  await expect(totals(theirs)).toHaveText(["17", "15"]);
  await expect(verdict(theirs)).toHaveText("Success");
});

test("T12 a failed total carries into the next try, until a long pause", async ({ table }) => {
  const page = await table.join("player1");
  await attempt(page, JUNO, "Roll", "Brutal");
  await press(await roll(table, page, [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]), "Try again, carrying +8");
  const second = await roll(table, page, [3, 3, 3, 3]);
  await expect(totals(second)).toHaveText(["20", "24"]);
  await press(second, "Try again, carrying +16");
  await expect(pool(page)).toHaveText("4 dice +16");
  await pick(page, "After a long pause:");
  const third = await roll(table, page, [1, 2, 1, 2]);
  await expect(third).toContainText("Attempt 3");
  await expect(button(third, "Try again, carrying −12")).toBeVisible();
});

test("another attempt at a private roll starts out private", async ({ table }) => {
  const page = await table.join("player1");
  await table.dice(page, [1, 6]);
  await macro(page, "task", { dice: 1, difficulty: 1, mode: "gm" });
  await press(card(page), "Try again, carrying −4");
  await expect(dialog(page).locator("summary").last()).toContainText("Private, with the GM");
  await expect(pool(page)).toHaveText("1 die −4");
});

test("another attempt at a macro's roll keeps its pool", async ({ table }) => {
  const page = await table.join("player1");
  await table.dice(page, [1, 1, 1, 1, 1, 2, 5, 5]);
  await macro(page, "task", { dice: 6, difficulty: 2, actor: JUNO });
  await press(card(page), "Try again, carrying +4");
  await expect(pool(page)).toHaveText("6 dice +4");
});

test("T13 time is read in the work's own units", async ({ table }) => {
  const page = await table.join("player1");
  for (const [work, level, faces, words] of [
    ["Seconds", "Hard", [3, 4], "Takes 5 seconds."],
    ["Repair hours", "Easy", [5, 6], "Takes 1 hour."],
    ["Days to make", "Brutal", [5, 4, 4, 5], "Takes 14 months."],
  ]) {
    await quickRoll(page, faces.length, level);
    await dialog(page).getByRole("checkbox", { name: "Fixed target" }).check();
    await dialog(page).getByRole("combobox", { name: "Time is in" }).selectOption({ label: work });
    await expect(await roll(table, page, faces)).toContainText(words);
  }
});

test("T17 a Plot Point buys two dice before a roll, or a reroll after it", async ({ table }) => {
  const page = await table.join("player1");
  await arrange(page, JUNO, { "system.plot.value": 3 });
  await attempt(page, JUNO, "Roll", "Hard");
  await type(page, "Plot Points", 4);
  await expect(dialog(page).getByRole("alert")).toContainText("this roll costs 4");
  await type(page, "Plot Points", 1);
  await expect(pool(page)).toHaveText("6 dice");
  const rolled = await roll(table, page, [6, 6, 1, 6, 2, 6, 5, 5, 5]);
  await expectValue(page, JUNO, "plot.value").toBe(2);
  await reroll(table, rolled, [1, 2], [6, 3]);
  await expect(totals(rolled)).toHaveText(["33", "15"]);
  await reroll(table, rolled, [3], [6, 1, 2, 1, 2, 1, 2]);
  await expect(rolled).toContainText("Critical success!");
  await expect(totals(rolled)).toHaveText(["45", "15"]);
  await expectValue(page, JUNO, "plot.value").toBe(0);
  await expect(button(rolled, /^Die showing/)).toHaveCount(0);
  await arrange(page, JUNO, { "system.plot.value": 30 });
  await expectValue(page, JUNO, "plot.value").toBe(24);
});

test("T18 a Chip spares a Power its roll, which otherwise meets five Difficulty Dice", async ({ table }) => {
  const page = await table.join("player1");
  await arrange(page, JUNO, { "system.chips.value": 1 });
  const sheet = await attempt(page, JUNO, "Magnet hands");
  await expect(totals(await roll(table, page, [1, 2, 3, 4, 5, 6, 2, 2, 2, 2, 3]))).toHaveText(["21", "11"]);
  await press(sheet, /^Magnet hands/);
  await pick(page, "Pay with a Power Chip");
  await expect(preview(page)).toHaveText("No roll needed");
  const paid = await roll(table, page, []);
  await expect(verdict(paid)).toHaveText("Success");
  await expect(paid.locator(".die")).toHaveCount(0);
  await expectValue(page, JUNO, "chips.value").toBe(0);
  await press(sheet, /^Magnet hands/);
  await pick(page, "Pay with a Power Chip");
  await expect(dialog(page).getByRole("alert")).toContainText("none left this episode");
});

test("T18 a contest says when its Power is unpaid, as it always is on a split roll", async ({ table }) => {
  const page = await table.join("player1");
  const reminder = dialog(page).getByText("first needs a Task of its own");
  await attempt(page, JUNO, "Magnet hands", "Contest");
  await expect(reminder).toBeVisible();
  await pick(page, "Pay with a Power Chip");
  await expect(reminder).toHaveCount(0);
  await press(dialog(page), "Add a simultaneous action", "Action 1");
  await expect(reminder).toBeVisible();
});

test("T20 T21 a Stunt costs Plot Points, and a bond helps or stands in the way", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await attempt(page, JUNO, "All or nothing");
  await pick(page, "Her little brother");
  await expect(pool(page)).toHaveText("9 dice");
  await roll(table, page, [1, 2]);
  await expectValue(page, JUNO, "plot.value").toBe(22);

  await press(sheet, /^Roll 4/);
  await choose(page, "Gut Check", "Easy");
  await dialog(page).getByRole("combobox", { name: "Acting against" }).selectOption({ label: "Her little brother" });
  const torn = await roll(table, page, [2, 3, 2, 3, 4, 4, 5]);
  await expect(torn.getByRole("group", { name: "Hard" }).locator(".die")).toHaveCount(3);
  await expect(totals(torn)).toHaveText(["10", "13"]);
});

test("T22 the shortcut counts further pairs as 7, in the odds and on the card", async ({ table }) => {
  const gm = await table.join("gm");
  await quickRoll(gm, 7, "Brutal");
  await pick(gm, "Fixed target");
  await expect(chance(gm)).toHaveText("98%");
  await configure(gm, "taskShortcut", 2);
  await expect(preview(gm)).toContainText("3 are rolled");
  await expect(chance(gm)).toHaveText(">99%");
  const rolled = await roll(table, gm, [6, 6, 6, 1, 2, 3]);
  await expect(rolled).toContainText("and 4 dice unrolled, worth 14");
  await expect(totals(rolled)).toHaveText(["38", "16"]);
});

test("a correction keeps the dice, and a ruling shows as one", async ({ table }) => {
  const gm = await table.join("gm");
  await attempt(gm, JUNO, "Roll", "Hard");
  const rolled = await roll(table, gm, [1, 2, 3, 4, 5, 4, 3]);
  await unfold(rolled);
  await press(rolled, "Correct");
  await type(gm, "Dice to add", 197);
  await press(dialog(gm), "Save");
  await expect(warning(gm)).toContainText("A pool of 201 dice is above the limit of 200.");
  await type(gm, "Dice to add", 1);
  await type(gm, "Difficulty Dice", 2);
  await table.dice(gm, [6]);
  await submit(gm);
  await expect(totals(rolled)).toHaveText(["16", "9"]);
  await expect(rolled).toContainText("Corrected. Difficulty Dice: 3 → 2");
  await press(rolled, "Overrule");
  await dialog(gm).getByRole("combobox", { name: "Result" }).selectOption("failure");
  await submit(gm);
  await expect(verdict(rolled)).toHaveText("Failure");
  await expect(rolled).toContainText("GM's ruling. Result: Success → Failure");
});

test("the macro and the command roll without a dialog, and refuse bad input by name", async ({ table }) => {
  const gm = await table.join("gm");
  await table.dice(gm, [2, 3]);
  await macro(gm, "task", { label: "Lift it", dice: 3, points: 2, difficulty: 2, faces: "3 1 5" });
  await expect(totals(card(gm))).toHaveText(["11", "5"]);
  await expect(card(gm)).toContainText("Thrown by hand");
  await expect(macro(gm, "task", { dice: 201, difficulty: 2 })).rejects.toThrow("dice: 201 is above the limit of 200");
  await expect(macro(gm, "task", { dice: 3 })).rejects.toThrow("difficulty is blank");
  await expect(macro(gm, "task", { dice: 3, difficulty: 2, actor: "Wren Halloway" })).rejects.toThrow("Task rules");

  const say = async (words) => {
    await gm.getByLabel("Chat message").fill(words);
    await gm.keyboard.press("Enter");
  };
  await table.dice(gm, [1, 2, 3, 4, 5, 5, 6]);
  await say("/task 4d-2 vs 3 Pick the lock");
  await expect(totals(card(gm))).toHaveText(["8", "16"]);
  await say("/task vs 4 Force the door");
  await expect(verdict(card(gm))).toHaveText("Very Hard");
  await say("/task 4d+x vs 3");
  await expect(warning(gm)).toContainText("points: “+x” is not a number");
  await expect(gm.locator("#chat tercet-card")).toHaveCount(3);
});

test("a plain roll takes four clicks at most, and stores under 4 kB", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await attempt(page, JUNO);
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press("Escape");
  const clicks = await countClicks(page);
  await press(sheet, /^Dexterity/);
  await pick(page, "Lockpicking");
  await choose(page, "Very Hard");
  await roll(table, page, [1, 2]);
  expect(await clicks()).toBeLessThanOrEqual(4);
  const stored = await page.evaluate(() => JSON.stringify(game.messages.contents.at(-1)).length);
  expect(stored).toBeLessThan(4000);
});

test("text that is no number goes away with its own row", async ({ table }) => {
  const page = await table.join("player1");
  await attempt(page, JUNO);
  const values = dialog(page).getByRole("textbox", { name: /^Value/ });
  for (const [index, text] of ["abc", "2"].entries()) {
    await unfold(dialog(page), "Other dice");
    await press(dialog(page), "Add a circumstance");
    await values.nth(index).fill(text);
  }
  await expect(dialog(page)).toContainText("is not a number");
  await dialog(page)
    .getByRole("button", { name: /^Delete/ })
    .first()
    .click();
  await expect(values).toHaveValue("2");
  await expect(dialog(page)).not.toContainText("is not a number");
});
