// What Foundry's users expect of any sheet: rich text, Active Effects, and Items that can be read, shown and sorted.
import { WREN } from "../action/steps.js";
import { ILSE } from "../doubles/steps.js";
import { GAMES } from "../scenarios/games.js";
import {
  arrange,
  button,
  card,
  closeWindow,
  dialog,
  editText,
  expectValue,
  newSheet,
  openSheet,
  press,
  submit,
  valueOf,
  writeText,
} from "../support/play.js";
import { expect, test, USERS } from "../support/table.js";
import { JUNO } from "../task/steps.js";

const SECRET = '<section class="secret" id="secret-1"><p>It is cursed</p></section>';

test("notes have live links and rolls, secrets for their owners, and a part for the GM alone @v13", async ({
  table,
}) => {
  const [gm, owner, observer] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const wren = await gm.evaluate((name) => game.actors.getName(name).uuid, WREN);
  await arrange(gm, ILSE, {
    [`ownership.${USERS.player2}`]: 2,
    "system.notes": `<p>@UUID[${wren}]{The burglar} [[/r 1d6]] [[/doubles 4 vs 2 Leap]]{Leap it}</p>${SECRET}`,
  });
  const sheets = [];
  for (const page of [gm, owner, observer]) {
    sheets.push(await openSheet(page, ILSE));
    await press(sheets.at(-1), "Notes");
  }
  const [his, hers, theirs] = sheets;
  await writeText(his, "GM's notes", "She is the heir");
  await expect(his).toContainText("She is the heir");
  await table.settle();
  for (const sheet of [hers, theirs]) {
    await expect(sheet.locator(".content-link")).toHaveText("The burglar");
    await expect(sheet.locator(".inline-roll")).toHaveCount(1);
    expect(await sheet.innerHTML()).not.toContain("the heir");
  }
  expect(await theirs.innerHTML()).not.toContain("cursed");
  await press(hers, "Leap it");
  await expect(card(gm)).toContainText("Leap");
  await press(hers, "Reveal");
  await expect(theirs).toContainText("It is cursed");
});

test("a draft survives a redraw and a slip at the Close button", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await openSheet(page, WREN);
  await press(sheet, "Notes");
  const draft = await editText(sheet, "Notes");
  await draft.fill("Half a sent");
  await arrange(page, WREN, { name: "Wren", "system.notes": "<p>Other words</p>" });
  await expect(sheet.locator("h2")).toHaveText("Wren");
  await page.keyboard.type("ence");
  await closeWindow(sheet);
  await expect(dialog(page)).toContainText("still being edited");
  await page.keyboard.press("Escape");
  await press(sheet, "Save text");
  await expectValue(page, "Wren", "notes").toBe("<p>Half a sentence</p>");
  await arrange(page, "Wren", { "system.notes": "<p>Later words</p>" });
  await expect(sheet).toContainText("Later words");
});

async function fillEffect(page, name, key, value, more = () => undefined) {
  const form = page.getByRole("form", { name: /^Active Effect/ });
  await press(form, "Add a change");
  // The new row comes with a redraw, which would wipe anything typed before it.
  await expect(form.getByLabel("Key 1")).toBeVisible();
  await form.getByLabel("Name", { exact: true }).fill(name);
  await form.getByLabel("Key 1").fill(key);
  await form.getByLabel("Value 1").fill(value);
  await more(form);
  await press(form, "Submit Changes");
  await expect(form).toHaveCount(0);
}

test("an effect is made, switched off and deleted on each game's sheet, by a key that the sheet lists @v13", async ({
  table,
}) => {
  const page = await table.join("player1");
  for (const { one, score } of GAMES) {
    const [key, base] = score;
    const path = key.replace("system.", "");
    const sheet = await openSheet(page, one);
    await press(sheet, "Effects");
    await expect(sheet.locator(".tab.active")).toContainText(key);
    await press(sheet, "Add an effect");
    await fillEffect(page, "Blessed", key, "2");
    await expectValue(page, one, path).toBe(base + 2);
    await press(sheet, "On. Turn Blessed off");
    await expectValue(page, one, path).toBe(base);
    await press(sheet, "Off. Turn Blessed on", "Delete Blessed");
    await submit(page);
    await expect(button(sheet, /Blessed/)).toHaveCount(0);
    expect(await valueOf(page, one, path)).toBe(base);
    await closeWindow(sheet);
  }
});

test("an Item's effect reaches its owner, runs out with the rounds, and can be started again @v13", async ({
  table,
  generation,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(async (name) => {
    const combatants = [{ actorId: game.actors.getName(name).id }];
    await (await Combat.create({ active: true, combatants })).startCombat();
  }, JUNO);
  const nextRound = async () => {
    await gm.evaluate(async () => void (await game.combat.update({ round: game.combat.round + 1, turn: 0 })));
    await table.settle();
  };
  const sheet = await openSheet(gm, JUNO);
  const item = await newSheet(gm, () => press(sheet, "More about Lockpicking", "Open"));
  await press(item, "Add an effect");
  await fillEffect(gm, "Warmed up", "system.stats.dexterity", "1", async (form) => {
    await form.getByLabel(generation >= 14 ? "Duration" : "Rounds", { exact: true }).fill("2");
    if (generation >= 14) await form.getByLabel("Units").selectOption("rounds");
  });
  await closeWindow(item);
  await press(sheet, "Effects");
  await expect(button(sheet, /^Warmed up/)).toContainText("from Lockpicking · 2 Rounds");
  const dexterities = [];
  for (const step of [nextRound, nextRound, () => press(sheet, "Off. Turn Warmed up on"), nextRound, nextRound]) {
    await step();
    await table.settle();
    dexterities.push(await valueOf(gm, JUNO, "stats.dexterity"));
  }
  expect(dexterities).toEqual([3, 2, 3, 3, 2]);
  await expect(button(sheet, /^Warmed up/)).toContainText("has run out");
});

test("an Item is read in play, sent to chat without its secrets, and moved by drag, button or menu @v13", async ({
  table,
}) => {
  const page = await table.join("player1");
  await page.evaluate(
    async ([name, description]) => {
      const gear = (name) => ({ name, type: "actionGear", system: { description, gmNotes: "<p>A fake</p>" } });
      await game.actors.getName(name).createEmbeddedDocuments("Item", [gear("[[1d6]] Rope"), gear("Lamp")]);
    },
    [WREN, `<p>Ten <b>long</b> yards</p>${SECRET}`],
  );
  const sheet = await openSheet(page, WREN);
  const rows = sheet.locator('[data-key="actionGear"] [data-item-id]');
  const row = (name) => rows.filter({ hasText: name });
  await expect(rows.locator("img")).toHaveCount(3);
  await press(sheet, "More about [[1d6]] Rope");
  await expect(row("Rope").locator(".rich b")).toHaveText("long");
  await press(row("Rope"), "Send to chat");
  await expect(page.locator("#chat .tercet.card")).toContainText(/1d6]] Rope\s*Ten long yards/);
  await expect(page.locator("#chat .inline-roll")).toHaveCount(0);
  expect(await page.evaluate(() => game.messages.contents[0].content)).not.toMatch(/cursed|fake/);

  await row("Rope").locator("img").click({ button: "right" });
  const entries = await page.getByRole("menuitem").allTextContents();
  await expect(row("Rope").locator(".unfolded [role=button].small")).toHaveText(entries.map((entry) => entry.trim()));
  await page.getByRole("menuitem", { name: "Move up" }).click();
  await expect(rows).toContainText(["Rope", "picks", "Lamp"]);
  await press(row("Rope"), "Move down", "More about [[1d6]] Rope");
  await expect(rows).toContainText(["picks", "Rope", "Lamp"]);
  await row("Lamp").dragTo(row("picks"));
  await expect(rows).toContainText(["Lamp", "picks", "Rope"]);
});
