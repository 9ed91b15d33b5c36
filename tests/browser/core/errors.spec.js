// A refusal is told to the user. A bug keeps its stack, and is not blamed on the rules.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ACTION, TASK } from "../scenarios/games.js";
import { cardOn, macro, openSheet, press } from "../support/play.js";
import { expect, test } from "../support/table.js";

/** Makes a member of the Action Roll's model fail as a slip in the code would. */
const sabotage = (page, member) =>
  page.evaluate((member) => {
    CONFIG.ChatMessage.dataModels.actionRoll.prototype[member] = function slip() {
      return this.nothing.here;
    };
  }, member);

const TYPE_ERROR_WITH_STACK = /TypeError: Cannot read properties of undefined[^]*at .*slip/;

for (const member of ["_resolve", "prepareContext"]) {
  test(`a bug in a card's ${member} goes to Hooks.onError with its stack, and spoils no other card`, async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await sabotage(gm, member);
    const spoilt = await macro(player, ACTION.id, ACTION.macro);
    const sound = await macro(player, TASK.id, TASK.macro);
    await expect(cardOn(gm, spoilt)).toHaveText(/could not draw this card/);
    await expect(cardOn(gm, sound)).toContainText("Listen");
    await table.settle();
    const errors = await table.takeErrors();
    expect(errors).not.toEqual([]);
    for (const error of errors) expect(error).toMatch(TYPE_ERROR_WITH_STACK);
  });
}

test("a bug behind a button is logged with its stack and told, and the button stays usable", async ({ table }) => {
  const player = await table.join("player1");
  const card = cardOn(player, await macro(player, ACTION.id, ACTION.macro));
  await player.evaluate(() => {
    const { ACTIONS } = CONFIG.ChatMessage.dataModels.actionRoll;
    const { placeBest } = ACTIONS;
    ACTIONS.placeBest = function slip() {
      ACTIONS.placeBest = placeBest;
      return this.nothing.here;
    };
  });
  await press(card, "Best dice in order");
  await expect(player.locator("#notifications .error")).toContainText("That did not go through");
  expect(await table.takeErrors()).toContainEqual(expect.stringMatching(TYPE_ERROR_WITH_STACK));
  await press(card, "Best dice in order", "Confirm");
  await expect(card).toContainText("Change choices");
});

test.describe("with a template that does not load", () => {
  const TEMPLATE = "templates/rulesets/action/applications/character-sheet.hbs";

  test.use({
    system: async ({}, use) => {
      const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tercet-lacking-"));
      fs.cpSync("dist", folder, { recursive: true });
      fs.rmSync(path.join(folder, TEMPLATE));
      await use(folder);
      fs.rmSync(folder, { recursive: true });
    },
  });

  test("the rest works, and its own sheet opens once it arrives, with no reload", async ({ table, system }) => {
    const gm = await table.join("gm");
    await expect(await openSheet(gm, TASK.one)).toContainText("Core Dice");
    await expect(cardOn(gm, await macro(gm, ACTION.id, ACTION.macro))).toContainText("Listen");
    const errors = await table.takeErrors();
    expect(errors.filter((error) => !error.includes("character-sheet.hbs"))).toEqual([]);
    expect(errors.filter((error) => error.includes("Error in"))).toHaveLength(1);

    // Each draw asks for it again, and one may still be on its way.
    table.expectError(/404 .*character-sheet\.hbs/);
    fs.copyFileSync(path.join("dist", TEMPLATE), path.join(system, TEMPLATE));
    await expect(await openSheet(gm, ACTION.one)).toContainText("Distinctions");
  });
});
