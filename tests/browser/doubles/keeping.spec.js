// Nothing is lost or doubled: goals, awards and loans, through lost connections, changes of mind and copies.
import { arrange, button, closeWindow, dialog, expectValue, openSheet, press } from "../support/play.js";
import { submit, toolbar, unfold, valueOf } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { addGoal, attempt, field, ILSE, makeCrew, roll, TOBIN } from "./steps.js";

const CREW = "The Late Bidders";
const props = (sheet) => sheet.getByRole("region", { name: "Props", exact: true });

const exportOf = (gm, name) => gm.evaluate((name) => JSON.stringify(game.actors.getName(name).toObject()), name);

const importOver = (gm, name, json) =>
  gm.evaluate(
    async ([name, json]) =>
      void (await game.actors.getName(name).importFromJSON(JSON.stringify({ ...JSON.parse(json), name }))),
    [name, json],
  );

const duplicate = (gm, original, name) =>
  gm.evaluate(
    async ([original, name]) => void (await game.actors.getName(original).clone({ name }, { save: true })),
    [original, name],
  );

test("S32 a goal or a trait that is submitted again after a lost connection is added once", async ({ table }) => {
  const page = await table.join("player1");
  table.expectError(/connection/i);
  const submitTwice = async () => {
    table.dropNext({ saved: true });
    await dialog(page).locator("[type=submit]").click();
    await expect(page.locator("#notifications")).toContainText("That did not go through");
    await table.settle();
    await submit(page);
  };
  const sheet = await attempt(page, ILSE, "Physique");
  const leap = await roll(table, page, [1, 2, 3, 4, 5]);
  await press(sheet, "Advancement", "Add a goal");
  await field(page, "Goal").fill("Pay the tailor");
  await submitTwice();
  await expect(sheet.getByRole("group", { name: "Pay the tailor" })).toHaveCount(1);

  await unfold(leap);
  await press(leap, "Name a trait");
  await field(page, "Trait").fill("Sure-footed");
  await submitTwice();
  await expect(button(leap, "Delete Sure-footed")).toHaveCount(1);
});

test("S36 S40 an award stays due, and in the Waiting list, until it is claimed", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player2")];
  const crew = await makeCrew(gm, CREW, "Steal the will");
  await press(crew, "Meet it: +3", `Claim 3 for ${ILSE}`, "Edit");
  await crew.getByRole("button", { name: TOBIN, pressed: true }).click();
  await expect(crew.locator(".member")).toHaveCount(1);
  await expect(button(crew, "Delete Steal the will")).toHaveAttribute("title", /still owed to Tobin Achebe\./);
  await expect(toolbar(page)).toContainText("Waiting for me: 1");

  await crew.getByLabel("Met").click();
  await press(crew, "Done", "Meet it: +3");
  await press(await openSheet(page, TOBIN), /^Claim 3 for the crew/);
  await expectValue(gm, TOBIN, "advancements.value").toBe(3);
  await expect(toolbar(page)).toContainText("Waiting for me: 0");

  await press(crew, "Edit");
  await crew.getByLabel("Met").click();
  await press(crew, "Done");
  await expect(button(crew, "Meet it again (already awarded)")).toBeVisible();
  await press(crew, "Edit", "Delete Steal the will");
  await expect(dialog(gm)).toContainText("Delete Steal the will?");
  expect(Object.keys(await valueOf(gm, CREW, "goals"))).toHaveLength(1);
  await submit(gm);
  await expectValue(gm, CREW, "goals").toEqual({});
});

test("S36 a member who leaves keeps the award of a goal that names no earners", async ({ table }) => {
  const gm = await table.join("gm");
  const crew = await makeCrew(gm, CREW, "Steal the will");
  await arrange(gm, CREW, { "system.goals.old": { name: "Rob the vault", award: 5, met: true } });
  await press(crew, "Edit");
  await crew.getByRole("button", { name: TOBIN, pressed: true }).click();
  await expect(crew.locator(".member")).toHaveCount(1);
  await press(crew, "Done", `Claim 5 for ${TOBIN}`);
  await expectValue(gm, TOBIN, "advancements.value").toBe(5);
});

test("S37 a copied crew owes nothing twice, and its open goals are its own", async ({ table }) => {
  const gm = await table.join("gm");
  const crew = await makeCrew(gm, CREW, "Steal the will");
  await press(crew, "Meet it: +3");
  await addGoal(gm, crew, "Rob the vault");
  await duplicate(gm, CREW, "The Underbidders");
  const goals = await valueOf(gm, CREW, "goals");
  await importOver(gm, CREW, await exportOf(gm, CREW));
  expect(await valueOf(gm, CREW, "goals")).toEqual(goals);
  await press(crew, "Meet it: +3");
  await closeWindow(crew);
  const copy = await openSheet(gm, "The Underbidders");
  await press(copy, "Meet it: +3");
  await closeWindow(copy);
  const claims = button(await openSheet(gm, ILSE), /^Claim 3/);
  await expect(claims).toHaveText([/Steal the will/, /Rob the vault/, /Rob the vault/]);
});

test("S37 a copy has no share in a loan or a round, and one's own export is no copy", async ({ table }) => {
  const gm = await table.join("gm");
  const hers = await openSheet(gm, ILSE);
  await press(hers, "Lend Rapier");
  await field(gm, "Lend Rapier to").selectOption({ label: TOBIN });
  await submit(gm);
  await press(hers, "Defend only");
  await expect(hers).toContainText("5 dice held");
  await closeWindow(hers);
  const exported = await exportOf(gm, ILSE);
  await duplicate(gm, ILSE, "Twin");
  await gm.evaluate(async () => void (await Actor.create({ name: "Import", type: "doublesCharacter" })));
  await importOver(gm, "Import", exported);
  await importOver(gm, ILSE, exported);
  for (const name of ["Twin", "Import"]) {
    const copy = await openSheet(gm, name);
    await expect(button(copy, "Lend Rapier")).toBeVisible();
    await expect(copy).not.toContainText("dice held");
    await closeWindow(copy);
  }
  const his = await openSheet(gm, TOBIN);
  await expect(props(his).getByRole("listitem").filter({ hasText: "Rapier" })).toHaveText([/lent by Ilse/]);

  const beforeGivingBack = await exportOf(gm, TOBIN);
  await press(his, "Give back Rapier");
  await expect(props(his)).not.toContainText("Rapier");
  await importOver(gm, TOBIN, beforeGivingBack);
  await table.settle();
  await expect(props(his)).not.toContainText("Rapier");
});

test("S36 a borrower reads a prop and gives it back, writing only to their own character", async ({ table }) => {
  const [ilse, tobin] = [await table.join("player1"), await table.join("player2")];
  const [hers, his] = [await openSheet(ilse, ILSE), await openSheet(tobin, TOBIN)];
  await press(hers, "Lend Rapier");
  await submit(ilse);
  await unfold(props(his), "Description");
  await expect(props(his).getByText("Plain steel, well kept.")).toBeVisible();
  const before = table.writes.length;
  await press(his, "Give back Rapier");
  await expect(button(hers, "Lend Rapier")).toBeVisible();
  expect(table.writes.slice(before).map(({ type }) => type)).toEqual(["Actor"]);
  await press(his, "Rest");
  await submit(tobin);
  await expect(props(his)).not.toContainText("Rapier");

  await press(hers, "Lend Rapier");
  await submit(ilse);
  await expect(button(his, "Give back Rapier")).toBeVisible();
});
