import { arrange, button, card, dialog, expectValue, press, submit, unfold, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, draft, OSRIC, outcome, put, roll, settle, WREN } from "./steps.js";

test.describe("rolling and placing", () => {
  test("A4 the pool is dots, plus Outcomes after the first, plus bonus dice, with its odds", async ({ table }) => {
    const page = await table.join("player1");
    await attempt(page, WREN, "Assault", "Take the knife", "Get cut");
    const odds = dialog(page).locator(".odds").first().locator("tbody td");
    await expect(odds).toHaveText(["13%", "45%", "42%", "50%", "43%", "7%"]);
    await expect(dialog(page)).toContainText("With an Assist or an Edge: best die fails 6%");
    await unfold(dialog(page), "Help");
    await press(dialog(page), "One more: Other dice");
    await expect(dialog(page).locator(".count")).toHaveText("4 dice");
    await expect((await roll(table, page, [1, 2, 3, 4])).locator(".tray .die")).toHaveCount(4);
  });

  test("A5 with no dots, the result is the lower of two dice", async ({ table }) => {
    const page = await table.join("player1");
    await attempt(page, WREN, "Study", "Read the deed");
    await expect(dialog(page)).toContainText("1 fill-in");
    const deed = await roll(table, page, [6, 2]);
    await expect(deed.locator(".tray .die")).toHaveAccessibleName("Die showing 2");
    await unfold(deed);
    await expect(deed).toContainText("Fill-in, the lower of 6, 2");
  });

  test("A6 A7 any die goes on any Outcome, dice swap, and choices can be changed", async ({ table }) => {
    const page = await table.join("player1");
    await attempt(page, WREN, "Assault", "Take the knife", "Get cut");
    const knife = await roll(table, page, [6, 1, 4]);
    const verdicts = knife.locator(".verdict");
    await put(knife, 1, "Take the knife");
    await expect(button(knife, "Confirm")).toHaveCount(0);
    await put(knife, 4, "Get cut");
    await expect(verdicts).toHaveText(["Failure", "Partly avoided"]);
    await expect(button(knife, "Die showing 6, discarded")).toBeVisible();
    await put(knife, 4, "Take the knife");
    await expect(verdicts).toHaveText(["Partial success", "Suffered"]);
    await press(knife, "Confirm", "Change choices");
    await put(knife, 6, "Get cut");
    await expect(verdicts).toHaveText(["Partial success", "Avoided"]);
    await press(knife, "Best dice in order");
    await expect(verdicts).toHaveText(["Success", "Partly avoided"]);
  });

  test("A8 backing out forfeits crits, keeps what was paid, and closes the approach until cleared", async ({
    table,
  }) => {
    const page = await table.join("player1");
    const sheet = await attempt(page, WREN, "Sneak", "Slip by");
    await expect(button(await roll(table, page, [1, 1]), "Best dice in order")).toBeVisible();
    await expect(button(card(page), "Back out")).toHaveCount(0);

    await sheet.getByLabel("Peril").selectOption({ label: "Lesser" });
    await table.settle();
    await press(sheet, /^Sneak /);
    await dialog(page).getByLabel("What you try").fill("The drainpipe");
    await unfold(dialog(page), "Help");
    await dialog(page)
      .getByLabel("Assist or Edge")
      .selectOption({ label: `Edge from ${WREN}` });
    await roll(table, page, [6, 6, 1]);
    await expectValue(page, WREN, "edge.value").toBe(1);
    await press(card(page), "Back out");
    await expectValue(page, WREN, "edge.value").toBe(0);

    await press(sheet, /^Move /);
    await expect(dialog(page)).toContainText("Closed to you: The drainpipe (Sneak)");
    await page.keyboard.press("Escape");
    await press(sheet, "Clear The drainpipe");
    await expect(sheet).not.toContainText("Closed approaches");
  });

  test("A14 each six after the first gives an Edge and moves one Effect", async ({ table }) => {
    const page = await table.join("player1");
    await attempt(page, WREN, "Assault", "Take the knife", "Get cut");
    const knife = await roll(table, page, [6, 6, 2]);
    await expectValue(page, WREN, "edge.value").toBe(2);
    await put(knife, 6, "Take the knife");
    await put(knife, 2, "Get cut");
    await press(outcome(knife, "Take the knife"), "Use a crit");
    await expect(outcome(knife, "Take the knife")).toContainText("Effect 3");
    await expect(button(knife, "Use a crit")).toHaveCount(0);
    await press(knife, "Take the crit back");
    await press(outcome(knife, "Get cut"), "Use a crit");
    await press(knife, "Confirm");
    await expect(button(knife, /^Apply to/)).toContainText("level 1 Harm");
  });

  test("A15 an Ability, an Aptitude, a Bargain and another's Edge improve the odds", async ({ table }) => {
    const [wren, osric] = [await table.join("player1"), await table.join("player2")];
    await attempt(wren, WREN, "Grasp", "Lift the key");
    const form = dialog(wren);
    await unfold(form, "Help");
    await form.getByLabel("Assist or Edge").selectOption({ label: `Edge from ${OSRIC}` });
    await form.getByLabel("Ability", { exact: true }).selectOption({ label: "Second-storey work" });
    await form.getByLabel("Shift an Effect").selectOption({ label: "Light fingers" });
    await form.getByLabel("Devil's Bargain").fill("The maid sees my face");
    await expect(form.locator(".count")).toHaveText("4 dice");
    await form.getByLabel("It buys a die, or shifts").selectOption({ label: "Lift the key" });
    await expect(form.locator(".count")).toHaveText("3 dice");
    const key = await roll(table, wren, [1, 2, 6]);
    await expect(outcome(key, "Lift the key")).toContainText("Effect 4");
    await unfold(key);
    await expect(key).toContainText("Bargain: The maid sees my face");
    await press(card(osric), `Pay for ${OSRIC}: 1 Edge`);
    await expectValue(wren, OSRIC, "edge.value").toBe(0);
  });

  test("A16 a Push lifts an Outcome once, for an Edge or a Bargain, and can be taken back @v13", async ({ table }) => {
    const page = await table.join("player1");
    await attempt(page, WREN, "Assault", "Take the knife", "Get cut");
    const knife = await roll(table, page, [3, 1, 5]);
    const [take, cut] = [outcome(knife, "Take the knife"), outcome(knife, "Get cut")];
    await press(knife, "Best dice in order");
    await press(cut, /^Push: Edge/);
    await expect(cut).toContainText("Partly avoided");
    await expect(button(cut, /^Push:/)).toHaveCount(0);
    await expect(button(take, /^Push: Edge/)).toBeDisabled();
    await press(take, /^Push: Bargain/);
    await dialog(page).getByLabel("Its price").fill("I drop my picks");
    await submit(page);
    await expect(take).toContainText(/Success[^]*I drop my picks/);
    await press(cut, "Take the Push back");
    await expect(cut).toContainText("Suffered");
    await expectValue(page, WREN, "edge.value").toBe(1);
  });

  test("A17 a Resistance Roll costs by its best die, with the Attribute that the GM picks", async ({ table }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player1")];
    await attempt(page, WREN, "Assault", "Take the knife", "Get cut");
    const knife = await roll(table, page, [3, 1, 5]);
    await table.dice(page, [4, 1, 6, 6]);
    await press(knife, "Best dice in order");
    await press(outcome(knife, "Get cut"), /^Push: Resist/);
    await expect(knife).toContainText("resisting with Body: gains 1 Edge");
    await expectValue(page, WREN, "edge.value").toBe(2);

    await unfold(card(gm));
    await press(card(gm), "Overrule");
    await dialog(gm).getByLabel("Resistance Rolls use").selectOption({ label: "Social" });
    await submit(gm);
    await expect(knife).toContainText("resisting with Social: 2 Stress");
    await expectValue(page, WREN, "stress.value").toBe(2);
    await expectValue(page, WREN, "edge.value").toBe(1);

    await arrange(page, WREN, { "system.stress.value": 6 });
    await button(outcome(knife, "Take the knife"), /^Push: Resist/).click({ force: true });
    await expect(warning(page)).toContainText(`${WREN} cannot pay that now`);
  });

  test("A11 A12 Harm is at the Peril's level unless stated, and one less on a partial", async ({ table }) => {
    const page = await table.join("player1");
    await arrange(page, WREN, { "system.peril": 3 });
    await attempt(page, WREN, "Assault", "Fall", "Get cut");
    await draft(page, 1).getByLabel("Kind").selectOption("consequence");
    await draft(page, 1).getByLabel("Harms").check();
    await draft(page, 2).getByLabel("Effect").selectOption("1");
    await settle(await roll(table, page, [4, 1, 3]));
    await expect(button(card(page), /^Apply to/)).toHaveText([/level 2 Harm “Fall”/, /level 1 Harm “Get cut”/]);
  });
});
