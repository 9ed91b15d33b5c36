// Work that takes several writes, cut off after each of them; and second chances at dice that have been seen.
import { WREN } from "../action/steps.js";
import { ILSE, TOBIN } from "../doubles/steps.js";
import {
  arrange,
  button,
  cardOn,
  dialog,
  expectValue,
  macro,
  openParty,
  openSheet,
  press,
  submit,
  toolbar,
  valueOf,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { BRAM, hold, JUNO } from "../task/steps.js";

const LOST = /connection to the server was lost/;

const itemsOf = (page, name) =>
  page.evaluate((name) => game.actors.getName(name).items.map(({ name, system }) => ({ name, ...system })), name);

const itemOf = async (page, name, item) => (await itemsOf(page, name)).find((each) => each.name === item);

async function advancementOf(page, name) {
  const sheet = await openSheet(page, name);
  await press(sheet, "Advancement");
  return sheet;
}

/** Submits the open dialog into a cut connection. It stays open, for another try. */
async function submitAndDrop(table, page, cut) {
  table.dropNext(cut);
  await dialog(page).locator("[type=submit]").click();
  await table.settle();
}

test("S32 a purchase or a refund that is cut off at any write can be finished, and then stands once @v13", async ({
  table,
}) => {
  table.expectError(LOST);
  const page = await table.join("player1");
  let sheet = await advancementOf(page, JUNO);
  const standing = async () => [
    await valueOf(page, JUNO, "plot.value"),
    (await itemOf(page, JUNO, "Nimble fingers")).value,
  ];
  const cuts = [
    { type: "Actor", saved: true },
    { type: "Item", saved: false },
    { type: "Item", saved: true, reloads: true },
  ];
  for (const { reloads, ...cut } of cuts) {
    for (const [name, expected] of [
      ["Nimble fingers, 1 to 2 6 Plot Points", [18, 2]],
      [/^Refund Nimble fingers/, [24, 1]],
    ]) {
      table.dropNext(cut);
      await press(sheet, name);
      await table.settle();
      if (reloads) sheet = await advancementOf(await table.reload(page), JUNO);
      await expect(button(sheet, /^Nimble fingers, \d to/)).toBeDisabled();
      await expect(toolbar(page)).toContainText("Waiting for me: 1");
      await press(sheet, "Finish it");
      await expect(button(sheet, "Finish it")).toHaveCount(0);
      expect(await standing()).toEqual(expected);
    }
  }
});

test("S32 S36 a dialog that is submitted again buys once and rests once, and a reworded wound is healed", async ({
  table,
}) => {
  table.expectError(LOST);
  const page = await table.join("player1");
  await arrange(page, ILSE, { "system.advancements.value": 10, "system.health.value": 1 });
  const sheet = await advancementOf(page, ILSE);
  await press(sheet, /^New trait/);
  await dialog(page).getByLabel("Name").fill("Limp");
  await submitAndDrop(table, page, { type: "Item", saved: true });
  await submit(page);
  expect((await itemsOf(page, ILSE)).filter(({ name }) => name === "Limp")).toHaveLength(1);
  expect(await valueOf(page, ILSE, "advancements.value")).toBe(7);

  await page.evaluate((name) => game.actors.getName(name).items.getName("Limp").update({ "system.wound": true }), ILSE);
  await press(sheet, /^Reword a trait/);
  await dialog(page).getByLabel("Name").fill("Sea legs");
  await dialog(page).getByRole("combobox").selectOption({ label: "Limp" });
  await submit(page);
  expect(await itemOf(page, ILSE, "Sea legs")).toMatchObject({ wound: false });
  await press(sheet, /^Refund Reword/);
  await expect.poll(() => itemOf(page, ILSE, "Limp")).toMatchObject({ wound: true });

  await press(sheet, "Play", "Rest");
  await dialog(page).getByRole("combobox").selectOption("short");
  await submitAndDrop(table, page, { saved: true });
  await submit(page);
  expect(await valueOf(page, ILSE, "health.value")).toBe(6);
});

test("S32 a dialog that adds a Harm, a clock or an extra adds one, however often it is submitted", async ({
  table,
}) => {
  table.expectError(LOST);
  const gm = await table.join("gm");
  const addTwice = async (opener, verb, name) => {
    await press(opener, verb);
    await dialog(gm).getByRole("textbox").first().fill(name);
    await submitAndDrop(table, gm, { saved: true });
    await submit(gm);
  };
  await addTwice(await openSheet(gm, WREN), /^Add.* Harm/, "Cut");
  expect(await valueOf(gm, WREN, "harms.length")).toBe(1);
  for (const [part, verb] of [
    ["Clocks", "New clock"],
    ["Task", "New extra"],
    ["Doubles", "New extra"],
  ]) {
    await addTwice((await openParty(gm)).getByRole("region", { name: part }), verb, part);
    expect(await gm.evaluate((name) => game.actors.filter((actor) => actor.name === name).length, part)).toBe(1);
  }
});

test("S32 an episode that reached only some is finished after a reload, and the next one is whole", async ({
  table,
}) => {
  table.expectError(LOST);
  const gm = await table.join("gm");
  for (const name of [JUNO, BRAM]) await arrange(gm, name, { "system.plot.value": 10 });
  const plots = async () => [await valueOf(gm, JUNO, "plot.value"), await valueOf(gm, BRAM, "plot.value")];
  const newEpisode = async () => press((await openParty(gm)).getByRole("region", { name: "Task" }), "New episode");
  await newEpisode();
  await submitAndDrop(table, gm, { saved: true });
  await table.reload(gm);
  await newEpisode();
  await expect(dialog(gm)).toContainText("cut off before it reached everyone");
  await submit(gm);
  expect(await plots()).toEqual([11, 11]);
  await newEpisode();
  await submit(gm);
  expect(await plots()).toEqual([12, 12]);
});

test("S32 a rest that folds old receipts changes neither an edit of the same moment nor a token set by hand @v13", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const flushedHit = {
    "system.receipts.gone-hit": { label: "Hit", changes: [{ counter: "health", by: -4, after: 5 }] },
  };
  for (const name of [ILSE, TOBIN]) await arrange(gm, name, flushedHit);
  const hers = await openSheet(player, ILSE);
  await gm.evaluate(async (name) => {
    const tokens = [{ name, actorId: game.actors.getName(name).id, actorLink: false }];
    const scene = await Scene.create({ name: "Quay", active: true, tokens });
    await scene.tokens.contents[0].actor.update({ "system.health.value": 1 });
  }, TOBIN);
  await press(await openParty(gm), "Rest");
  await table.together(async () => {
    await dialog(gm).locator("[type=submit]").click();
    await hers.getByRole("textbox", { name: "Health" }).fill("1");
    await player.keyboard.press("Enter");
  });
  expect(await valueOf(gm, ILSE, "health.value")).toBe(1);
  expect(await valueOf(gm, TOBIN, "health.value")).toBe(6);
  expect(await gm.evaluate(() => game.scenes.current.tokens.contents[0].actor.system.health.value)).toBe(1);
  expect(await valueOf(gm, ILSE, "receipts")).not.toHaveProperty("gone-hit");
});

test("S36 a refund that would pass the limit says what is lost, and waits for a yes", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await advancementOf(page, JUNO);
  await press(sheet, "Nimble fingers, 1 to 2 6 Plot Points");
  await table.settle();
  await arrange(page, JUNO, { "system.plot.value": 22 });
  await press(sheet, /^Refund Nimble fingers/);
  await expect(dialog(page)).toContainText("cost 6, but Juno Sparks has no room for 4 of that");
  expect(await itemOf(page, JUNO, "Nimble fingers")).toMatchObject({ value: 2 });
  await submit(page);
  expect(await itemOf(page, JUNO, "Nimble fingers")).toMatchObject({ value: 1 });
  expect(await valueOf(page, JUNO, "plot.value")).toBe(24);
});

test.describe(() => {
  test.use({ dice3d: true });

  test("S35 dice that are seen in the air are already saved and paid for, and a player cannot refund a throw", async ({
    table,
  }) => {
    const page = await table.join("player1");
    await table.dice(page, [1, 2, 3, 4, 5, 6, 2, 3]);
    const id = await macro(page, "task", { actor: JUNO, dice: 2, difficulty: 3 });
    await table.landDice();
    await hold(cardOn(page, id), 1);
    await press(cardOn(page, id), /^Reroll /);
    await press(await advancementOf(page, JUNO), /^Lockpicking, a throw/);
    await expect
      .poll(async () => (await table.diceShown(page)).slice(1).map(({ faces }) => faces))
      .toEqual([[6], [2, 3]]);
    await table.reload(page);
    expect(await page.evaluate((id) => game.messages.get(id).system.result.own.faces, id)).toEqual([6, 2]);
    await expectValue(page, JUNO, "plot.value").toBe(22);
    expect(await itemOf(page, JUNO, "Lockpicking")).toMatchObject({ value: 8 });
    await expect(button(await advancementOf(page, JUNO), /^Refund Lockpicking/)).toBeDisabled();
  });
});
