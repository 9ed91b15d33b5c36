// What the roll dialog keeps, follows and forgets.
import { affect, arrange, card, dialog, openSheet, press, submit, unfold, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, draft, nameOutcomes, OSRIC, outcome, roll, WREN, writeStakes } from "./steps.js";

const pick = (page, name, label) => dialog(page).getByLabel(name, { exact: true }).selectOption({ label });

test("S33 a shift, a Bargain and a Harm stay on their Outcome, and are asked for again if it goes", async ({
  table,
}) => {
  const page = await table.join("player1");
  const mark = { kind: "harm", name: "Bruised", tag: "body", value: 1 };
  await arrange(page, WREN, { "system.receipts.bruise": { label: "", asked: "", changes: [], mark } });
  await attempt(page, WREN, "Assault", "", "Cut");
  await unfold(dialog(page), "Help");
  await pick(page, "Shift an Effect", "Light fingers");
  await dialog(page).getByLabel("Devil's Bargain").fill("Noise");
  await pick(page, "It buys a die, or shifts", "Cut");
  await nameOutcomes(page, "Take it");
  await press(dialog(page), "+ Benefit");
  await draft(page, 3).getByRole("textbox").fill("Flee");
  const preview = dialog(page).locator(".preview");
  await expect(preview).toContainText(/2 more Outcomes[^]*Bruised: Cut[^]*Light fingers: Cut[^]*Noise: Cut/);
  await press(draft(page, 1), "Remove this Outcome");
  await expect(preview).toContainText(/1 more Outcome[^]*Bruised: Cut[^]*Light fingers: Cut[^]*Noise: Cut/);

  await press(draft(page, 1), "Remove this Outcome");
  await expect(dialog(page).locator("option:checked", { hasText: "Pick an Outcome" })).toHaveCount(3);
  await expect(preview).not.toContainText("Flee");
  await press(dialog(page), "Roll");
  await expect(warning(page)).toContainText("The Outcome that “Harm: Bruised” was on is gone");
  await pick(page, "The Outcome that it worsens", "Flee");
  await pick(page, "The Outcome that shifts", "Flee");
  await pick(page, "It buys a die, or shifts", "Flee");
  await expect(outcome(await roll(table, page, [1, 2]), "Flee")).toContainText("Effect 3");
});

test("S33 S34 an answer starts on the best Action, and follows Peril, Active Effects and clicks", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await attempt(gm, OSRIC, "Assault");
  await roll(table, gm, [1, 2]);
  await arrange(gm, OSRIC, { "system.peril": 1, "system.dots.sway": 4 });
  await writeStakes(gm, [OSRIC], "Get in");
  await submit(gm);
  await press(card(gm), `Roll for ${OSRIC}`);
  const action = dialog(gm).getByLabel("Action", { exact: true });
  await expect(action).toHaveValue("sway");
  await press(dialog(gm), "+ Benefit");
  await draft(gm, 1).getByRole("textbox").fill("Overhear them");

  await sheet.getByRole("button", { name: /^Study / }).dispatchEvent("click");
  await expect(action).toHaveValue("study");
  await affect(gm, OSRIC, "Coffee", "dots.study", 2);
  await expect(dialog(gm).locator(".count")).toHaveText("5 dice");
  await sheet.getByRole("button", { name: "Drama" }).first().dispatchEvent("click");
  await expect(dialog(gm).locator(".count")).toHaveText("4 dice");
  await gm.evaluate((name) => game.actors.getName(name).effects.contents[0].update({ disabled: true }), OSRIC);
  await expect(dialog(gm).locator(".count")).toHaveText("2 dice");
  await arrange(gm, OSRIC, { "system.peril": 3 });
  await expect(dialog(gm)).toContainText("Peril: Great");

  const answer = await roll(table, gm, [1, 2]);
  await expect(answer.locator(".tray .die")).toHaveCount(2);
  await expect(answer.locator(".tags")).toContainText("Peril: Great");
  await expect(answer.locator(".outcome .name")).toHaveText(["Get in", "Overhear them"]);
});

test("S34 no bonus carries over, a consequence starts harmless, and a long Item name rolls", async ({ table }) => {
  const page = await table.join("player1");
  const rename = ([actor, name]) => game.actors.getName(actor).items.getName("Second-storey work").update({ name });
  await page.evaluate(rename, [WREN, "Roofs ".repeat(40)]);
  const sheet = await openSheet(page, WREN);
  await press(sheet, /^Assault /);
  await expect(draft(page, 2).getByLabel("Harms")).not.toBeChecked();
  await unfold(dialog(page), "Help");
  await dialog(page).getByLabel("Ability", { exact: true }).selectOption({ index: 1 });
  await press(dialog(page), "One more: Other dice");
  await expect((await roll(table, page, [1, 2, 3, 4])).locator(".tray .die")).toHaveCount(4);
  await press(sheet, /^Sneak /);
  await expect(dialog(page).locator(".count")).toHaveText("2 dice");
});

test("S36 level 3 Harm needs an Assist or a Push on an automatic success too", async ({ table }) => {
  const gm = await table.join("gm");
  const mark = { kind: "harm", name: "Broken leg", tag: "body", value: 3 };
  await arrange(gm, WREN, { "system.receipts.leg": { label: "", asked: "", changes: [], mark } });
  const sheet = await attempt(gm, WREN, "Move", "Board the ferry");
  await dialog(gm).getByLabel("Automatic success").check();
  await dialog(gm).locator("[type=submit]").click();
  await expect(warning(gm)).toContainText("needs an Assist or a Push");
  await pick(gm, "Push to act", "Edge");
  await submit(gm);
  await expect(card(gm)).toContainText(/Push to act: Pushed with an Edge[^]*Success/);

  await press(sheet, /^Move /);
  await dialog(gm).getByLabel("Automatic success").check();
  await unfold(dialog(gm), "Help");
  await pick(gm, "Assist or Edge", `Assist from ${OSRIC}`);
  await submit(gm);
  await expect(card(gm)).toContainText(`Pay for ${OSRIC}: 1 Stress`);
  await expect(card(gm).locator(".die")).toHaveCount(0);
});
