import {
  button,
  card,
  dialog,
  openParty,
  press,
  submit,
  toolbar,
  unfold,
  expectValue,
  closeWindow,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, draft, OSRIC, outcome, roll, settle, WREN, writeStakes } from "./steps.js";

test.describe("the GM's stakes", () => {
  test("A1 A2 A15 the player sees each Action's odds, picks another, and adds an Outcome", async ({ table }) => {
    const [gm, wren] = [await table.join("gm"), await table.join("player1")];
    await writeStakes(gm, [WREN], "", "Be seen");
    await dialog(gm).getByLabel("Suggested Action").selectOption("move");
    await submit(gm);
    await expect(card(wren)).toContainText("Suggested: Move");
    await press(card(wren), `Answer as ${WREN}`);
    await expect(dialog(wren).getByLabel("Action", { exact: true })).toHaveValue("move");
    await wren.keyboard.press("Escape");

    await unfold(card(wren), "Odds by Action");
    await expect(button(card(wren), /^Sneak/)).toContainText("25% · 44% · 31%");
    await press(card(wren), /^Sneak/);
    await press(dialog(wren), "+ Benefit");
    await draft(wren, 1).getByRole("textbox").fill("Overhear them");
    await expect(dialog(wren).locator(".count")).toHaveText("3 dice");
    await roll(table, wren, [6, 4, 1]);
    await expect(card(gm).locator(".tags")).toContainText("Sneak");
    await expect(outcome(card(gm), "Overhear them")).toContainText("Added by the player");
  });

  test("A3 doing nothing is free, unless the character is already in danger", async ({ table }) => {
    const [gm, wren] = [await table.join("gm"), await table.join("player1")];
    await writeStakes(gm, [WREN], "Take the knife", "Get cut");
    await submit(gm);
    await press(card(wren), `Do nothing as ${WREN}`);
    await submit(wren);
    await expect(card(wren)).toContainText("Does nothing");
    await expect(card(wren).locator(".verdict, .effect")).toHaveCount(0);

    await writeStakes(gm, [WREN], "Take the knife", "Get cut");
    await dialog(gm).getByLabel("Already in danger").check();
    await submit(gm);
    await press(card(wren), `Do nothing as ${WREN}`);
    await submit(wren);
    await expect(card(wren).locator(".verdict")).toHaveText(["Suffered"]);
    await expect(button(card(wren), /^Apply to/)).toContainText("level 2 Harm “Get cut”");
  });

  test("A9 an automatic success has no dice, fires the hooks, and takes a shift", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.evaluate(() => {
      globalThis.heard = [];
      for (const hook of ["tercet.preRoll", "tercet.roll"]) Hooks.on(hook, () => void globalThis.heard.push(hook));
    });
    await attempt(gm, WREN, "Grasp", "Lift the key");
    await dialog(gm).getByLabel("Automatic success").check();
    await unfold(dialog(gm), "Help");
    await dialog(gm).getByLabel("Shift an Effect").selectOption({ label: "Light fingers" });
    await submit(gm);
    await expect(outcome(card(gm), "Lift the key")).toContainText(/Success\s+At stake: a great gain \(Effect 3\)/);
    await expect(card(gm).locator(".die")).toHaveCount(0);
    expect(await gm.evaluate(() => globalThis.heard)).toEqual(["tercet.preRoll", "tercet.roll"]);
  });

  test("A10 the GM asks the player to narrate, and has the last word", async ({ table }) => {
    const [gm, wren] = [await table.join("gm"), await table.join("player1")];
    await attempt(wren, WREN, "Grasp", "Lift the key");
    await settle(await roll(table, wren, [6]));
    await unfold(card(wren));
    await expect(button(card(wren), "Narrate")).toHaveCount(0);
    await unfold(card(gm));
    await press(card(gm), "Ask the player");
    await expect(toolbar(wren)).toContainText("Waiting for me: 1");
    await press(card(wren), "Narrate");
    await dialog(wren).getByRole("textbox").fill("I lift it,\nand his purse.");
    await submit(wren);
    await press(card(gm), "Edit the words");
    await expect(dialog(gm).getByRole("textbox")).toHaveValue("I lift it,\nand his purse.");
    await dialog(gm).getByRole("textbox").fill("Just the key.");
    await submit(gm);
    await expect(card(wren).locator(".prose")).toHaveText("Just the key.");
    await expect(button(card(wren), "Edit the words")).toHaveCount(0);
  });

  test("A21 the GM makes a clock, an Outcome ticks it, and it stays hidden until shown", async ({ table }) => {
    const [gm, osric] = [await table.join("gm"), await table.join("player2")];
    const party = await openParty(gm);
    await press(party, "New clock");
    await dialog(gm).getByLabel("Name").fill("The keeper wakes");
    await dialog(gm).getByLabel("Segments").selectOption("6");
    await submit(gm);
    const clock = gm.locator(".tercet.sheet");
    await press(clock, "One more: Ticks");
    await expect(clock.getByRole("img")).toHaveAccessibleName("1 of 6 segments filled");

    await writeStakes(gm, [OSRIC], "", "Make a noise");
    await draft(gm, 2).getByLabel("Harms").uncheck();
    await draft(gm, 2).getByLabel("Clock").selectOption({ label: "The keeper wakes" });
    await submit(gm);
    await press(card(osric), `Answer as ${OSRIC}`);
    await settle(await roll(table, osric, [2, 2]));
    await press(card(gm), "Apply to The keeper wakes: 2 ticks");
    await expectValue(gm, "The keeper wakes", "ticks.value").toBe(3);
    await table.settle();
    expect(await osric.content()).not.toContain("keeper");
    await press(clock, "Show to players");
    await expect(osric.locator("#ui-top")).toContainText("The keeper wakes");
    await closeWindow(clock);
    await expect(party).toContainText(/Clock, shown\s*3\/6/);
  });

  test("recent and saved Outcomes are one tap", async ({ table }) => {
    const gm = await table.join("gm");
    await writeStakes(gm, [], "Take the knife", "Get cut");
    await press(draft(gm, 2), "Keep this Outcome for later");
    await submit(gm);
    await writeStakes(gm, []);
    await press(dialog(gm), "★ Get cut", "Take the knife");
    await submit(gm);
    await expect(card(gm).locator(".outcome .name")).toHaveText(["Take the knife", "Get cut"]);
    const otherBrowser = await table.join("gm");
    await writeStakes(otherBrowser, []);
    await expect(dialog(otherBrowser).locator(".shortcut")).toHaveText(["★ Get cut"]);
  });
});

test("A10 words that were still being typed do not replace the GM's", async ({ table }) => {
  const [gm, wren] = [await table.join("gm"), await table.join("player1")];
  await attempt(wren, WREN, "Grasp", "Lift the key");
  await settle(await roll(table, wren, [6]));
  await table.settle();
  await unfold(card(gm));
  await press(card(gm), "Ask the player", "Narrate");
  await press(card(wren), "Narrate");
  await dialog(wren).getByRole("textbox").fill("And his purse.");
  await dialog(gm).getByRole("textbox").fill("Just the key.");
  await submit(gm);
  await table.settle();
  await press(dialog(wren), "Save");
  await expect(wren.locator("#notifications")).toContainText("The GM has had the last word");
  await expect(card(wren).locator(".prose")).toHaveText("Just the key.");
});

test("S11 a die added to a confirmed card reopens the choice", async ({ table }) => {
  const wren = await table.join("player1");
  await attempt(wren, WREN, "Grasp", "Lift the key");
  await settle(await roll(table, wren, [4]));
  await unfold(card(wren));
  await press(card(wren), "Correct");
  await press(dialog(wren), "One more: Dice to add or take away");
  await roll(table, wren, [6]);
  await expect(toolbar(wren)).toContainText("Waiting for me: 1");
  await press(card(wren), "Die showing 6, discarded", "Confirm");
  await expect(card(wren).locator(".verdict")).toHaveText("Success");
});

test("S17 a blind roll's crit gives no Edge until the GM applies it", async ({ table }) => {
  const gm = await table.join("gm");
  await writeStakes(gm, [WREN], "Take the knife");
  await dialog(gm).getByLabel("Answers are").selectOption("blind");
  await submit(gm);
  await press(card(gm), `Roll for ${WREN}`);
  await roll(table, gm, [6, 6]);
  await table.settle();
  await expectValue(gm, WREN, "edge.value").toBe(1);
  await press(card(gm), `Apply to ${WREN}: gains 1 Edge`);
  await expectValue(gm, WREN, "edge.value").toBe(2);
});
