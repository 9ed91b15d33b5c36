// Cards that have done their work, while the world moves on around them.
import * as action from "../action/steps.js";
import * as doubles from "../doubles/steps.js";
import { arrange, button, card, cardOn, dialog, expectValue, newest, openParty, openSheet } from "../support/play.js";
import { openTab, press, sameCard, submit, toolbar, unfold, valueOf } from "../support/play.js";
import { expect, test } from "../support/table.js";
import * as task from "../task/steps.js";
import { applyButton, closeSheets, DOUBLES, TASK } from "./games.js";

const [{ WREN }, { JUNO }, { ILSE, TOBIN }] = [action, task, doubles];

async function remove(table, onCard) {
  await press(onCard.locator("xpath=ancestor::*[@data-message-id]"), "Delete message");
  await table.settle();
}

test("S15 an answer keeps the Difficulty that was corrected on its deleted request", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await doubles.writeRequest(gm, [ILSE], "Climb", 4);
  await submit(gm);
  const request = await newest(table, gm);
  await doubles.answer(page, ILSE);
  const answer = await doubles.roll(table, page, [3, 3, 1, 2, 4]);
  await expect(doubles.verdict(answer)).toContainText("Failure");
  await unfold(request);
  await press(request, "Correct");
  await doubles.field(gm, "Difficulty").fill("2");
  await submit(gm);
  await remove(table, request);
  await expect(answer).toContainText("Its request was deleted.");
  await expect(doubles.verdict(answer)).toContainText("Success");
});

for (const revealed of [true, false]) {
  test(`S15 an answer stays ${revealed ? "revealed" : "hidden"} when its request is deleted`, async ({ table }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const request = await TASK.post(table, gm, [JUNO], (form) => form.getByLabel("Hide the difficulty").check());
    await TASK.answer(page, request, JUNO);
    const answer = cardOn(page, await TASK.roll(table, page));
    await unfold(cardOn(gm, request));
    if (revealed) await press(cardOn(gm, request), "Reveal the difficulty");
    await table.settle();
    await remove(table, cardOn(gm, request));
    await expect(answer).toContainText("Its request was deleted.");
    await expect(answer.getByText("Failure")).toHaveCount(Number(revealed));
  });
}

for (const game of [TASK, DOUBLES]) {
  test(`S15 ${game.name}: damage stands when its attack is deleted, and can still be undone`, async ({ table }) => {
    const [gm, victim] = [await table.join("gm"), await table.join("player2")];
    const [hurt, after] = game.hurt;
    const blow = cardOn(victim, await game.strike(table, gm, victim));
    await applyButton(blow).click();
    await remove(table, card(gm, -2));
    await expect(blow).toContainText(`Applied to ${game.two}`);
    await expect(toolbar(victim)).toContainText("Waiting for me: 0");
    await press(blow, /^Undo/);
    await expectValue(victim, game.two, hurt).toBe(after(0));
  });
}

test("D12 a wound that has left the sheet is not offered again, unless it was undone", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player2")];
  await doubles.attack(gm, ILSE, "Physique", TOBIN);
  await doubles.field(gm, "Called").selectOption("Called shot");
  await doubles.field(gm, "The wound, if any").fill("Cut hand");
  await doubles.roll(table, gm, [4, 4, 6, 6, 1]);
  const blow = await doubles.undefended(table, page);
  const [apply, undo] = [/^Apply.*Cut hand/, /^Undo.*Cut hand/];
  await press(blow, /^Apply.*damage/, apply, undo, apply);
  await press(await openSheet(page, TOBIN), "Edit", "Delete Cut hand");
  await submit(page);
  await table.settle();
  expect(await valueOf(page, TOBIN, "traits.length")).toBe(5);
  await expect(button(blow, apply)).toHaveCount(0);
  await expect(toolbar(page)).toContainText("Waiting for me: 0");
  await press(await sameCard(gm, blow), undo, apply);
  await expectValue(page, TOBIN, "traits.length").toBe(6);
});

test("D10 dice held before a combat do not come back when it ends", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await doubles.attack(gm, ILSE, "Physique", TOBIN);
  await doubles.hold(gm, 3);
  await doubles.roll(table, gm, [1, 2]);
  await expect(sheet).toContainText("3 dice held");
  await openTab(gm, "Combat");
  await gm.getByLabel("Add a combatant").selectOption({ label: ILSE });
  await press(gm.locator("#combat"), "Begin Combat", /^End/);
  await table.settle();
  expect(await gm.evaluate(() => game.combats.size)).toBe(0);
  await expect(sheet).not.toContainText("3 dice held");
});

test("T16 a blow cannot go on a Stat that another has lowered since", async ({ table }) => {
  const gm = await table.join("gm");
  const blows = [];
  while (blows.length < 2) {
    await task.writeRequest(gm, [JUNO], "Saving Throw", "Hard", "Physical");
    await submit(gm);
    await press(await newest(table, gm), /^Roll for/);
    blows.push(await task.roll(table, gm, [1, 1, 1, 2, 5, 5, 4]));
  }
  const soak = async (blow, n) => {
    await press(blow, "Put it on Stats");
    await task.type(gm, "Strength", n);
    await submit(gm);
  };
  for (const blow of blows) await soak(blow, 2);
  await applyButton(blows[0]).click();
  await expect(blows[1]).toContainText("Strength has been lowered since");
  await expect(applyButton(blows[1])).toBeDisabled();
  await soak(blows[0], 1);
  await press(blows[0], /^Update/);
  await soak(blows[1], 1);
  await applyButton(blows[1]).click();
  await expectValue(gm, JUNO, "scores.0").toMatchObject({ key: "strength", value: -3 });
  await expectValue(gm, JUNO, "core.value").toBe(2);
});

test("A13 a Harm keeps its row when it is renamed, and when Stressed is cleared", async ({ table }) => {
  const gm = await table.join("gm");
  const rows = async () => Object.fromEntries((await valueOf(gm, WREN, "harms")).map(({ name, slot }) => [name, slot]));
  const sheet = await action.attempt(gm, WREN, "Assault", "", "Get cut");
  const cut = await action.roll(table, gm, [1, 2]);
  await action.settle(cut);
  await applyButton(cut).click();
  await press(sheet, "Treat Get cut");
  await press(cut, "Rename the Harm");
  await dialog(gm).getByLabel("Harm", { exact: true }).fill("Slashed palm");
  await submit(gm);
  await press(cut, /^Update/);
  await expect.poll(rows).toEqual({ "Slashed palm": 1 });

  await arrange(gm, WREN, { "system.stress.value": 6 });
  await press(sheet, /^Take the Harm/);
  for (const name of ["Sprain", "Broken leg"]) {
    await press(sheet, "Add Harm");
    await dialog(gm).getByLabel("Harm", { exact: true }).fill(name);
    await dialog(gm).getByLabel("Level", { exact: true }).fill("2");
    await submit(gm);
  }
  await closeSheets(gm);
  await press((await openParty(gm)).getByRole("region", { name: "Action" }), "New episode");
  await submit(gm);
  await expect.poll(rows).toEqual({ "Slashed palm": 1, Sprain: 2, "Broken leg": 3 });

  await press(await openSheet(gm, WREN), "Treat Slashed palm");
  await press(cut, "Rename the Harm");
  await dialog(gm).getByLabel("Harm", { exact: true }).fill("Scar");
  await submit(gm);
  await press(cut, /^Update/);
  await table.settle();
  expect(await rows()).toEqual({ Sprain: 2, "Broken leg": 3 });
});
