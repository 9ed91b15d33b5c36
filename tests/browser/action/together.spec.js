import {
  arrange,
  button,
  card,
  closeWindow,
  dialog,
  expectValue,
  newest,
  openParty,
  openSheet,
  press,
  sameCard,
  submit,
  unfold,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, draft, equip, OSRIC, outcome, roll, settle, WREN, writeStakes } from "./steps.js";

const seats = async (table) => [await table.join("gm"), await table.join("player1"), await table.join("player2")];

test("A13 A15 A18 an offer is the one extra die; an Assist lets the gravely harmed act, and can fill Stress", async ({
  table,
}) => {
  const [gm, wren, osric] = await seats(table);
  await arrange(gm, OSRIC, { "system.stress.value": 5 });
  const sheet = await openSheet(wren, WREN);
  await press(sheet, "Add Harm");
  await dialog(wren).getByLabel("Harm", { exact: true }).fill("Broken leg");
  await dialog(wren).getByLabel("Level", { exact: true }).fill("3");
  await submit(wren);
  await closeWindow(sheet);
  await writeStakes(gm, [WREN], "Take the knife");
  await submit(gm);
  const stakes = await newest(table, osric);
  await press(card(wren), `Answer as ${WREN}`);
  await unfold(dialog(wren), "Help");
  await dialog(wren)
    .locator("[name=help]")
    .selectOption({ label: `Edge from ${WREN}` });

  await press(stakes, /^Edge from/);
  await expectValue(osric, OSRIC, "edge.value").toBe(0);
  await expect(button(stakes, /^Assist from/)).toHaveCount(0);
  await expect(dialog(wren)).toContainText("acting needs an Assist or a Push");
  await press(stakes, "Take back");
  await expectValue(osric, OSRIC, "edge.value").toBe(1);

  await press(stakes, /^Assist from/);
  await expect(button(stakes, "Spend an Edge instead")).toBeVisible();
  await press(stakes, `Apply to ${OSRIC}: level 2 Harm “Stressed”`);
  await expectValue(osric, OSRIC, "harms.0.name").toBe("Stressed");
  await expect(dialog(wren).locator("[name=help]")).toHaveCount(0);
  await expect(dialog(wren).locator(".count")).toHaveText("3 dice");
  await expect(await roll(table, wren, [6, 1, 1])).toContainText(`Assist from ${OSRIC}`);
  await expectValue(wren, WREN, "edge.value").toBe(1);
  await expect(button(stakes, "Take back")).toHaveCount(0);
});

test("A21 A23 a group has exact odds, one verdict and one tick, and each meets their own consequences", async ({
  table,
}) => {
  const [gm, wren, osric] = await seats(table);
  await gm.evaluate(
    async () => void (await Actor.create({ name: "The gate", type: "actionClock", system: { size: 8 } })),
  );
  const liftTogether = async (mode) => {
    await writeStakes(gm, [WREN, OSRIC], "Lift it", "Strain your back");
    await draft(gm, 1).getByLabel("Clock").selectOption({ label: "The gate" });
    await dialog(gm).getByLabel("Suggested Action").selectOption("move");
    await dialog(gm).getByLabel("Group effort").selectOption("worst");
    await dialog(gm).getByLabel("Answers are").selectOption(mode);
    await submit(gm);
    return newest(table, gm);
  };
  const answer = async (page, name, stakes, faces) => {
    await press(await sameCard(page, stakes), `Answer as ${name}`);
    await roll(table, page, faces);
    return newest(table, page);
  };

  const stakes = await liftTogether("public");
  // Each has two dice: (3/4)² for a 4 or better, and (11/36)² for a 6.
  await expect(stakes.locator(".group")).toContainText(/partial or better\s*56%[^]*full success\s*9%/);
  await expect(stakes).toContainText("The odds put the best dice on the Outcomes in this order");
  await settle(await answer(wren, WREN, stakes, [6, 1]));
  await expect(stakes.locator(".group")).toContainText(/75%[^]*31%/);
  const last = await answer(osric, OSRIC, stakes, [4, 6]);
  await expect(stakes.locator(".group")).toContainText(/100%[^]*100%/);
  await press(last, "Best dice in order", /^Die showing 4,/);
  await outcome(last, "Lift it").locator("button.slot").click();
  await press(last, "Confirm");
  await expect(stakes.locator(".group .verdict")).toHaveText("Partial success");
  await expect(button(gm.locator("#chat"), /^Apply to/)).toHaveText([
    "Apply to The gate: 1 tick",
    `Apply to ${WREN}: level 2 Harm “Strain your back”`,
  ]);
  await press(stakes, /^Apply to/);
  await expectValue(gm, "The gate", "ticks.value").toBe(1);

  const secret = await liftTogether("blind");
  await answer(wren, WREN, secret, [1, 1]);
  await expect(secret.locator(".group")).toContainText(/partial or better\s*0%/);
  await expect((await sameCard(osric, secret)).locator(".group")).not.toContainText("%");
});

test("A22 one piece of Gear shifts an Effect beside an Aptitude, and is named in the working", async ({ table }) => {
  const wren = await table.join("player1");
  await attempt(wren, WREN, "Grasp", "Open the lock", "Cut a finger");
  await unfold(dialog(wren), "Help");
  await dialog(wren).getByLabel("Shift an Effect").selectOption({ label: "Light fingers" });
  await dialog(wren).getByLabel("Gear", { exact: true }).selectOption({ label: "Roll of picks" });
  await dialog(wren).getByLabel("What it shifts").selectOption({ label: "Cut a finger" });
  const lock = await roll(table, wren, [6, 1]);
  await expect(outcome(lock, "Open the lock")).toContainText("Effect 3");
  await expect(outcome(lock, "Cut a finger")).toContainText("Effect 1");
  await expect(lock).toContainText("Gear: Roll of picks: Cut a finger");
});

test("A15 Items' own rules give dice and shifts, trigger once confirmed, and get their uses back", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await equip(gm, WREN, "Cat-footed", "Flash powder", "Learn the hard way");
  const tick = (name) => dialog(gm).getByRole("checkbox", { name });
  const usesLeft = () =>
    gm.evaluate(
      (name) => game.actors.getName(name).items.contents.flatMap(({ system }) => system.usesLeft?.value ?? []),
      WREN,
    );
  const sheet = await attempt(gm, WREN, "Grasp", "Slip by", "Fall");
  await expect(tick("Cat-footed")).toHaveCount(0);
  await button(sheet, "Cat-footed").press("Enter");
  await expect(tick("Cat-footed")).toBeChecked();
  for (const name of ["Flash powder", "Learn the hard way"]) await tick(name).check();
  await dialog(gm).getByLabel("What Flash powder shifts").selectOption({ label: "Fall" });
  await expect(dialog(gm).locator(".count")).toHaveText("5 dice");
  await expect(dialog(gm).locator(".chances .failure").first()).toHaveText("3%");
  const slip = await roll(table, gm, [3, 2, 2, 1, 1]);
  await closeWindow(sheet);
  await expect(slip).toContainText(/Cat-footed\s*\+2[^]*Flash powder: Fall\s*better Effect ×2/);
  await expect(outcome(slip, "Fall")).toContainText("Effect 0");
  await expectValue(gm, WREN, "edge.value").toBe(1);
  await settle(slip);
  await expectValue(gm, WREN, "edge.value").toBe(2);
  await press(slip, "Change choices");
  await expectValue(gm, WREN, "edge.value").toBe(1);
  expect(await usesLeft()).toEqual([0, 0, 1]);

  const party = await openParty(gm);
  await press(party, "New scene");
  await submit(gm);
  expect(await usesLeft()).toEqual([1, 0, 1]);
  await press(party.getByRole("region", { name: "Action" }), "New episode");
  await submit(gm);
  expect(await usesLeft()).toEqual([1, 1, 2]);
});

test("A8 A9 an automatic success is a roll and a success for a trigger, and backing out is neither", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(async (name) => {
    const ability = (name, rule) => ({ name, type: "actionAbility", system: { rule } });
    await game.actors
      .getName(name)
      .createEmbeddedDocuments("Item", [
        ability("Show-off", { trigger: "success", counter: "edge", by: 2 }),
        ability("Restless", { trigger: "roll", counter: "stress", by: 1 }),
      ]);
  }, WREN);
  const sheet = await attempt(gm, WREN, "Grasp", "Lift the key");
  await dialog(gm).getByLabel("Automatic success").check();
  await submit(gm);
  await expectValue(gm, WREN, "edge.value").toBe(3);
  await expectValue(gm, WREN, "stress.value").toBe(1);

  await press(sheet, /^Grasp /);
  await dialog(gm).getByLabel("Peril", { exact: true }).selectOption("1");
  const second = await roll(table, gm, [6]);
  await expectValue(gm, WREN, "stress.value").toBe(2);
  await press(second, "Back out");
  await expectValue(gm, WREN, "stress.value").toBe(1);
  await expectValue(gm, WREN, "edge.value").toBe(3);
});
