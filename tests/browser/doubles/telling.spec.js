// What dialogs, cards, the Waiting list and the Recap say is what is so.
import fs from "node:fs";
import {
  affect,
  arrange,
  configure,
  dialog,
  downloadRecap,
  newest,
  openSheet,
  press,
  sameCard,
} from "../support/play.js";
import { button, closeWindow, submit, toolbar, unfold, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attack, attempt, defend, field, ILSE, preview, roll, setDifficulty, TOBIN } from "./steps.js";
import { trait, undefended, writeRequest } from "./steps.js";

const count = (page) => preview(page).locator(".count");

async function addOtherDice(page, dice) {
  await unfold(dialog(page), "other traits and dice");
  await field(page, "Other dice").fill(String(dice));
}

test("S33 Buy asks for a Difficulty only where it counts, and its roll follows the prop and a rest", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(
    async () => void (await Item.create({ name: "Signet", type: "doublesProp", system: { difficulty: 4 } })),
  );
  const sheet = await openSheet(gm, ILSE);
  const pickSignet = async () => {
    await press(sheet, "Buy");
    await field(gm, "On offer").selectOption({ label: "Signet (Difficulty 4)" });
  };
  await pickSignet();
  await expect(field(gm, "Its Difficulty")).toHaveCount(0);
  await field(gm, "Or something else").pressSequentially("A horse");
  await expect(field(gm, "Or something else")).toHaveValue("A horse");
  await expect(field(gm, "Its Difficulty")).toHaveValue("2");
  await expect(field(gm, "On offer")).toHaveCount(0);
  await field(gm, "Or something else").fill("");
  await submit(gm);
  await expect(await roll(table, gm, [1, 2, 3, 4])).toContainText("Difficulty 4");

  await pickSignet();
  await submit(gm);
  await expect(dialog(gm)).toContainText("already tried");
  await gm.evaluate(async (name) => {
    await game.items.getName("Signet").update({ "system.difficulty": 5 });
    await game.actors.getName(name).system.rest("long");
  }, ILSE);
  await expect(dialog(gm)).not.toContainText("already tried");
  await expect(await roll(table, gm, [1, 2, 3, 4])).toContainText("Difficulty 5");
});

test("S33 an open dialog follows an Active Effect, and keeps what was typed through other clicks", async ({
  table,
}) => {
  const page = await table.join("player1");
  const sheet = await attempt(page, ILSE, "Physique");
  await field(page, "What you try").fill("Face him down");
  await trait(page, "Honest face");
  await affect(page, ILSE, "Blessed", "scores.physique", 2);
  await expect(count(page)).toHaveText("8 dice");
  // The dialog lies over the sheet.
  await button(sheet, "Charm 4").dispatchEvent("click");
  await expect(count(page)).toHaveText("5 dice");
  for (const name of ["Fencing teacher", "Second wind", "Grappling line"]) {
    await page.evaluate(
      ([who, name]) => {
        const actor = game.actors.getName(who);
        return game.system.api.rollFrom(actor.uuid, actor.items.getName(name).id);
      },
      [ILSE, name],
    );
  }
  await expect(count(page)).toHaveText("8 dice");
  await button(sheet.getByRole("region", { name: "Props" }), /^Rapier/).dispatchEvent("click");
  await expect(preview(page)).toContainText("Tool: Rapier");
  await expect(dialog(page).getByRole("radio", { name: "Attack", exact: true })).toBeChecked();
  await expect(preview(page)).toContainText(/Charm.*Fencing teacher.*Honest face.*Second wind/s);
  await expect(field(page, "What you try")).toHaveValue("Face him down");
});

test("S34 Shift-click rolls what the dialog would show, and an answer starts on a score worth rolling", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const sheet = await attempt(gm, ILSE, "Physique");
  await setDifficulty(gm, 4);
  await trait(gm, "Honest face");
  await addOtherDice(gm, 2);
  await roll(table, gm, [1, 2, 3, 4, 5, 1, 2, 3]);
  await button(sheet, "Physique 5").click({ modifiers: ["Shift"] });
  await expect.poll(() => gm.evaluate(() => game.messages.size)).toBe(2);
  const { difficulty, faces } = await gm.evaluate(() => game.messages.contents.at(-1).system.result);
  expect([difficulty, faces.length]).toEqual([4, 5]);
  await closeWindow(sheet);

  await arrange(gm, TOBIN, { "system.scores.physique": 1 });
  await writeRequest(gm, [TOBIN], "Slip past the porter", 2);
  await submit(gm);
  await press(await newest(table, gm), new RegExp(TOBIN));
  await expect(field(gm, "Start from")).toHaveValue("charm");
});

test("S40 nudges wait only while they can matter", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  const expectWaiting = async (n) => {
    await table.settle();
    await expect(toolbar(page)).toContainText(`Waiting for me: ${n}`);
  };
  const sheet = await attack(page, ILSE, "Physique", TOBIN);
  const lunge = await roll(table, page, [3, 3, 6, 1, 2]);
  await undefended(table, gm);
  await expectWaiting(1);
  await press(await sameCard(gm, lunge), /^Apply to Tobin/);
  await expectWaiting(0);

  await press(sheet, "Attack");
  const parried = await roll(table, page, [3, 3, 6, 1, 2]);
  await expectWaiting(1);
  await defend(table, gm, parried, TOBIN, [5, 5]);
  await expectWaiting(0);

  await press(sheet, "Attack");
  await roll(table, page, [3, 3, 6, 1, 2]);
  await expectWaiting(1);
  await configure(gm, "round", 1);
  await expectWaiting(0);

  for (const [faces, waiting] of [
    [[3, 3, 6, 1], 1],
    [[4, 4, 6, 1], 1],
    [[4, 4, 2, 1], 0],
  ]) {
    await press(sheet, "Wits 4");
    await roll(table, page, faces);
    await expectWaiting(waiting);
  }
});

test("S40 the Recap tells a pool that adds up, what it met, and a nudge that did nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await attempt(gm, ILSE, "Physique");
  await trait(gm, "Honest face");
  await roll(table, gm, [3, 3, 1, 2, 4, 5]);
  await closeWindow(sheet);
  await attack(gm, ILSE, "Physique", TOBIN);
  const lunge = await roll(table, gm, [1, 1, 6, 2, 3]);
  await press(lunge, "+1 damage");
  await table.dice(gm, [5, 5]);
  await press(lunge, `Defend as ${TOBIN}`);
  await table.settle();
  const download = await downloadRecap(gm, { withDice: true });
  const recap = fs.readFileSync(await download.path(), "utf8");
  expect(recap).toContain("- Physique: 5\n- Honest face: +1\n- Difficulty 2\n- Rolled 3, 3, 1, 2, 4, 5");
  expect(recap).toContain("- A nudge, to no effect: +1 damage");
  expect(recap).toContain(`${TOBIN} fends off ${ILSE}`);
});

test("S40 a card is in its reader's language, and a correction past the limit says why not", async ({ table }) => {
  const gm = await table.join("gm");
  const page = await table.join("player1", { settings: { "core.language": "de" } });
  const prone = { label: "", asked: "", changes: [], mark: { kind: "condition", name: "prone", tag: "", value: 0 } };
  await arrange(gm, ILSE, { "system.receipts.tripped": prone });
  await attempt(gm, ILSE, "Physique");
  await addOtherDice(gm, 1);
  const leap = await roll(table, gm, [3, 3, 6, 1, 2]);
  await press(leap, "Be quick");
  const read = await sameCard(page, leap);
  for (const words of ["Physis", "Am Boden", "Weitere Würfel", "Schnell sein"]) await expect(read).toContainText(words);
  await expect(read).not.toContainText("Physique");

  await unfold(leap);
  await press(leap, "Correct");
  await field(gm, "Dice to add or take away").fill("200");
  await dialog(gm).locator("[type=submit]").click();
  await expect(warning(gm)).toContainText(/205 dice.*200/);
});
