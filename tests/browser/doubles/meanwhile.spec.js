// What changes behind an open dialog, or after the dice are down.
import {
  arrange,
  button,
  card,
  closeWindow,
  dialog,
  expectValue,
  newest,
  openSheet,
  openTab,
  sameCard,
} from "../support/play.js";
import { press, submit, unfold } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { answer, attack, field, hold, ILSE, odds, preview, roll, TOBIN } from "./steps.js";
import { beginFight, chooseDefence, sentence, undefended, writeRequest } from "./steps.js";

async function correct(page, onCard, label, value) {
  await unfold(onCard);
  await press(onCard, "Correct");
  await field(page, label).fill(value);
  await submit(page);
}

test("an open dialog follows its request, its attack and its sheet", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player2")];
  await writeRequest(gm, [TOBIN], "Slip past the porter", 2);
  await submit(gm);
  const request = await newest(table, gm);
  await answer(page, TOBIN);
  await correct(gm, request, "Difficulty", "5");
  await arrange(gm, TOBIN, { "system.scores.physique": 4 });
  await expect(dialog(page)).toContainText("Difficulty 5");
  await expect(preview(page).locator(".count")).toHaveText("4 dice");
  await expect(odds(page, "Success")).toContainText("13%");
  await roll(table, page, [1, 2, 3, 4]);

  await attack(gm, ILSE, "Physique", TOBIN);
  const lunge = await roll(table, gm, [1, 1, 3, 4, 5]);
  await chooseDefence(page, TOBIN);
  await hold(page, 0);
  await expect(odds(page, "Stop it")).toContainText("61%");
  await table.dice(gm, [5]);
  await correct(gm, lunge, "Dice to add or take away", "1");
  await expect(dialog(page)).toContainText("The attack: Pair of 5s");
  await expect(odds(page, "Stop it")).toContainText("13%");
});

test("D16 a rest counts a hit that lands while its dialog is open", async ({ table }) => {
  const page = await table.join("player1");
  await press(await openSheet(page, ILSE), "Rest");
  await field(page, "How long").selectOption("short");
  await arrange(page, ILSE, { "system.health.value": 1 });
  await submit(page);
  await expectValue(page, ILSE, "health.value").toBe(6);
});

test("D18 a rest taken while the shop is open forgets the last try", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await openSheet(page, ILSE);
  await press(sheet, "Buy");
  await submit(page);
  await roll(table, page, [1, 2, 3, 4]);
  await press(sheet, "Buy");
  await expect(field(page, "On offer")).toBeVisible();
  await page.evaluate((name) => game.actors.getName(name).system.rest("long"), ILSE);
  await submit(page);
  await expect(preview(page)).toContainText("Resources");
  await expect(dialog(page)).not.toContainText("already tried");
});

test("D11 a nudge stays spent once its die has lapsed, with a rest or with the round", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await attack(gm, ILSE, "Physique", TOBIN);
  const lunge = async () => {
    const thrust = await roll(table, gm, [3, 3, 6, 1, 2]);
    await press(thrust, "+1 die to defend");
    await expect(sheet).toContainText("1 die held");
    await expect(button(thrust, "Take back +1 die to defend")).toBeEnabled();
    return thrust;
  };
  const first = await lunge();
  await press(sheet, "Rest");
  await submit(gm);
  await expect(button(first, "Take back +1 die to defend")).toHaveAttribute("title", "That round is over.");

  await press(sheet, "Attack");
  const second = await lunge();
  await unfold(second);
  await press(second, "New round");
  await expect(button(second, "Take back +1 die to defend")).toHaveAttribute("title", "That round is over.");
});

test("D14 the attacker corrects a forgotten weapon", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await attack(page, ILSE, "Physique", TOBIN);
  const lunge = await roll(table, page, [3, 3, 1, 2, 4]);
  await undefended(table, gm);
  await correct(page, lunge, "Weapon bonus", "2");
  await expect(sentence(await sameCard(gm, lunge))).toHaveText(`${ILSE} hits ${TOBIN}: 3 damage to Health`);
  await expect(await sameCard(gm, lunge)).toContainText("Weapon bonus: 0 → 2");
});

test("D15 the tracker follows the latest action, and a purchase is not one", async ({ table }) => {
  const gm = await table.join("gm");
  await openTab(gm, "Combat");
  await gm.getByLabel("Add a combatant").selectOption({ label: ILSE });
  await press(gm.locator("#combat"), "Begin Combat");
  const row = gm.locator("#combat [data-combatant-id]");
  const sheet = await openSheet(gm, ILSE);
  await press(sheet, "Buy");
  await submit(gm);
  await expect(field(gm, "My action in a conflict")).toBeVisible();
  await expect(field(gm, "My action in a conflict")).not.toBeChecked();
  await roll(table, gm, [1, 2, 3, 4]);
  await expect(card(gm)).toContainText("Failure");
  await expect(row).toContainText("To declare");
  await closeWindow(sheet);

  for (const held of [1, 2, 3]) {
    await attack(gm, ILSE, "Physique", TOBIN);
    await hold(gm, held);
    await roll(table, gm, [1, 2, 3, 4].slice(0, 5 - held));
    await expect(row).toContainText(`Resolves on ${5 - held} dice, holding ${held}`);
    await closeWindow(sheet);
  }
});

test("S36 a second action in a round, which only kept the first one's held die, can be undone after it", async ({
  table,
}) => {
  const [gm, page] = [await table.join("gm"), await table.join("player2")];
  await beginFight(table, gm, 0);
  const actions = [];
  for (const faces of [
    [1, 2],
    [3, 4],
  ]) {
    const sheet = await attack(page, TOBIN, "Physique", ILSE);
    await hold(page, 1);
    actions.push(await roll(table, page, faces));
    await closeWindow(sheet);
  }
  for (const action of actions) {
    await unfold(action);
    const undo = button(action, `Undo ${TOBIN}: acts, holding 1 die`);
    await expect(undo).not.toHaveAttribute("title", /already been used/);
    await undo.click();
    await table.settle();
  }
  await expectValue(gm, TOBIN, "receipts").toEqual({});
});
