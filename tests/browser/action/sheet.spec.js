import {
  addEntry,
  arrange,
  button,
  card,
  closeWindow,
  configure,
  dialog,
  expectValue,
  newSheet,
  openParty,
  openSettings,
  openSheet,
  press,
  submit,
  warning,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, nameOutcomes, OSRIC, outcome, roll, WREN } from "./steps.js";

async function addHarm(page, sheet, name, level, attribute = "body") {
  await press(sheet, "Add Harm");
  await dialog(page).getByLabel("Harm", { exact: true }).fill(name);
  await dialog(page).getByLabel("Level", { exact: true }).fill(String(level));
  await dialog(page).getByLabel("Attribute").selectOption(attribute);
  await submit(page);
}

test.describe("the Action sheet", () => {
  test("A13 Harm is proposed on its own Attribute's rolls, with its reason, and can be waived", async ({ table }) => {
    const page = await table.join("player1");
    const sheet = await openSheet(page, WREN);
    await addHarm(page, sheet, "Bruised", 1);
    await addHarm(page, sheet, "Limping", 2);
    await press(sheet, /^Find /);
    await expect(dialog(page)).not.toContainText("Limping");
    await dialog(page).getByLabel("Action", { exact: true }).selectOption("sneak");
    await expect(dialog(page)).toContainText("Limping costs a die.");
    await expect(dialog(page).locator(".count")).toHaveText("1 die");
    await dialog(page).getByRole("group", { name: "Limping" }).getByLabel("Waive").check();
    await nameOutcomes(page, "Slip by");
    await expect(outcome(await roll(table, page, [1, 6]), "Slip by")).toContainText("Effect 1");
  });

  test("A13 a full row sends Harm upward, level 3 needs a Push, and death waits for the GM", async ({ table }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    const sheet = await openSheet(page, WREN);
    for (const name of ["Limping", "Winded", "Cracked rib"]) await addHarm(page, sheet, name, 2);
    await expect(sheet.getByRole("group", { name: "Level 3" })).toContainText("Cracked rib");
    await press(sheet, /^Find /);
    await press(dialog(page), "Roll");
    await expect(warning(page)).toContainText("needs an Assist or a Push");
    await dialog(page).getByLabel("Push to act").selectOption("edge");
    await roll(table, page, [5]);
    await expectValue(page, WREN, "edge.value").toBe(0);

    await addHarm(page, sheet, "Run through", 3);
    await expect(sheet).toContainText("The GM has the last word");
    await expect(button(sheet, "Confirm the death")).toHaveCount(0);
    await press(await openSheet(gm, WREN), "Confirm the death");
    await expect(sheet).toContainText("Dead.");
    await press(sheet, "Treat Limping");
    await expect(sheet.getByRole("group", { name: "Level 1" })).toContainText("Limping");
  });

  test("A18 another's Edge, spent at once, spares a character the Harm of full Stress", async ({ table }) => {
    const [wren, osric] = [await table.join("player1"), await table.join("player2")];
    const sheet = await attempt(wren, WREN, "Grasp", "Lift the key");
    const key = await roll(table, wren, [1]);
    await press(sheet, "Stress 5");
    await table.dice(wren, [1, 1, 1, 1]);
    await press(key, "Best dice in order", /^Push: Resist/);
    await expect(button(key, /Harm “Stressed”/)).toBeVisible();
    await press(card(osric), "Spend an Edge instead");
    await submit(osric);
    await press(card(wren), `Apply to ${WREN}: 1 less Stress`);
    await expectValue(wren, WREN, "stress.value").toBe(5);
    await expectValue(wren, OSRIC, "edge.value").toBe(0);
    await expect(button(card(wren, -2), /Harm “Stressed”/)).toHaveCount(0);
  });

  test("A18 only the card that last filled the Stress offers its Harm", async ({ table }) => {
    const page = await table.join("player1");
    const sheet = await openSheet(page, WREN);
    for (const name of ["Lift the key", "Lift the purse"]) {
      await arrange(page, WREN, { "system.stress.value": 5 });
      await press(sheet, /^Grasp /);
      await nameOutcomes(page, name);
      await roll(table, page, [1]);
      await table.settle();
      await table.dice(page, [1, 1, 1, 1]);
      await press(card(page), "Best dice in order", /^Push: Resist/);
      await expect(button(card(page), /Harm “Stressed”/)).toBeVisible();
    }
    await expect(button(card(page, -2), /Harm “Stressed”/)).toHaveCount(0);
  });

  test("A18 Stressed counts on every roll, and stays when Stress falls", async ({ table }) => {
    const page = await table.join("player1");
    const sheet = await openSheet(page, WREN);
    await press(sheet, "Stress 6", "Take the Harm “Stressed”", "Stress 1", /^Read /);
    await expect(dialog(page)).toContainText("Stressed costs a die.");
    await expectValue(page, WREN, "stress.value").toBe(1);
  });

  test("A19 each Distinction gives Comedy and Drama once, until a new episode", async ({ table }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    await configure(gm, "dramaEdge", 2);
    await arrange(page, WREN, { "system.stress.value": 3 });
    const laughs = (await openSheet(page, WREN)).getByRole("group", { name: "Distinction 3" });
    await press(laughs, "Comedy");
    await expectValue(page, WREN, "stress.value").toBe(2);
    await press(laughs, "Drama");
    await expect(dialog(page).locator(".count")).toHaveText("1 die");
    await roll(table, page, [4]);
    await expectValue(page, WREN, "edge.value").toBe(3);
    for (const use of ["Comedy", "Drama"]) await expect(button(laughs, use)).toBeDisabled();

    await press(await openParty(gm).then((party) => party.getByRole("region", { name: "Action" })), "New episode");
    await dialog(gm).getByLabel("Clear all Stress").uncheck();
    await submit(gm);
    for (const use of ["Comedy", "Drama"]) await expect(button(laughs, use)).toBeEnabled();
    await expectValue(page, WREN, "stress.value").toBe(2);
  });

  test("A20 dots change only while editing, make the Attribute's rating, and follow the world's list", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const sheet = await openSheet(gm, WREN);
    await expect(button(sheet, "Plan 3")).toHaveCount(0);
    await press(sheet, "Edit", "Plan 3");
    const aptitude = await newSheet(gm, () => press(sheet, "Add an Aptitude"));
    await aptitude.getByLabel("Name").fill("Patience");
    await gm.keyboard.press("Enter");
    await closeWindow(aptitude);
    await press(sheet, "Done");
    await expect(button(sheet, "Plan 3 dots")).toBeVisible();
    await expect(sheet.getByRole("heading", { name: "Mind 2" })).toBeVisible();
    await expect(button(sheet, "Patience")).toBeVisible();

    await openSettings(gm, "Edit the Actions");
    await addEntry(gm);
    await dialog(gm).getByRole("textbox").last().fill("Pilot");
    await dialog(gm).getByLabel("Group").last().selectOption("mind");
    await submit(gm);
    await expect(sheet.locator(".panel", { hasText: "Mind" }).first()).toContainText("Pilot");
  });
});

test("A13 treating one Harm leaves the others in their rows, and needs room below", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await openSheet(page, WREN);
  for (const name of ["Bruise", "Scrape", "Sprain"]) await addHarm(page, sheet, name, 1);
  await press(sheet, "Treat Sprain");
  await expect(warning(page)).toContainText("The level 1 row is full");
  await press(sheet, "Treat Bruise");
  await expect(sheet).not.toContainText("Bruise");
  await expect(sheet.getByRole("group", { name: "Level 2" })).toContainText("Sprain");
  await press(sheet, "Treat Sprain");
  await expect(sheet.getByRole("group", { name: "Level 1" })).toContainText(/Scrape[^]*Sprain/);
});

test("an open dialog follows changes to its character", async ({ table }) => {
  const page = await table.join("player1");
  await attempt(page, WREN, "Assault");
  await arrange(page, WREN, { "system.dots.assault": 4 });
  await expect(dialog(page).locator(".count")).toHaveText("4 dice");
  await expect((await roll(table, page, [1, 2, 3, 4])).locator(".tray .die")).toHaveCount(4);
});

test("undoing Stress that was already cleared leaves no debt behind", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await attempt(page, WREN, "Grasp", "Lift the key");
  const resist = async (best) => {
    await roll(table, page, [1]);
    await table.dice(page, [best, 1, 1, 1]);
    await press(card(page), "Best dice in order", /^Push: Resist/);
    await table.settle();
  };
  await resist(1);
  await arrange(page, WREN, { "system.stress.value": 0 });
  await press(card(page), /^Undo/);
  for (const best of [4, 6]) {
    await press(sheet, /^Grasp /);
    await resist(best);
  }
  await expectValue(page, WREN, "stress.value").toBe(3);
  await press(card(page, -2), /^Undo/);
  await expectValue(page, WREN, "stress.value").toBe(1);
});
