import fs from "node:fs";
import * as action from "../action/steps.js";
import * as doubles from "../doubles/steps.js";
import { applyButton, closeSheets, DOUBLES, GAMES } from "../scenarios/games.js";
import {
  arrange,
  button,
  card,
  cardOn,
  dialog,
  downloadRecap,
  macro,
  openSheet,
  press,
  submit,
  toolbar,
  unfold,
  valueOf,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { JUNO } from "../task/steps.js";
import { addGoal, fromParty, postLoot, writePage } from "./steps.js";

const { WREN } = action;
const { ILSE, TOBIN } = doubles;

async function planEvening(gm) {
  await arrange(gm, WREN, { "system.stress.value": 4 });
  await arrange(gm, JUNO, { "system.core.value": 2, "system.plot.value": 10, "system.bases.hurt_strength": 2 });
  await arrange(gm, ILSE, { "system.health.value": 1 });
  await addGoal(gm, ILSE, "fees", "Collect the fees", 2);
  const form = await fromParty(gm, "End the evening");
  await form.getByLabel("Collect the fees").check();
  await press(form, "+1 to everyone");
  await form.getByLabel("A last word").fill("Next week: the <weir>.");
  return form;
}

const PAID = [
  [WREN, "stress.value", 0],
  [WREN, "edge.value", 2],
  [JUNO, "plot.value", 12],
  [ILSE, "advancements.value", 3],
];
const paid = (page) => Promise.all(PAID.map(async ([name, path]) => [name, path, await valueOf(page, name, path)]));
const TOLD = [
  "Stress 4/6 → 0/6",
  "Edge 1 → 2",
  "Plot Points 10/24 → 12/24",
  "Damaged Stats Strength −2 → Strength −1",
  "Health 1/9 → 9/9",
  "Advancements 0 → 3",
];

test("one window ends the evening, and one card tells the players what changed @v13", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await planEvening(gm);
  await submit(gm);
  expect(await paid(page)).toEqual(PAID);
  await expect(page.locator("#chat tercet-card")).toHaveCount(1);
  await expect(page.locator("#chat")).toContainText("met the goal “Collect the fees”");
  await expect((await table.join("player2")).locator("#chat")).not.toContainText("Collect the fees");
  for (const words of [...TOLD, `Goal met. ${ILSE}: one of their own`, "Next week: the <weir>."])
    await expect(card(page)).toContainText(words);
});

for (const type of ["Actor", "ChatMessage"]) {
  test(`S32 an evening's end that is cut off at the ${type} is finished after a reload, and gives nothing twice`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const form = await planEvening(gm);
    table.expectError(/refused/i);
    if (type === "Actor") table.refuseNext(type);
    else await gm.evaluate(() => void Hooks.on("preCreateChatMessage", ({ type }) => type !== "evening"));
    await press(form, "End the evening");
    await expect(gm.locator("#notifications .notification:is(.error, .warning)").first()).toBeVisible();
    await table.settle();
    await table.reload(gm);
    await expect(await fromParty(gm, "End the evening")).toContainText("was cut off");
    await submit(gm);
    expect(await paid(gm)).toEqual(PAID);
    for (const words of TOLD) await expect(card(gm)).toContainText(words);
    await expect(await fromParty(gm, "End the evening")).not.toContainText("was cut off");
  });
}

test("a player's own award, purchase and refund each leave a line for the GM alone", async ({ table }) => {
  const [gm, page, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await addGoal(gm, ILSE, "fees", "Collect the fees", 2);
  const sheet = await openSheet(page, ILSE);
  await press(sheet, "Advancement");
  await press(sheet.getByRole("group", { name: "Collect the fees" }), "Meet it: +2");
  await table.settle();
  await press(sheet, "One more: Advancements", "One more: Advancements");
  await table.settle();
  await press(sheet, /^Influence to/, /^Refund/);
  await table.settle();
  await expect(gm.locator("#chat .message-content")).toHaveText([
    `${ILSE}: met the goal “Collect the fees”, worth 2.`,
    `${ILSE}: set Advancements by hand, from 2 to 4.`,
    new RegExp(`${ILSE}: bought Influence to \\d, for \\d`),
    new RegExp(`${ILSE}: took back \\d for Influence`),
  ]);
  await expect(other.locator("#chat")).not.toContainText(ILSE);
});

/** Wren buys a die with a Bargain, and is cut. */
async function knifeWithBargain(table, page) {
  await action.attempt(page, WREN, "Assault", "Take the knife", "Get cut");
  await unfold(dialog(page), "Help");
  await dialog(page).getByLabel("Devil's Bargain").fill("The cook saw my face");
  const knife = await action.roll(table, page, [5, 1, 2, 2]);
  await action.settle(knife);
  await applyButton(knife).click();
  await closeSheets(page);
}

test("the recap tells the evening in order, and the players' page only what all of them saw @v13", async ({
  table,
}) => {
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await knifeWithBargain(table, one);
  await table.dice(one, [1, 2, 3]);
  await macro(one, "doubles", { actor: ILSE, label: "Bribe the @UUID[Actor.x]{clerk}", pool: 3, difficulty: 2 });
  await table.dice(two, [1, 2, 3]);
  await macro(two, "doubles", { actor: TOBIN, label: "Pocket the spoons", pool: 3, difficulty: 3, mode: "gm" });
  await arrange(gm, TOBIN, { "system.health.value": 1 });
  await applyButton(cardOn(two, await DOUBLES.strike(table, one, two))).click();
  await table.settle();

  const inOrder = new RegExp(
    [
      `${WREN} rolls`,
      "Partial success",
      `${ILSE} tries: Bribe the @UUID\\[`,
      `${ILSE} hits ${TOBIN}`,
      `${TOBIN} falls`,
      "Still open",
      "Bargain owed: The cook saw my face",
      "2 Complications",
      "Harm: Get cut",
    ].join(".*"),
  );
  const secret = await writePage(gm, "gm");
  await expect(secret).toHaveText(inOrder);
  await expect(secret).toContainText("3 Complications: Pocket the spoons");
  await expect(secret.locator("a")).toHaveCount(0);
  await press(gm.locator(".journal-sheet"), /^Close/);
  const shared = await writePage(gm, "players");
  await expect(shared).toHaveText(inOrder);
  await expect(shared).not.toContainText("spoons");
  expect(await one.evaluate(() => game.journal.filter(({ visible }) => visible).map(({ name }) => name))).toEqual([
    "The story so far",
  ]);

  await gm.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .delete()
        .then(() => undefined),
    TOBIN,
  );
  await table.settle();
  expect(fs.readFileSync(await (await downloadRecap(one)).path(), "utf8")).toContain(`**${TOBIN} falls.**`);
});

for (const game of GAMES) {
  test(`${game.name}: the players' page has nothing of a blind answer`, async ({ table }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const request = await game.post(table, gm, [], (form) => form.getByLabel("Answers are").selectOption("blind"));
    await game.answer(page, request, game.one);
    await game.choose(table, cardOn(gm, await game.roll(table, page)));
    await macro(gm, game.id, game.macro);
    await table.settle();
    await expect(await writePage(gm, "gm")).toContainText(game.one);
    await press(gm.locator(".journal-sheet"), /^Close/);
    const shared = await writePage(gm, "players");
    await expect(shared).toContainText("Gamemaster");
    await expect(shared).not.toContainText(game.one);
  });
}

test("the GM picks the evening: one ends with its card, or with a long silence", async ({ table }) => {
  const gm = await table.join("gm");
  const roll = (label) => macro(gm, "task", { label, dice: 2, difficulty: 1 });
  const first = await roll("Last month");
  await gm.evaluate(
    (id) =>
      game.messages
        .get(id)
        .update({ timestamp: 1e12 })
        .then(() => undefined),
    first,
  );
  await roll("Earlier");
  await fromParty(gm, "End the evening");
  await submit(gm);
  await roll("Tonight");
  await press(toolbar(gm), "Recap");
  for (const [index, labels] of [
    ["Last month", "Earlier", "Tonight"],
    ["Tonight"],
    ["Earlier"],
    ["Last month"],
  ].entries()) {
    await dialog(gm).getByLabel("Evening").selectOption({ index });
    const [download] = await Promise.all([gm.waitForEvent("download"), press(dialog(gm), "Download Markdown")]);
    expect(fs.readFileSync(await download.path(), "utf8").match(/Last month|Earlier|Tonight/g)).toEqual(labels);
  }
});

test("loot that is put out after the end is not the evening that a recap starts on", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(gm, "task", { label: "Crack the safe", dice: 2, difficulty: 1 });
  await fromParty(gm, "End the evening");
  await submit(gm);
  await postLoot(gm, "Duelling pistol");
  await table.settle();
  expect(fs.readFileSync(await (await downloadRecap(gm)).path(), "utf8")).toContain("Crack the safe");
});

test("what is still open becomes a consequence in one click, and is ticked off", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await knifeWithBargain(table, page);
  await table.settle();
  await action.writeStakes(gm, [WREN], "Leave by the kitchen");
  await press(dialog(gm), /Bargain owed/);
  await submit(gm);
  await expect(card(page).locator(".consequence")).toContainText("The cook saw my face");

  await press(toolbar(gm), "Recap");
  const open = dialog(gm).getByRole("region", { name: "Still open" });
  await expect(open.getByRole("group")).toHaveText([/Harm: Get cut/]);
  await press(open, "Tick off", "Undo", "Put it at stake");
  await expect(dialog(gm).getByLabel("Outcome 2", { exact: true }).last()).toHaveValue("Get cut");
  await expect(dialog(gm).getByLabel(WREN, { exact: true })).toBeChecked();
  await gm.keyboard.press("Escape");
  await press(toolbar(gm), "Recap");
  await press(open, "Tick off");
  await expect(button(open, "Undo")).toBeVisible();
  await gm.keyboard.press("Escape");
  expect(fs.readFileSync(await (await downloadRecap(gm)).path(), "utf8")).not.toContain("Still open");
});

test("a Complication comes back as a circumstance that opposes a later roll", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await table.dice(page, [1, 2, 3]);
  await macro(page, "doubles", { actor: ILSE, label: "Bribe the clerk", pool: 3, difficulty: 1 });
  await table.settle();
  await doubles.writeRequest(gm, [ILSE], "Leave town", 2);
  await press(dialog(gm), /1 Complication/);
  await submit(gm);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).system.named.opposing)).toEqual([
    "1 Complication: Bribe the clerk",
  ]);
});

test("a recap names what an attacker tried, and leaves out foes' failures and what came later", async ({ table }) => {
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await doubles.importActor(gm, "Night watchman");
  await table.dice(gm, [1, 2, 3]);
  await macro(gm, "doubles", { actor: "Night watchman", label: "Who goes there?", pool: 3, difficulty: 2 });
  await doubles.attack(one, ILSE, "Physique", TOBIN);
  await dialog(one).getByLabel("What you try").fill("Swing from the chandelier");
  await submit(one);
  await doubles.undefended(table, two);
  await fromParty(gm, "End the evening");
  await submit(gm);
  await closeSheets(one);
  await knifeWithBargain(table, one);
  await table.settle();
  await press(toolbar(gm), "Recap");
  await dialog(gm).getByLabel("Evening").selectOption({ index: 2 });
  const [download] = await Promise.all([gm.waitForEvent("download"), press(dialog(gm), "Download Markdown")]);
  const recap = fs.readFileSync(await download.path(), "utf8");
  expect(recap).toContain("tries: Who goes there?**");
  expect(recap).toContain(`**Swing from the chandelier.** ${ILSE}`);
  expect(recap).not.toContain("Still open");
});
