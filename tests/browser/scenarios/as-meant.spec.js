// Commands, counters and copies give what was meant, and lists and recaps tell what happened.
import fs from "node:fs";
import { WREN } from "../action/steps.js";
import { ILSE, TOBIN } from "../doubles/steps.js";
import {
  arrange,
  button,
  card,
  cardOn,
  dialog,
  downloadRecap,
  expectValue,
  macro,
  newSheet,
  openSheet,
  openTab,
  press,
  submit,
  toolbar,
  unfold,
  valueOf,
  warning,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { JUNO } from "../task/steps.js";
import { applyButton, DOUBLES, GAMES, newestId, TASK } from "./games.js";

async function type(page, command) {
  await page.getByLabel("Chat message").fill(command);
  await page.keyboard.press("Enter");
}

test("S38 a command is read as meant, or refused with its cause @v13", async ({ table }) => {
  const page = await table.join("player1");
  for (const [command, stray] of [
    ["/task 4 vs 3 +2 Pick", "+2"],
    ["/doubles 6 vs 3 +1", "+1"],
    ["/action 2 +1 Grab", "+1"],
    ["/task 4 3 Pick", "3"],
  ]) {
    await type(page, command);
    await expect(warning(page)).toContainText(`“${stray}” is out of place`);
  }
  expect(table.writes).toEqual([]);

  const emoji = "🎲".repeat(200);
  for (const [command, facts] of [
    ["/task 4d+2d-1 vs 3", { core: 6, difficulty: 3, adjustments: [{ value: -1, unit: "points" }] }],
    ["/task 4 versus 5 Pick", { core: 4, difficulty: 5, label: "Pick" }],
    ["/doubles 6 vs 3 if x<y then run", { label: "if x<y then run" }],
    ["/action 2 Over the wall\nand away", { label: "Over the wall and away" }],
    [`/task 2 ${emoji}`, { label: emoji }],
  ]) {
    await type(page, command);
    const id = await newestId(table, page);
    expect(await page.evaluate((id) => game.messages.get(id).toObject().system, id)).toMatchObject(facts);
  }

  await page.evaluate((name) => game.user.update({ character: game.actors.getName(name).id }), JUNO);
  await type(page, "/task");
  await expect(dialog(page).getByRole("checkbox", { name: /^Lockpicking/ })).toBeVisible();
});

test("S38 a right-to-left name leaves the words of its button in their order", async ({ table }) => {
  const gm = await table.join("gm");
  await arrange(gm, WREN, { name: "שרה" });
  await table.dice(gm, [6, 6]);
  await macro(gm, "action", { actor: "שרה", dots: 2, outcomes: [{ name: "Listen", kind: "benefit" }] });
  const leftEdges = await card(gm)
    .locator(".effect p")
    .evaluate((line) =>
      ["ש", ":", "1"].map((letter) => {
        const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        while (!texts.nextNode().data.includes(letter));
        const { currentNode: text } = texts;
        const range = new Range();
        range.setStart(text, text.data.indexOf(letter));
        range.setEnd(text, text.data.indexOf(letter) + 1);
        return range.getBoundingClientRect().left;
      }),
    );
  expect(leftEdges).toEqual(leftEdges.toSorted((a, b) => a - b));
});

test("S39 every quick click counts under lag, and a counter is set against the scores that come with it @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await arrange(gm, ILSE, { "system.health.value": 8 });
  const sheet = await openSheet(gm, ILSE);
  table.setLag(250);
  await sheet.locator(".stepper:has([name='counter:health']) [data-by='-1']").click({ clickCount: 5, delay: 90 });
  await expect(sheet.getByRole("textbox", { name: "Health" })).toHaveValue("3");
  table.setLag(0);
  await expectValue(gm, ILSE, "health.value").toBe(3);
  await table.settle();
  expect(await valueOf(gm, ILSE, "health.value")).toBe(3);

  await arrange(gm, JUNO, { "system.coreDice": 6, "system.core.value": 3 });
  expect(await valueOf(gm, JUNO, "core")).toEqual({ value: 3, max: 6 });

  await gm.evaluate(
    ([from, to]) => {
      const exported = game.actors.getName(from).toObject();
      exported.system.health.value = 5;
      return game.actors.getName(to).importFromJSON(JSON.stringify({ ...exported, name: to }));
    },
    [ILSE, TOBIN],
  );
  expect(await valueOf(gm, TOBIN, "health")).toEqual({ value: 5, max: 9 });
});

for (const game of GAMES) {
  test(`S37 ${game.name}: a copy is as hurt as its original and has no part in the card, but a restored export does`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const id = await game.strike(table, gm, game.id === "action" ? gm : await table.join("player2"));
    await applyButton(cardOn(gm, id)).click();
    await table.settle();
    await gm.evaluate(async (name) => {
      const original = globalThis.game.actors.getName(name);
      await original.clone({ name: "Copy" }, { save: true });
      await original.importFromJSON(JSON.stringify(original.toObject()));
    }, game.two);
    const [path, after] = game.hurt;
    expect(Object.keys(await valueOf(gm, "Copy", "receipts")).join()).not.toContain("-");
    await press(cardOn(gm, id), /^Undo/);
    await expectValue(gm, game.two, path).toBe(after(0));
    expect(await valueOf(gm, "Copy", path)).toBe(after(1));
  });
}

test("S36 S40 the recap names the opponent and tells what stands applied, and a deleted victim is not offered it again", async ({
  table,
}) => {
  const [gm, victim] = [await table.join("gm"), await table.join("player2")];
  const id = await DOUBLES.strike(table, gm, victim);
  await applyButton(cardOn(victim, id)).click();
  await table.settle();
  await gm.evaluate((id) => game.messages.get(id).update({ "system.ruling.amount": "4" }), id);
  const download = await downloadRecap(gm, { withDice: true });
  const recap = fs.readFileSync(await download.path(), "utf8");
  expect(recap).toContain(`${ILSE} hits ${TOBIN}`);
  expect(recap).toMatch(new RegExp(`- Out of date, still applied: ${TOBIN}: 1 `));
  expect(recap).not.toMatch(new RegExp(`- .*${TOBIN}: 4 `));

  await gm.evaluate((name) => game.actors.getName(name).delete(), TOBIN);
  await expect(cardOn(gm, id)).toContainText(`${TOBIN} is no longer in this world.`);
  await expect(applyButton(cardOn(gm, id))).toHaveCount(0);
});

test("S40 an answer heads the Waiting list, and a hidden request is listed once it is ready to reveal", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const roll = () => macro(player, "action", { actor: WREN, dots: 1, outcomes: [{ name: "Listen", kind: "benefit" }] });
  await roll();
  const request = await TASK.post(table, gm, [JUNO], (form) => form.getByLabel(/^Hide/).check());
  await roll();
  const needs = async (page) => {
    await press(toolbar(page), /^Waiting for me/);
    return page.locator("#tercet-waiting .items b");
  };
  await expect(await needs(player)).toHaveText(["Answer", "Choose", "Choose"]);
  await player.keyboard.press("Escape");
  const his = await needs(gm);
  await expect(gm.locator("#tercet-waiting")).toContainText("Nothing needs you");
  await TASK.answer(player, request, JUNO);
  await TASK.roll(table, player);
  await expect(his).toHaveText(["Reveal"]);
  await unfold(cardOn(gm, request));
  await press(cardOn(gm, request), "Reveal the difficulty");
  await expect(his).toHaveCount(0);
});

test("a roll that the GM makes from a player's sheet is that player's to finish", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  for (const game of GAMES) {
    await game.open(gm, game.one);
    const onCard = cardOn(player, await game.roll(table, gm));
    await game.choose(table, onCard);
    await expect(onCard).toContainText(game.chosen);
  }
});

test("a new Item takes its name at once, and a sheet in a compendium says why it cannot be used", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, WREN);
  const count = () => gm.evaluate((name) => game.actors.getName(name).items.size, WREN);
  const before = await count();
  await press(sheet, "Edit");
  const item = await newSheet(gm, () => press(sheet, "Add an Aptitude"));
  await expect(item.getByLabel("Name")).toBeFocused();
  await gm.keyboard.type("A way with dogs\n");
  await expect(button(sheet, "A way with dogs")).toBeVisible();
  expect(await count()).toBe(before + 1);

  await openTab(gm, "Compendia");
  const packed = await newSheet(gm, () =>
    gm.evaluate(async () => {
      const [actor] = await game.packs.get("tercet.characters").getDocuments();
      await actor.sheet.render({ force: true });
    }),
  );
  await expect(packed).toContainText("Import it into the world");
});

test.describe(() => {
  test.use({ seed: {} });

  test("a second GM's welcome closes when the first has answered", async ({ table }) => {
    const [gm, other] = [await table.join("gm"), await table.join("gm2")];
    await expect(dialog(other)).toBeVisible();
    await submit(gm);
    await expect(dialog(other)).toHaveCount(0);
  });
});
