// Proposals, help, group efforts and Items with a rule of their own.
import {
  button,
  card,
  cardOn,
  closeWindow,
  countClicks,
  dialog,
  expectValue,
  newest,
  newSheet,
  openParty,
} from "../support/play.js";
import { openSheet, press, sameCard, submit, toolbar, unfold } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, choose, field, ILSE, importActor, odds, roll, setDifficulty, TOBIN, writeRequest } from "./steps.js";

const ownItem = (page, name) =>
  page.evaluate(
    async ([owner, name]) => {
      const [found] = await game.packs.get("tercet.items").getDocuments({ name });
      await game.actors.getName(owner).createEmbeddedDocuments("Item", [found.toObject()]);
    },
    [ILSE, name],
  );

test("D2 a proposal is answered with a Difficulty and an opponent's traits, and ends in the GM's words, as one card", async ({
  table,
}) => {
  const [gm, ilse] = [await table.join("gm"), await table.join("player1")];
  await importActor(gm, "Hired duellist");
  await attempt(ilse, ILSE, "Charm");
  await field(ilse, "What you try").fill("Talk him down");
  await press(dialog(ilse), "Ask the GM");
  const hers = await newest(table, ilse);
  const his = await sameCard(gm, hers);
  await expect(toolbar(gm)).toContainText("Waiting for me: 1");

  const clicks = await countClicks(gm);
  await press(his, "Set the stakes");
  await expect(field(gm, "What is going on")).toHaveValue("Talk him down");
  await submit(gm);
  expect(await clicks()).toBe(2);
  await expect(hers).toContainText("With Charm, 4 dice: 50%");

  await press(hers, "Choose how…");
  await press(his, "Change the stakes");
  await setDifficulty(gm, 3);
  await field(gm, "Offer the traits of").selectOption({ label: "Hired duellist" });
  const trait = await gm.evaluate(() => game.actors.getName("Hired duellist").system.traits[0].name);
  await dialog(gm).getByRole("checkbox", { name: trait }).check();
  await submit(gm);
  await expect(hers).toContainText("With Charm, 4 dice: 38%");
  await expect(odds(ilse, "Success")).toContainText("38%");
  await choose(ilse, trait, "Helps");
  await table.dice(ilse, [4, 4, 1, 2, 3]);
  await submit(ilse);

  await expect(button(his, "Change the stakes")).toHaveCount(0);
  await press(his, "Tell what happens");
  await dialog(gm).getByRole("textbox").fill("He lowers the blade.");
  await submit(gm);
  await expect(hers).toHaveText(/Talk him down[^]*Difficulty 3[^]*Success[^]*He lowers the blade\.\s*$/);
  await expect(ilse.locator("#chat .chat-message:visible")).toHaveCount(1);
  expect(await ilse.locator("#chat").innerHTML()).not.toContain("duellist");
  await expect(toolbar(gm)).toContainText("Waiting for me: 0");
});

test("D22 a group has exact odds and one verdict, and a helper gives up their roll for a die", async ({ table }) => {
  const [gm, ilse, tobin] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  async function ask(rule) {
    await writeRequest(gm, [ILSE, TOBIN], "Lift the portcullis", 2);
    await field(gm, "Suggested score").selectOption("physique");
    await field(gm, "Group effort").selectOption(rule);
    await submit(gm);
    const id = await card(gm).getAttribute("data-card");
    return [gm, ilse, tobin].map((page) => cardOn(page, id));
  }
  const group = (onCard) => onCard.getByRole("group", { name: "Group effort" });
  const chances = await gm.evaluate(() =>
    [5, 3, 6].map((pool) => game.system.api.rules.doubles.odds({ pool, difficulty: 2 })),
  );
  const percent = (chance) => `${Math.round(chance * 100)}%`;

  const [all, hers, his] = await ask("majority");
  await expect(group(all)).toContainText(percent(chances[0] * chances[1]));
  await press(hers, `Answer as ${ILSE}`);
  await roll(table, ilse, [3, 3, 1, 2, 4]);
  await expect(group(all)).toContainText(percent(chances[1]));
  await press(his, `Answer as ${TOBIN}`);
  await roll(table, tobin, [1, 2, 3]);
  await expect(group(all).locator(".verdict")).toHaveText("Failure");

  await ask("worst");
  const [helped, helpedHers, helping] = await Promise.all(
    [gm, ilse, tobin].map(async (page) => sameCard(page, card(gm))),
  );
  await press(helping, new RegExp(`^Help from ${TOBIN}`));
  await expect(button(helping, `Answer as ${TOBIN}`)).toHaveCount(0);
  await expect(group(helped)).toContainText(percent(chances[2]));
  await press(helpedHers, `Answer as ${ILSE}`);
  await expect(dialog(ilse).locator(".working")).toContainText(`Help from ${TOBIN}`);
  await roll(table, ilse, [1, 2, 3, 4, 5, 5]);
  await expect(group(helped).locator(".verdict")).toHaveText("Success");
  await expect(button(helping, "Take back")).toHaveCount(0);
});

test("a homebrew prop gives a nudge with exact odds, once in a scene, and Undo or a new scene gives that back @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, ILSE);
  await press(sheet, "Edit");
  const item = await newSheet(gm, () => press(sheet, "Add a prop"));
  await gm.keyboard.type("Bent penny\n");
  await unfold(item, "A rule of its own");
  for (const [label, value] of [
    ["It gives", "nudge"],
    ["It is offered", "wits"],
    ["How often", "scene"],
  ]) {
    await item.getByLabel(label).selectOption(value);
  }
  await table.settle();
  await closeWindow(item);
  await press(sheet, "Done", /^Charm \d/);
  const penny = dialog(gm).getByRole("checkbox", { name: /^Bent penny/ });
  await expect(penny).toHaveCount(0);
  await field(gm, "Start from").selectOption("wits");
  await penny.check();
  await expect(odds(gm, "With a nudge")).toContainText("50%");
  const rolled = await roll(table, gm, [2, 2, 1, 3]);
  await press(rolled, "+1 Outcome");
  await unfold(rolled);
  await expect(rolled.locator(".working")).toContainText(/Bent penny\s*\+1 nudge/);
  await press(sheet, /^Wits \d/);
  await expect(penny).toBeDisabled();
  await press(rolled, /^Undo.*a use of Bent penny/);
  await expect(penny).toBeEnabled();
  await gm.keyboard.press("Escape");
  await press(rolled, /^Pay for/);
  await press(await openParty(gm), "New scene");
  await submit(gm);
  await expect(await openSheet(gm, ILSE)).toContainText("1 of 1 left");
});

test("a trigger follows the verdict as it stands, and a rest gives its uses back", async ({ table }) => {
  const gm = await table.join("gm");
  await ownItem(gm, "Silver tongue");
  const sheet = await attempt(gm, ILSE, "Charm");
  await dialog(gm)
    .getByRole("checkbox", { name: /^Silver tongue/ })
    .check();
  await setDifficulty(gm, 3);
  const rolled = await roll(table, gm, [2, 2, 1, 3, 4, 5]);
  await expectValue(gm, ILSE, "reputation.value").toBe(6);
  await unfold(rolled);
  await press(rolled, "Correct");
  await field(gm, "Difficulty").fill("2");
  await submit(gm);
  await expectValue(gm, ILSE, "reputation.value").toBe(7);
  await expect(sheet).toContainText("1 of 2 left");
  await press(sheet, "Rest");
  await submit(gm);
  await expect(sheet).toContainText("2 of 2 left");
});
