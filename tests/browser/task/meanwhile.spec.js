// What a dialog or a card does when the thing that it rests on changes.
import fs from "node:fs";
import {
  affect,
  arrange,
  button,
  card,
  configure,
  dialog,
  downloadRecap,
  expectValue,
  macro,
  openSheet,
  pinned,
  press,
  sameCard,
  submit,
  unfold,
  warning,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import {
  answer,
  attempt,
  BRAM,
  choose,
  defendWithCore,
  hold,
  JUNO,
  pick,
  preview,
  put,
  reroll,
  roll,
  totals,
  type,
  verdict,
  writeRequest,
} from "./steps.js";

const pool = (page) => preview(page).locator(".pool .count");
const ticked = (page) => dialog(page).locator(".shelf .chip:has(:checked) bdi");
const field = (page, name) => dialog(page).getByRole("textbox", { name });
const SIX_FOURS = [4, 4, 4, 4, 4, 4];

const give = (page, item) =>
  page.evaluate(
    async ([name, item]) => void (await game.actors.getName(name).createEmbeddedDocuments("Item", [item])),
    [JUNO, item],
  );
const condition = (name, value) => ({ name, type: "taskCondition", system: { value } });

/** Changes a card as another user would, which leaves this page's dialog open. */
async function change(onCard, changes) {
  const id = await onCard.getAttribute("data-card");
  await onCard
    .page()
    .evaluate(async ([id, changes]) => void (await game.messages.get(id).update(changes)), [id, changes]);
}

async function correct(onCard, label, value) {
  await unfold(onCard);
  await press(onCard, "Correct");
  await type(onCard.page(), label, value);
  await submit(onCard.page());
}

async function overrule(onCard, result) {
  await unfold(onCard);
  await press(onCard, "Overrule");
  await dialog(onCard.page()).getByRole("combobox", { name: "Result" }).selectOption(result);
  await submit(onCard.page());
}

async function recap(page) {
  const download = await downloadRecap(page, { withDice: true });
  return fs.readFileSync(await download.path(), "utf8");
}

test("S33 a click on the sheet keeps what was typed, and the dialog follows both sides' sheets", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, { name: "Crowbar", type: "taskGear", system: { weapon: true } });
  const sheet = await attempt(gm, JUNO, "Dexterity");
  // The dialog may lie over the sheet.
  const click = (name) => button(sheet, name).press("Enter");
  await type(gm, "What you try", "Get past");
  await type(gm, "Other points", 2);
  await pick(gm, "Her little brother");
  await click(/^Strength −/);
  await click(/^Lockpicking \+/);
  await expect(ticked(gm)).toHaveText(["Strength", "Lockpicking", "Her little brother"]);
  await expect(pool(gm)).toHaveText("5 dice +5");
  await affect(gm, JUNO, "Sugar rush", "stats.strength", 3);
  await expect(pool(gm)).toHaveText("8 dice +5");

  await click("Attack with Crowbar");
  await expect(dialog(gm).getByRole("radio", { name: "Physical" })).toBeChecked();
  await expect(ticked(gm)).toContainText(["Crowbar", "Her little brother"]);
  await expect(field(gm, "What you try")).toHaveValue("Get past");
  await expect(field(gm, "Other points")).toHaveValue("2");

  await choose(gm, BRAM);
  await arrange(gm, BRAM, { "system.core.value": 2 });
  await expect(field(gm, "Their dice")).toHaveValue("2");
  await type(gm, "Their dice,", 7);
  await arrange(gm, BRAM, { "system.core.value": 1 });
  await pick(gm, "Her little brother");
  await expect(field(gm, "Their dice")).toHaveValue("7");
});

test("S33 the dialog of another attempt follows the one that failed", async ({ table }) => {
  const gm = await table.join("gm");
  await attempt(gm, JUNO, "Roll", "Brutal");
  const first = await roll(table, gm, [4, 4, 4, 4, ...SIX_FOURS]);
  await press(first, "Try again, carrying +8");
  await expect(pool(gm)).toHaveText("4 dice +8");
  await change(first, { "system.correction.points": 4 });
  await expect(pool(gm)).toHaveText("4 dice +16");
  await change(first, { "system.ruling.result": "success" });
  await expect(dialog(gm).getByRole("alert")).toContainText("no longer a failure");
  await change(first, { "system.ruling.result": "failure" });
  await expect(totals(await roll(table, gm, [1, 2, 1, 2]))).toHaveText(["22", "24"]);

  await press(card(gm), /^Try again/);
  await gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
  await expect(dialog(gm).getByRole("alert")).toContainText("was deleted");
});

test("S34 Try again repeats the attempt, and Shift rolls what the dialog would show", async ({ table }) => {
  const page = await table.join("player1");
  await give(page, condition("Dazzled", -2));
  const sheet = await attempt(page, JUNO, "Dexterity", "Brutal");
  await pick(page, "Dazzled", "Lockpicking", "Her little brother");
  await type(page, "Other dice", -2);
  const first = await roll(table, page, [1, 1, 1, 2, 2, 2, ...SIX_FOURS]);
  await correct(first, "Points to add", 1);
  await press(first, "Try again, carrying +2");
  await expect(ticked(page)).toHaveText(["Dexterity", "Lockpicking", "Her little brother"]);
  await expect(pool(page)).toHaveText("6 dice +6");
  await give(page, condition("Winded", -1));
  await expect(pool(page)).toHaveText("5 dice +6");
  await roll(table, page, [1, 2]);

  // Neither the bond nor the typed dice go with her to the next lock.
  await table.dice(page, [1, 2, 3, ...SIX_FOURS]);
  await button(sheet, /^Dexterity/).click({ modifiers: ["Shift"] });
  await expect(totals(card(page, 2))).toHaveText(["9", "24"]);
});

test("S36 later attempts are marked when an earlier one changes, and a request lists the one that counts", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await writeRequest(gm, [JUNO], "Brutal");
  await submit(gm);
  const request = await pinned(gm);
  await press(request, `Roll for ${JUNO}`);
  const first = await roll(table, gm, [4, 4, 4, 4, ...SIX_FOURS]);
  await hold(first, 4);
  await press(first, "Try again, carrying +8");
  await type(gm, "Plot Points", 1);
  const second = await roll(table, gm, [1, 1, 1, 2, 2, 2]);
  await expect(first).toContainText("The next attempt rests on these dice");
  await expect(button(first, /^Reroll|^Die showing/)).toHaveCount(0);
  await press(second, "Try again, carrying +10");
  await pick(gm, "After a long pause:");
  const third = await roll(table, gm, [1, 2, 1, 2]);

  await correct(first, "Points to add", 2);
  await expect(second).toContainText("Out of date: the attempt before this one now carries +12 against 24.");
  await press(second, "Update, keeping the dice");
  await expect(totals(second)).toHaveText(["21", "24"]);
  await expect(second).not.toContainText("Out of date");
  await expect(third).not.toContainText("Out of date");

  await overrule(first, "success");
  await expect(request).toContainText(`${JUNO} Success, 18 against 24`);
  await expect(third).toContainText("an earlier attempt is no longer a failure");
  await expect(button(third, /^Try again/)).toBeDisabled();
  await expectValue(gm, JUNO, "plot.value").toBe(23);
  await press(second, /^Undo/);
  await expectValue(gm, JUNO, "plot.value").toBe(24);

  await overrule(first, "");
  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), await second.getAttribute("data-card"));
  await expect(request).toContainText(`${JUNO} Attempt 3: Failure, 6 against 24`);
  await reroll(table, third, [1], [6]);
  await expect(request).toContainText(`${JUNO} Attempt 3: Failure, 11 against 24`);
});

test("S36 the point that is lost for good takes no Stat below −3", async ({ table }) => {
  const page = await table.join("player1");
  await attempt(page, JUNO, "Roll", "Saving Throw", "Brutal", "Physical");
  const blow = await roll(table, page, [1, 1, 2, 4, ...SIX_FOURS]);
  await press(blow, "Put it on Stats");
  await expect(dialog(page).getByRole("combobox")).toHaveValue("dexterity");
  await type(page, "Strength", 2);
  await dialog(page).getByRole("combobox").selectOption("strength");
  await press(dialog(page), "Save");
  await expect(warning(page)).toContainText("Strength would fall below −3");

  await type(page, "Strength", 1);
  await submit(page);
  await arrange(page, JUNO, { "system.stats.strength": -2 });
  await expect(button(blow, /^Apply/)).toBeDisabled();
  await arrange(page, JUNO, { "system.stats.strength": -1 });
  await press(blow, /^Apply/);
  await expect(button(await openSheet(page, JUNO), /^Strength −/)).toHaveText("Strength −3 1 damage");
});

test("S40 the recap's sums add up", async ({ table }) => {
  const gm = await table.join("gm");
  await attempt(gm, JUNO, "Lockpicking", "Brutal");
  const first = await roll(table, gm, [1, 2, 3, 4, ...SIX_FOURS]);
  await press(first, "Try again, carrying +2");
  await correct(await roll(table, gm, [1, 1, 1, 1, 2, 3, 2, 3]), "Points to add", -1);
  await configure(gm, "taskShortcut", 2);
  await table.dice(gm, [6, 6, 1, 2, 5]);
  await macro(gm, "task", { dice: 6, points: -2, difficulty: 1 });
  expect((await recap(gm)).split("\n").filter((line) => /^- (Dice|Brutal|Target|Easy)/.test(line))).toEqual([
    "- Dice: 1 + 2 + 3 + 4 + 3 (Lockpicking) = 13",
    "- Brutal: 4 + 4 + 4 + 4 + 4 + 4 = 24",
    "- Dice: 1 + 1 + 1 + 1 − 10 (second throw: 2 + 3 + 2 + 3) + 3 (Lockpicking) + 2 (Carried over) − 1 (correction) = −2",
    "- Target (Brutal): 24",
    "- Dice: 6 + 6 + 3 (second throw: 1 + 2) + 14 (4 dice unrolled) − 2 (Points) = 27",
    "- Easy: 5",
  ]);
});

test("S40 a hidden request that is settled tells its verdict and its story, and not its difficulty", async ({
  table,
}) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await writeRequest(gm, [JUNO], "Brutal");
  await pick(gm, "Hide the difficulty");
  await submit(gm);
  await answer(card(page), JUNO);
  await press(card(gm), "No roll is needed");
  await submit(gm);
  await unfold(card(gm));
  await press(card(gm), "Tell what happens");
  await dialog(gm).getByRole("textbox").fill("It was never locked.");
  await submit(gm);

  await expect(card(page)).toContainText("It was never locked.");
  await expect(dialog(page)).not.toContainText(/Brutal|%/);
  await page.keyboard.press("Escape");
  const told = await recap(page);
  expect(told).toMatch(/\nSuccess\n[^]*> It was never locked\./);
  expect(told + (await card(page).innerHTML())).not.toContain("Brutal");
  expect(await page.evaluate(() => game.messages.contents[0].system.result)).toMatchObject({
    difficulty: null,
    settled: { verdict: "success" },
  });
});

test("S40 a split roll answers a request, and keeps its hidden difficulty", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await writeRequest(gm, [JUNO], "Hard");
  await pick(gm, "Hide the difficulty");
  await submit(gm);
  const request = await pinned(page);
  await answer(request, JUNO);
  await press(dialog(page), "Add a simultaneous action");
  await choose(page, "Contest", BRAM);
  await expect(dialog(page).getByRole("alert")).toContainText("A contest cannot share a roll");
  await choose(page, "Task", "Easy");
  await expect(preview(page)).toContainText("%");
  await press(dialog(page), "Action 1");
  await expect(button(dialog(page), "Remove this action")).toHaveCount(0);
  await expect(dialog(page)).not.toContainText(/Hard|%/);

  const split = await roll(table, page, [1, 2, 3, 4]);
  await put(split, [1, 2], "Action 1");
  await put(split, [3, 4], "Action 2");
  await expect(split.locator(".deed").first()).toContainText(/Against a hidden difficulty\s+Put here/);
  await table.dice(page, [5, 5, 5, 6]);
  await press(split, "Confirm");
  await expect(split).toContainText("The result is hidden.");
  expect(await page.locator("#chat").innerHTML()).not.toMatch(/Hard|Failure|Difference|showing 5|carrying/);
  await expect(button(request, /^Answer/)).toHaveCount(0);

  const seen = await sameCard(gm, split);
  await expect(totals(seen)).toHaveText(["3", "15", "7", "6"]);
  await unfold(seen);
  await press(seen, "Correct");
  await type(gm, "Action 1: Dice to add", 200);
  await press(dialog(gm), "Save");
  await expect(warning(gm)).toContainText("A pool of 204 dice is above the limit of 200.");
  await gm.keyboard.press("Escape");

  await unfold(card(gm, 0));
  await press(card(gm, 0), "Reveal the difficulty");
  await expect(verdict(split)).toHaveText(["Failure", "Success"]);
  await press(split, "Try again, carrying −9");
  await roll(table, page, [6, 6, 6, 5]);
  await expect(request).toContainText(`${JUNO} Attempt 2: Failure, 14 against 15`);
});

test("S40 a card's own words are in each reader's language, and a long name fits", async ({ table }) => {
  const gm = await table.join("gm");
  const reader = await table.join("player1", { settings: { "core.language": "de" } });
  const long = "Very ".repeat(50);
  await give(gm, condition(long, 1));
  await affect(gm, JUNO, "Blessing", "coreDice", 1);
  await arrange(gm, JUNO, { "system.bases.hurt_dexterity": 1 });
  await attempt(gm, JUNO, "Dexterity", "Absurd");
  await type(gm, "Other dice", -1);
  await press(await roll(table, gm, [1, 2, 1, 2, 1, 2, ...SIX_FOURS, 4, 4, 4]), /^Try again/);
  await type(gm, "Plot Points", 1);
  await unfold(dialog(gm), "Other dice");
  await press(dialog(gm), "Add a circumstance");
  const second = await sameCard(reader, await roll(table, gm, [1, 2]));
  const { task } = JSON.parse(fs.readFileSync("lang/de.json", "utf8")).TERCET;
  const { dexterity } = task.stat;
  await expect(second.locator(".working > div > :first-child")).toHaveText([
    `${task.core}, Blessing +1`,
    dexterity,
    task.hurt.replace("{name}", dexterity),
    /^Very Very/,
    task.otherDice,
    task.circumstance,
    task.plotPointsOne,
    task.carry,
  ]);
});

test("S40 a split roll can answer a request and attack, and says who is placing its dice", async ({ table }) => {
  const [gm, onlooker] = [await table.join("gm"), await table.join("player2")];
  await writeRequest(gm, [JUNO], "Easy");
  await submit(gm);
  const request = await pinned(gm);
  await press(request, `Roll for ${JUNO}`);
  await press(dialog(gm), "Add a simultaneous action");
  await choose(gm, "Contest", BRAM, "Physical");
  const split = await roll(table, gm, [6, 5, 4, 3]);
  const seen = await sameCard(onlooker, split);
  await expect(seen).toContainText(`${JUNO} is placing the dice.`);
  await table.dice(gm, [2]);
  await press(split, "Deal them evenly", "Confirm");
  await defendWithCore(seen, BRAM);
  await expect(button(await roll(table, onlooker, [1, 1, 1, 2]), `Apply to ${BRAM}: −1 Core Die`)).toBeEnabled();
  await expect(request).toContainText("Action 1: Success, 10 against 2; Action 2: Success, 8 against 5");
});
