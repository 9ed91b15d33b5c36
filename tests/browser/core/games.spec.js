// What each of the three games gives to Foundry's formulas, tooltips and permissions, and to its roll dialog.
import * as action from "../action/steps.js";
import * as doubles from "../doubles/steps.js";
import { affect, arrange, button, closeWindow, configure, dialog, macro, newest } from "../support/play.js";
import { openSheet, press, submit, unfold, warning } from "../support/play.js";
import { expect, test, USERS } from "../support/table.js";
import * as task from "../task/steps.js";

const { WREN } = action;
const { ILSE, TOBIN } = doubles;
const { JUNO } = task;

const totalOf = (page, name, formula) =>
  page.evaluate(
    async ([name, formula]) => (await new Roll(formula, game.actors.getName(name).getRollData()).evaluate()).total,
    [name, formula],
  );

const describeItem = (page, actor, item, description) =>
  page.evaluate(
    async ([actor, item, description]) =>
      void (await game.actors.getName(actor).items.getName(item).update({ "system.description": description })),
    [actor, item, description],
  );

const picked = (page) => dialog(page).getByRole("list", { name: "What you use" }).getByRole("listitem");

test("a formula names each score as it is rolled, and the Effects tab lists only keys that work", async ({ table }) => {
  const gm = await table.join("gm");
  const rows = [
    { key: "sneak", label: "Prowl", group: "body", on: true },
    { key: "x7Kq", label: "Drive fast", group: "body", on: true },
  ];
  await configure(gm, "actionList", rows);
  await arrange(gm, WREN, { "system.dots": { sneak: 1, x7Kq: 2 }, "system.stress.value": 4 });
  await affect(gm, WREN, "Turbo", "dots.x7Kq", 1);
  await affect(gm, WREN, "Cursed", "peril", 9);
  await arrange(gm, JUNO, { "system.core.value": 3, "system.bases.hurt_dexterity": 1 });
  await affect(gm, ILSE, "Tonic", "scores.physique", 2);

  for (const [name, formula, total] of [
    [WREN, "@sneak", 1],
    [WREN, "@drive_fast", 3],
    [WREN, "@body", 2],
    [WREN, "@peril", 4],
    [WREN, "@stress.value", 4],
    [JUNO, "@dice", 3],
    [JUNO, "@coreDice", 4],
    [JUNO, "@dexterity", 1],
    [JUNO, "@dice + @strength", 2],
    [ILSE, "(@physique)d1", 7],
    [ILSE, "@health.value", 11],
  ]) {
    expect(await totalOf(gm, name, formula), formula).toBe(total);
  }

  const sheet = await openSheet(gm, WREN);
  await expect(button(sheet, /^Prowl /)).toHaveAccessibleDescription(/^You pick the Action/);
  await sheet.locator("[data-action=tab][data-tab=effects]").click();
  await expect(sheet.locator(".tab.active dd")).toHaveText(["system.dots.sneak", "system.dots.x7Kq", "system.peril"]);
});

test("scores and terms are explained to the eye and the ear, on sheets, dialogs and cards", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [name, score, sentence] of [
    [WREN, /^Sneak /, "Move or hide without being noticed."],
    [JUNO, /^Perception /, "How much you notice."],
    [ILSE, /^Spirit /, "The dice that you roll for luck and inner strength."],
  ]) {
    const sheet = await openSheet(gm, name);
    await button(sheet, score).hover();
    await expect(gm.getByRole("tooltip")).toHaveText(sentence);
    await expect(button(sheet, score)).toHaveAttribute("aria-description", sentence);
    await closeWindow(sheet);
  }

  await doubles.attempt(gm, ILSE, "Physique");
  await expect(doubles.field(gm, "Tool")).toHaveAccessibleDescription(/^A tool that helps adds a die/);
  const leap = await doubles.roll(table, gm, [4, 4, 6, 1, 2]);
  await leap.getByText("1 nudge left").hover();
  await expect(gm.getByRole("tooltip")).toHaveText(/^A nudge improves a win/);
});

test("the roll dialog shows what each picked Item says, and enriches it once", async ({ table }) => {
  const gm = await table.join("gm");
  await describeItem(gm, JUNO, "Lockpicking", "<p>Opens <b>[[@dexterity + 5]]</b> locks.</p>");
  let sheet = await task.attempt(gm, JUNO, "Lockpicking");
  await expect(picked(gm)).toHaveText([/Lockpicking\s+Opens\s+7\s+locks\./]);
  await expect(dialog(gm).locator(".chip", { hasText: "Lockpicking" }).locator("img")).toBeVisible();

  await gm.evaluate(() => {
    const { implementation } = foundry.applications.ux.TextEditor;
    const { enrichHTML } = implementation;
    globalThis.enrichments = 0;
    implementation.enrichHTML = (...args) => {
      globalThis.enrichments++;
      return enrichHTML.apply(implementation, args);
    };
  });
  await dialog(gm).getByLabel("What you try").pressSequentially("Pick it");
  await task.pick(gm, "Mechanic");
  await expect(picked(gm)).toHaveText([/Anything with a cog/, /Opens/]);
  expect(await gm.evaluate(() => globalThis.enrichments)).toBe(1);

  await describeItem(gm, JUNO, "Lockpicking", "<p>Rusty.</p>");
  await task.pick(gm, "Mechanic");
  await expect(picked(gm)).toHaveText([/Rusty/]);
  await closeWindow(dialog(gm));
  await closeWindow(sheet);

  sheet = await action.attempt(gm, WREN, "Sneak");
  await unfold(dialog(gm), "Help");
  await dialog(gm).getByLabel("Ability").selectOption({ label: "Second-storey work" });
  await expect(picked(gm)).toHaveText([/from a roof/]);
  await closeWindow(dialog(gm));
  await closeWindow(sheet);

  await doubles.attempt(gm, ILSE, "Physique");
  await expect(doubles.field(gm, "Tool")).toBeVisible();
  await expect(picked(gm)).toHaveCount(0);
  await doubles.field(gm, "Tool").selectOption({ label: "Rapier (+1 damage)" });
  await expect(picked(gm)).toHaveText([/Plain steel/]);
  await expect(dialog(gm).locator("label:has([name=tool]) img")).toBeVisible();
});

test("a prop that is borrowed or bought keeps its secrets", async ({ table }) => {
  const gm = await table.join("gm");
  const description = '<p>Worth <b>[[@physique]]</b>.</p><section class="secret" id="s1"><p>Stolen.</p></section>';
  await describeItem(gm, ILSE, "Rapier", description);
  const hers = await openSheet(gm, ILSE);
  await press(hers, "Lend Rapier");
  await submit(gm);
  await closeWindow(hers);

  // Even for the GM, who may be showing the borrower's sheet to its player.
  const his = await doubles.attempt(gm, TOBIN, "Physique");
  await expect(his.locator(".borrowed .rich")).toHaveText(/^Worth\s+3\s*\.$/);
  await expect(his.locator(".borrowed > img")).toBeVisible();
  await doubles.field(gm, "Tool").selectOption({ label: "Rapier (+1 damage, lent by Ilse Varga)" });
  await expect(picked(gm).locator(".rich")).toHaveText(/^Worth\s+3\s*\.$/);
  await closeWindow(dialog(gm));

  const uuid = await gm.evaluate(
    async (description) => (await Item.create({ name: "Locket", type: "doublesProp", system: { description } })).uuid,
    description,
  );
  await press(his, "Buy");
  await doubles.field(gm, "On offer").selectOption(uuid);
  await dialog(gm).locator("[type=submit]").click();
  await expect(dialog(gm)).toHaveCount(1);
  await expect(doubles.field(gm, "What you try")).toHaveValue(/Locket/);
  await doubles.roll(table, gm, [5, 5, 1]);
  const stored = await gm.evaluate(() => game.messages.contents.at(-1).system.ware.description);
  expect(stored).toBe("<p>Worth <b>[[@physique]]</b>.</p>");
});

test("the GM says who may type dice thrown by hand, in dialogs and in macros", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const byHand = (page) => macro(page, "doubles", { pool: 2, difficulty: 1, faces: [5, 5] });
  const faces = dialog(player).getByLabel("Dice thrown by hand");
  const allow = async (who) => {
    await configure(gm, "diceByHand", who);
    await table.settle();
  };
  expect(await byHand(player)).toBeTruthy();

  await doubles.attempt(player, ILSE, "Physique");
  await unfold(dialog(player), "dice by hand");
  await faces.fill("5 5 5 5 5");
  await allow("permitted");
  await dialog(player).locator("[type=submit]").click();
  await expect(warning(player)).toContainText("you may not type dice");
  await faces.fill("");
  await expect(faces).toHaveCount(0);
  await expect(dialog(player)).not.toContainText("dice by hand");
  await expect(byHand(player)).rejects.toThrow("you may not type dice");
  await submit(player);
  await expect(await newest(table, player)).not.toContainText(/by hand/i);

  table.write({ action: "update", type: "User", data: [{ _id: USERS.player1, role: 2 }] });
  await table.settle();
  expect(await byHand(player)).toBeTruthy();
  await allow("gm");
  await expect(byHand(player)).rejects.toThrow("you may not type dice");
  expect(await byHand(gm)).toBeTruthy();
});
