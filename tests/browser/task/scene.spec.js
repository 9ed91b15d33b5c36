import {
  button,
  card,
  closeWindow,
  dialog,
  expectValue,
  openSheet,
  openTab,
  pinned,
  press,
  sameCard,
  submit,
  toolbar,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import {
  answer,
  attempt,
  BRAM,
  choose,
  defendWithCore,
  difference,
  JUNO,
  pick,
  put,
  roll,
  sentence,
  totals,
  type,
  verdict,
} from "./steps.js";

test("T9 T13 21 against 18 is played by clicks, seen by a second user, and survives a reload", async ({ table }) => {
  const [juno, other] = [await table.join("player1"), await table.join("player2")];
  await attempt(juno, JUNO, "Dexterity", "Extremely Hard");
  await pick(juno, "Lockpicking");
  await roll(table, juno, [3, 5, 1, 4, 2, 3, 4, 2, 6, 1, 5]);
  await table.reload(juno);
  for (const page of [juno, other]) {
    await expect(verdict(card(page))).toHaveText("Success");
    await expect(totals(card(page))).toHaveText(["21", "18"]);
    await expect(difference(card(page))).toHaveText("+3");
    await expect(card(page)).toContainText("Takes 15 minutes.");
  }
  await expect(button(card(other), /^Die showing/)).toHaveCount(0);
});

test("an evening of Task, with a GM and two players", async ({ table }) => {
  test.slow();
  const [gm, juno, bram] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const sheet = await openSheet(juno, JUNO);

  await test.step("two characters grab for one gun", async () => {
    await press(sheet, /^Dexterity/);
    await type(juno, "What you try", "Grab the gun");
    await choose(juno, "Contest", BRAM);
    const grab = await roll(table, juno, [3, 4, 2, 5, 1, 3]);
    await answer(card(bram), BRAM);
    await pick(bram, "Dexterity", "Wrestling");
    await expect(await roll(table, bram, [6, 4, 3])).toContainText(`${JUNO} tells it.`);
    await expect(totals(await sameCard(gm, grab))).toHaveText(["18", "15"]);
    await expect(sentence(grab)).toHaveText(`${JUNO} beats ${BRAM}: a Difference of 3`);
  });

  await test.step("a party Gut Check", async () => {
    await press(toolbar(gm), "Request: Task");
    await choose(gm, "Gut Check", "Hard");
    await press(dialog(gm), "The whole party");
    await submit(gm);
    const request = await pinned(gm);
    await answer(await sameCard(juno, request), JUNO);
    await answer(await sameCard(bram, request), BRAM);
    await pick(bram, "Courage");
    await roll(table, juno, [1, 2, 2, 3, 4, 4, 5]);
    await roll(table, bram, [4, 4, 3, 2, 5, 3, 3, 4]);
    await expect(request).toContainText(`${JUNO} Failure, 8 against 13`);
    await expect(request).toContainText(`${BRAM} Success, 18 against 10`);
  });

  await test.step("a lock that takes three attempts", async () => {
    await press(sheet, /^Lockpicking \+/);
    await choose(juno, "Brutal");
    await press(await roll(table, juno, [3, 3, 3, 4, 4, 4, 4, 4, 4, 4]), "Try again, carrying +8");
    await press(await roll(table, juno, [2, 2, 2, 3]), "Try again, carrying +16");
    await roll(table, juno, [2, 2, 2, 3]);
    await expect(totals(card(gm))).toHaveText(["28", "24"]);
    await expect(card(gm)).toContainText("Takes 20 minutes.");
  });

  await test.step("a split action", async () => {
    await press(sheet, /^Roll 4/);
    await choose(juno, "Easy");
    await press(dialog(juno), "Add a simultaneous action");
    const split = await roll(table, juno, [5, 1, 4, 3]);
    await put(split, [5], "Action 1");
    await put(split, [1, 4, 3], "Action 2");
    await table.dice(juno, [2, 5, 4]);
    await press(split, "Confirm");
    await expect(verdict(card(bram))).toHaveText(["Success", "Failure"]);
  });

  await test.step("a fight round ends in a knockout, which is undone", async () => {
    await openTab(gm, "Combat");
    const tracker = gm.locator("#combat");
    for (const label of [JUNO, BRAM]) await tracker.getByLabel("Add a combatant").selectOption({ label });
    await press(tracker, "Begin Combat");
    await table.settle();
    await press(sheet, /^Roll 4/);
    await roll(table, juno, [2, 3, 2, 4]);
    const own = await attempt(bram, BRAM, "Strength", "Contest", JUNO, "Physical");
    await roll(table, bram, [5, 4, 4, 3, 2, 4]);
    await closeWindow(own);
    await press(tracker, "Next Turn");
    await expect(tracker.locator("[data-combatant-id]")).toContainText(["Acts on 22", "Acts on 11"]);
    await defendWithCore(card(juno), JUNO);
    const blow = await roll(table, juno, [1, 3, 2, 3]);
    await press(blow, `Apply to ${JUNO}: −3 Core Dice, knocked out`);
    await expect(sheet).toContainText("Knocked out");
    await expect(card(bram)).toContainText(`Applied to ${JUNO}`);
    await expectValue(gm, JUNO, "core.value").toBe(1);
    await press(blow, /^Undo/);
    await expect(sheet).not.toContainText("Knocked out");
    await expectValue(gm, JUNO, "core.value").toBe(4);
  });
});
