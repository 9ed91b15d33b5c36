import { arrange, button, closeWindow, configure, dialog, expectValue, openSheet } from "../support/play.js";
import { adding, openTab, press, submit, valueOf, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { addGoal, attempt, field, ILSE, importActor, makeCrew, roll, TOBIN, verdict } from "./steps.js";

const region = (sheet, name) => sheet.getByRole("region", { name, exact: true });

async function type(scope, label, text) {
  await scope.getByLabel(label, { exact: true }).fill(text);
  await scope.getByLabel(label, { exact: true }).press("Tab");
}

test("D13 Resiliences follow their scores, and Reputation follows the setting", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, ILSE);
  const shown = () =>
    sheet
      .locator(".resilience")
      .evaluateAll((all) =>
        all.map((each) => `${each.querySelector("input").value} ${each.querySelector(".fine").textContent}`),
      );
  await expect.poll(shown).toEqual(["9 of 9", "7 of 7", "8 of 8"]);
  await type(sheet, "Health", "6");
  await press(sheet, "Edit");
  await type(sheet, "Resources", "5");
  await configure(gm, "reputation", "wits");
  await expect.poll(shown).toEqual(["7 of 10", "8 of 8", "8 of 8"]);
  await expectValue(gm, ILSE, "reputation").toEqual({ value: 8, max: 8 });
});

test("D17 a prop is lent and taken back with no GM, and still counts against its lender", async ({ table }) => {
  const [ilse, tobin] = [await table.join("player1"), await table.join("player2")];
  const [hers, his] = [await openSheet(ilse, ILSE), await openSheet(tobin, TOBIN)];
  await press(hers, "Lend Rapier");
  await submit(ilse);
  await expect(region(his, "Props")).toContainText(`lent by ${ILSE}`);
  await expect(region(his, "Props")).toContainText("2 of 3");
  await expect(region(hers, "Props")).toContainText("3 of 4");
  await press(hers, "Physique 5");
  await expect(field(ilse, "Tool")).not.toContainText("Rapier");
  await ilse.keyboard.press("Escape");

  await press(hers, "Take back Rapier");
  await expect(region(his, "Props")).not.toContainText("Rapier");
  await arrange(ilse, ILSE, { "system.scores.resources": 2 });
  await expect(region(hers, "Props")).toContainText("More props than Resources.");
});

test("D18 a failed purchase flags the next try until a rest, and a compendium's prop sells itself", async ({
  table,
}) => {
  const page = await table.join("player1");
  const sheet = await openSheet(page, ILSE);
  const shop = async () => {
    await press(sheet, "Buy");
    await field(page, "Or something else").fill("A horse");
    await field(page, "Its Difficulty").fill("4");
    await submit(page);
  };
  await shop();
  const first = await roll(table, page, [3, 3, 1, 2]);
  await expect(verdict(first)).toHaveText("Failure 1 Complication");
  await expect(button(first, /gains/)).toHaveCount(0);
  await shop();
  await expect(await roll(table, page, [1, 2, 3, 4])).toContainText("A second try before a rest");
  await press(sheet, "Rest");
  await submit(page);
  await shop();
  await expect(dialog(page)).toContainText("Difficulty 4");
  await expect(dialog(page)).not.toContainText("already tried");
  await page.keyboard.press("Escape");
  await closeWindow(sheet);

  await openTab(page, "Compendia");
  await press(page, /Tercet items/, "Hunting bow");
  await openTab(page, "Chat");
  await press(page, "Buy with a Resources roll");
  await press(await roll(table, page, [2, 2, 1, 3]), `Apply to ${ILSE}: gains Hunting bow`);
  await expect(region(await openSheet(page, ILSE), "Props")).toContainText("Hunting bow +2 damage");
});

test("D18 a bought prop brings its Active Effects, and can be had even if its original is gone @v13", async ({
  table,
}) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  for (const name of ["Signet", "Sash"]) {
    const effect = { name, ...(await adding(gm, "scores.influence", 2)) };
    const prop = { name, type: "doublesProp", ownership: { default: 2 }, effects: [effect] };
    await gm.evaluate(async (prop) => void (await Item.create(prop)), prop);
  }
  await table.settle();
  const [sheet, influence] = [await openSheet(page, ILSE), await valueOf(page, ILSE, "scores.influence")];
  const haggle = async (name) => {
    await press(sheet, "Buy");
    await field(page, "On offer").selectOption({ label: await dialog(page).getByRole("option", { name }).innerText() });
    await submit(page);
    return roll(table, page, [5, 5, 1, 2]);
  };
  await press(await haggle("Signet"), /gains Signet/);
  await expectValue(page, ILSE, "scores.influence").toBe(influence + 2);

  const sash = await haggle("Sash");
  await gm.evaluate(async () => void (await game.items.getName("Sash").delete()));
  await table.settle();
  await press(sash, /gains Sash/);
  await expect(region(sheet, "Props")).toContainText("Sash");
  await expectValue(page, ILSE, "scores.influence").toBe(influence + 2);
});

test("D19 a crew's award goes to those who were members when it was met", async ({ table }) => {
  const gm = await table.join("gm");
  const crew = await makeCrew(gm, "The Late Bidders", "Steal the will");
  await press(crew, "Edit");
  await crew.getByRole("button", { name: TOBIN, pressed: true }).click();
  await press(crew, "Done", "Meet it: +3", "Edit", TOBIN, "Done");
  await expect(crew.locator(".member")).toHaveCount(2);
  await expect(button(crew, /^Claim 3/)).toHaveText([`Claim 3 for ${ILSE}`]);
  const his = await openSheet(await table.join("player2"), TOBIN);
  await expect(his).not.toContainText("Steal the will");

  await press(crew, "Edit");
  await crew.getByLabel("Met").click();
  await press(crew, "Done", "Meet it: +3");
  await press(his, /^Claim 3 for the crew/);
  await expectValue(gm, TOBIN, "advancements.value").toBe(3);
});

test("D19 a goal's award is given once, through reopening and rests, and a crew rests together", async ({ table }) => {
  const gm = await table.join("gm");
  await arrange(gm, TOBIN, { "system.health.value": 1 });
  const crew = await makeCrew(gm, "The Late Bidders", "Steal the will");
  await press(crew, "Meet it: +3", `Claim 3 for ${ILSE}`, "Rest the crew");
  await submit(gm);
  await expect(crew.locator(".member", { hasText: TOBIN })).toContainText("6/6");
  await expect(crew).toContainText(`${ILSE} has claimed it.`);
  await closeWindow(crew);

  const sheet = await openSheet(gm, TOBIN);
  await press(sheet, /^Claim 3 for the crew/);
  await addGoal(gm, sheet, "Pay the tailor");
  const goal = sheet.getByRole("group", { name: "Pay the tailor" });
  await press(sheet, "Edit");
  await type(goal, "Award", "1");
  await press(sheet, "Done");
  await press(goal, "Meet it: +1");
  await expectValue(gm, TOBIN, "advancements.value").toBe(4);
  await press(sheet, "Edit");
  await goal.getByLabel("Met").click();
  await press(sheet, "Done");
  await press(goal, "Meet it again (already awarded)");
  await expect(goal.locator(".met")).toBeVisible();
  await expectValue(gm, TOBIN, "advancements.value").toBe(4);
  await expectValue(gm, ILSE, "advancements.value").toBe(3);
});

test("D20 Advancements buy a step, a rewording and a Power at the table's prices, with refunds", async ({ table }) => {
  const gm = await table.join("gm");
  await arrange(gm, ILSE, { "system.advancements.value": 20 });
  await configure(gm, "newPowerPrice", 5);
  const sheet = await openSheet(gm, ILSE);
  await press(sheet, "Advancement");
  await press(sheet, "Wits to 5 for 10", "Second wind to 4 for 4", "Reword a trait for 1");
  await field(gm, "Name").fill("Fencing master");
  await submit(gm);
  await press(sheet, "New Power for 5");
  await field(gm, "Name").fill("Cat's eyes");
  await submit(gm);
  await press(sheet, "Play");
  await expect(button(sheet, "Cat's eyes 2")).toBeVisible();
  await expect(button(sheet, "Wits 5")).toBeVisible();
  await expect(button(sheet, "Fencing master")).toBeVisible();
  await press(sheet, "Advancement");
  await expect(button(sheet, "Spirit to 5 for 5")).toHaveAttribute("title", /costs 5, and Ilse Varga has 0/);

  await press(sheet, "Refund Wits to 5", "Refund Reword a trait: Fencing master", "Refund New Power: Cat's eyes");
  await expectValue(gm, ILSE, "advancements.value").toBe(16);
  await press(sheet, "Play");
  await expect(button(sheet, "Wits 4")).toBeVisible();
  await expect(button(sheet, "Fencing teacher")).toBeVisible();
  await expect(sheet).not.toContainText("Cat's eyes");
});

test("D20 purchases and refunds add up, however they overlap", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await arrange(gm, ILSE, { "system.advancements.value": 10 });
  const [his, hers] = [await openSheet(gm, ILSE), await openSheet(page, ILSE)];
  for (const sheet of [his, hers]) await press(sheet, "Advancement");
  const expectLeft = async (advancements, wits, charm) => {
    await table.settle();
    expect(await valueOf(page, ILSE, "scores")).toMatchObject({ wits, charm });
    expect(await valueOf(page, ILSE, "advancements.value")).toBe(advancements);
  };
  const [wits, charm] = ["Wits to 5", "Charm to 5"];

  await table.together(() => press(hers, `${wits} for 10`, `${charm} for 10`));
  await expect(warning(page)).toContainText("costs 10, and Ilse Varga has 0");
  await expectLeft(0, 5, 4);
  await table.together(() => Promise.all([his, hers].map((sheet) => press(sheet, `Refund ${wits}`))));
  await expectLeft(10, 4, 4);

  await arrange(gm, ILSE, { "system.advancements.value": 25 });
  await table.together(() => Promise.all([his, hers].map((sheet) => press(sheet, `${wits} for 10`))));
  await expectLeft(15, 5, 4);
  await press(hers, `Refund ${wits}`);
  await table.together(() => Promise.all([press(his, `${wits} for 10`), press(hers, `${charm} for 10`)]));
  await expectLeft(5, 5, 5);

  await press(hers, "Play", "Rest");
  await submit(page);
  await press(hers, "Advancement");
  await table.together(() => Promise.all([press(his, `Refund ${wits}`), press(hers, `Refund ${charm}`)]));
  await expectLeft(25, 4, 4);
});

test("S28 a refund whose Item cannot be written gives nothing back, and can be tried again", async ({ table }) => {
  table.expectError(/refused/i);
  const gm = await table.join("gm");
  await arrange(gm, ILSE, { "system.advancements.value": 4 });
  const sheet = await openSheet(gm, ILSE);
  await press(sheet, "Advancement");
  await press(sheet, "Second wind to 4 for 4");
  await table.settle();
  table.refuseNext("Item");
  await press(sheet, "Refund Second wind to 4");
  await table.settle();
  expect(await valueOf(gm, ILSE, "advancements.value")).toBe(0);
  await press(sheet, "Refund Second wind to 4");
  await expectValue(gm, ILSE, "advancements.value").toBe(4);
  await expect(button(sheet, "Second wind to 4 for 4")).toBeVisible();
});

test("a crew and a clock refuse Items", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [type, item] of [
    ["doublesCrew", "doublesProp"],
    ["actionClock", "actionGear"],
  ]) {
    const kept = await gm.evaluate(
      async ([type, item]) => {
        const actor = await Actor.create({ name: type, type });
        await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: item }]);
        return actor.items.size;
      },
      [type, item],
    );
    expect(kept).toBe(0);
    await expect(warning(gm)).toContainText(`${type} cannot hold Items. Give Rope to a character.`);
  }
});

test("D21 the creation guide advises and forbids nothing, and every ready character meets it", async ({ table }) => {
  const gm = await table.join("gm");
  for (const name of ["Neve Sandoval", "Corin Dray"]) await importActor(gm, name);
  for (const name of [TOBIN, "Neve Sandoval", "Corin Dray"]) {
    const ready = await openSheet(gm, name);
    await press(ready, "Edit");
    await expect(region(ready, "Creation guide").getByRole("listitem")).toHaveText([
      /^Attributes: (\d+) of \1$/,
      /^Standings: (\d+) of \1$/,
      "Traits: 5 of 5",
    ]);
    await closeWindow(ready);
  }
  const sheet = await openSheet(gm, ILSE);
  await press(sheet, "Edit");
  await type(sheet, "Physique", "7");
  await sheet.getByLabel("Rank of Standings").selectOption("Strong");
  await expect(region(sheet, "Creation guide").getByRole("listitem")).toContainText([
    "Use each rank once.",
    "Attributes: each starts from 2 to 6",
    "Attributes: 2 too many",
    "Standings: 2 still to place",
  ]);
  await expectValue(gm, ILSE, "scores.physique").toBe(7);
});

test("an extra rolls its Power from a compact sheet", async ({ table }) => {
  const gm = await table.join("gm");
  await importActor(gm, "Fairground mesmerist");
  const sheet = await attempt(gm, "Fairground mesmerist", "Steady gaze");
  await expect(sheet).not.toContainText("Advancements");
  await expect(verdict(await roll(table, gm, [5, 5, 1, 2, 3, 4]))).toHaveText("Success Outcome +3");
});

test("D17 D19 a loan and a crew give away neither a hidden name nor a closed sheet", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  for (const name of ["Hired duellist", "Guild advocate"]) await importActor(gm, name);
  const crew = await makeCrew(gm, "The Late Bidders", "Steal the will");
  await press(crew, "Edit", "Hired duellist", "Guild advocate");
  await closeWindow(crew);
  await press(await openSheet(gm, "Hired duellist"), "Lend Sabre");
  await field(gm, "Lend Sabre to").selectOption({ label: ILSE });
  await submit(gm);
  await gm.evaluate(async () => {
    const token = { name: "Lurker", actorId: game.actors.getName("Hired duellist").id, hidden: true };
    const tokens = [true, false, false].map((actorLink) => ({ ...token, actorLink }));
    await Scene.create({ name: "Yard", active: true, tokens });
  });
  await table.settle();

  const sheet = await openSheet(page, ILSE);
  await expect(sheet.getByRole("listitem").filter({ hasText: "Sabre" })).toHaveText([/lent by Someone/]);
  await closeWindow(sheet);
  const members = (await openSheet(page, "The Late Bidders")).locator(".member");
  await expect(members).toHaveText([/Ilse.*Health/s, /Tobin.*Health/s, /^\s*Guild advocate\s*$/]);
});

test("an observer can read a prop and a Power", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player2")];
  await arrange(gm, ILSE, { "ownership.default": 2 });
  const sheet = await openSheet(page, ILSE);
  for (const [name, words] of [
    [/^Rapier/, "Plain steel"],
    [/^Second wind/, "Draw on it"],
  ]) {
    await press(sheet, name);
    const item = page.locator(".tercet.sheet", { hasText: words });
    await expect(item).toBeVisible();
    await closeWindow(item);
  }
});
