import {
  arrange,
  button,
  closeWindow,
  dialog,
  expectValue,
  openParty,
  openSettings,
  openSheet,
  press,
  submit,
} from "../support/play.js";
import { expect, test, USERS } from "../support/table.js";
import { attempt, BRAM, JUNO, preview, roll, type } from "./steps.js";

async function enter(scope, label, value) {
  await scope.getByRole("textbox", { name: label, exact: true }).fill(String(value));
  await scope.page().keyboard.press("Tab");
}

test("T18 a new episode restores Chips and Core Dice, heals a Stat, and gives a Plot Point", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await attempt(gm, JUNO, "Roll", "Saving Throw", "Very Hard", "Physical");
  const fall = await roll(table, gm, [1, 1, 2, 2, 4, 4, 5, 5]);
  await press(fall, "Put it on Stats");
  await type(gm, "Dexterity", 2);
  await submit(gm);
  await press(fall, `Apply to ${JUNO}: −1 Core Die, −2 Dexterity, knocked out`);
  await arrange(gm, JUNO, { "system.plot.value": 5, "system.chips.value": 0 });
  await closeWindow(sheet);
  const party = await openParty(gm);
  await expect(party.locator(".glance", { hasText: JUNO })).toContainText(/3\/4.*5\/24.*0\/3/);
  await expect(party.locator(".glance", { hasText: JUNO })).toContainText("Knocked out");
  await press(party.getByRole("region", { name: "Task" }), "New episode");
  await submit(gm);
  await expect(party.locator(".glance", { hasText: JUNO }).locator("dd")).toHaveText([
    "4/4",
    "6/24",
    "3/3",
    "Dexterity −1",
  ]);
  await expect(party).not.toContainText("Knocked out");
  await expectValue(gm, BRAM, "plot.value").toBe(24);
  await expect(button(await openSheet(gm, JUNO), "Dexterity +1 1 damage")).toBeVisible();
  await expect(fall).toContainText("Applied to");
});

test("T19 advancement has prices, a log and refunds, and a specific Skill gains a throw", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await openSheet(page, JUNO);
  await press(sheet, "Advancement");
  await expect(button(sheet, "Core Dice, 4 to 5 25 Plot Points")).toBeDisabled();
  await press(sheet, "Strength, −1 to 0 8 Plot Points");
  await press(sheet, "Nimble fingers, 1 to 2 6 Plot Points");
  await press(sheet, "Mechanic, 1 to 2 4 Plot Points");
  await press(sheet, "Athletics, 1 to 2 2 Plot Points");
  await table.dice(page, [3, 4]);
  await press(sheet, "Lockpicking, a throw of 2 dice 1 Plot Point");

  await expect(sheet.getByRole("list", { name: "Advancements bought" })).toContainText("+7 (3, 4)");
  await expectValue(page, JUNO, "plot.value").toBe(3);
  await press(sheet, "Play");
  await expect(button(sheet, "Lockpicking +10 points")).toBeVisible();
  await expect(button(sheet, "Strength +0")).toBeVisible();
  await press(sheet, "Advancement", /^Refund Strength/, "Play");
  await expect(button(sheet, "Strength −1")).toBeVisible();
  const his = await openSheet(await table.join("gm"), JUNO);
  await press(his, "Advancement");
  await press(his, /^Refund Lockpicking/);
  await expect(button(sheet, "Lockpicking +3 points")).toBeVisible();
  await expectValue(page, JUNO, "plot.value").toBe(12);
});

test("T23 a Stat may pass 3, and keeps its score when the list changes", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, JUNO);
  await press(sheet, "Edit");
  await enter(sheet, "Dexterity", 5);
  await press(sheet, "Done");
  await openSettings(gm, "Edit the Stats");
  await type(gm, "Name Dexterity", "Agility");
  await dialog(gm).locator('[data-key="size"]').getByRole("checkbox").uncheck();
  await submit(gm);
  await expect(button(sheet, "Agility +5")).toBeAttached();
  await expect(button(sheet, /^Size [+−]/)).toHaveCount(0);
});

test("an extra is made from the overview, and rolls with what it is given", async ({ table }) => {
  const gm = await table.join("gm");
  await press((await openParty(gm)).getByRole("region", { name: "Task" }), "New extra");
  await type(gm, "Name", "Doorman");
  await type(gm, "Core Dice", 2);
  await submit(gm);
  const sheet = gm.locator(".tercet.sheet", { hasText: "Task extra" });
  await press(sheet, "Edit", "Add a Skill");
  const skill = gm.locator(".tercet.sheet", { hasText: "A group Skill" });
  await enter(skill, "Name", "Looming");
  await enter(skill, "Value", 4);
  await closeWindow(skill);
  await press(sheet, "Done", "Looming +4 points");
  await expect(preview(gm).locator(".pool .count")).toHaveText("2 dice +4");
  await expect(dialog(gm)).not.toContainText("Plot Points");
});

test("an observer opens a character's Items", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player2")];
  await arrange(gm, JUNO, { [`ownership.${USERS.player2}`]: 2 });
  await table.settle();
  await press(await openSheet(page, JUNO), /^Magnet hands/);
  await expect(page.locator(".tercet.sheet", { hasText: "Task Power" })).toBeVisible();
});

test("T18 a new episode reaches an unlinked token", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async (name) => {
    const tokens = [{ name: "Double", actorId: game.actors.getName(name).id, actorLink: false }];
    const scene = await Scene.create({ name: "Yard", active: true, tokens });
    await scene.tokens.getName("Double").actor.update({ "system.core.value": 1 });
  }, BRAM);
  const core = () => gm.evaluate(() => game.scenes.current.tokens.getName("Double").actor.system.core.value);
  expect(await core()).toBe(1);
  await press((await openParty(gm)).getByRole("region", { name: "Task" }), "New episode");
  await submit(gm);
  await expect.poll(core).toBe(4);
});

test.describe("with 3D dice", () => {
  test.use({ dice3d: true });

  test("T19 a Skill's throw is paid for before it lands, and once", async ({ table }) => {
    const page = await table.join("player1");
    const sheet = await openSheet(page, JUNO);
    await press(sheet, "Advancement");
    await press(sheet, "Lockpicking, a throw of 2 dice 1 Plot Point");
    await expect.poll(() => table.diceShown(page)).toHaveLength(1);
    await expectValue(page, JUNO, "plot.value").toBe(23);
    await arrange(page, JUNO, { "system.plot.value": 10 });
    await table.landDice();
    await expectValue(page, JUNO, "plot.value").toBe(10);
  });
});
