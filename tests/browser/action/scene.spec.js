import {
  arrange,
  button,
  card,
  countClicks,
  dialog,
  expectValue,
  openSheet,
  press,
  submit,
  unfold,
  warning,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, OSRIC, outcome, put, roll, settle, WREN, writeStakes } from "./steps.js";

test("the knife example is played by clicks, seen by a second user, and survives a reload", async ({ table }) => {
  const [wren, other] = [await table.join("player1"), await table.join("player2")];
  await attempt(wren, WREN, "Assault", "Take the knife", "Get cut");
  await expect(dialog(wren).locator(".count")).toHaveText("3 dice");
  const knife = await roll(table, wren, [3, 1, 5]);
  await put(knife, 5, "Take the knife");
  await expect(outcome(card(other), "Take the knife")).toContainText("Partial success");
  await put(knife, 3, "Get cut");
  await press(knife, "Confirm");
  await table.settle();
  await table.reload(wren);
  for (const page of [wren, other]) {
    await expect(outcome(card(page), "Take the knife").getByRole("img")).toHaveAccessibleName("Die showing 5");
    await expect(outcome(card(page), "Get cut")).toContainText("Suffered");
    await expect(card(page).getByRole("img", { name: "Die showing 1, discarded" })).toBeVisible();
  }
  await expect(button(card(other), "Change choices")).toHaveCount(0);
});

test("an evening of Action, with a GM and two players", async ({ table }) => {
  const [gm, wren, osric] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];

  await test.step("the knife, through to its Harm on the sheet", async () => {
    await writeStakes(gm, [WREN], "Take the knife", "Get cut");
    await submit(gm);
    await press(card(wren), `Answer as ${WREN}`);
    await dialog(wren).getByLabel("Action", { exact: true }).selectOption("assault");
    await settle(await roll(table, wren, [3, 1, 5]));
    await press(card(wren), "Rename the Harm");
    await dialog(wren).getByLabel("Harm", { exact: true }).fill("Slashed palm");
    await submit(wren);
    await press(card(wren), `Apply to ${WREN}: level 2 Harm “Slashed palm”`);
    await expect((await openSheet(wren, WREN)).getByRole("group", { name: "Level 2" })).toContainText("Slashed palm");
    await expect(card(gm, -2)).toContainText("Take the knife: Partial success; Get cut: Suffered");
  });

  await test.step("Wren assists Osric, and pays from his card", async () => {
    await attempt(osric, OSRIC, "Study", "Find the ledger");
    await unfold(dialog(osric), "Help");
    await dialog(osric)
      .getByLabel("Assist or Edge")
      .selectOption({ label: `Assist from ${WREN}` });
    await roll(table, osric, [2, 3, 1]);
    await expect(button(card(osric), `Pay for ${WREN}: 1 Stress`)).toBeDisabled();
    await press(card(wren), `Pay for ${WREN}: 1 Stress`);
    await expectValue(gm, WREN, "stress.value").toBe(1);
  });

  await test.step("his Push fills his Stress", async () => {
    await arrange(osric, OSRIC, { "system.stress.value": 4 });
    await table.dice(osric, [1, 2, 3, 3]);
    await press(card(osric), "Best dice in order", /^Push: Resist/, "Confirm");
    await expect(card(gm)).toContainText("Partial success");
    await expectValue(gm, OSRIC, "stress.value").toBe(6);
    await press(card(osric), `Apply to ${OSRIC}: level 2 Harm “Stressed”`);
    await expectValue(gm, OSRIC, "harms.0.name").toBe("Stressed");
  });

  await test.step("Wren backs out in Lesser Peril", async () => {
    await writeStakes(gm, [WREN], "Cross the weir");
    await dialog(gm).getByLabel("Peril", { exact: true }).selectOption({ label: "Lesser" });
    await submit(gm);
    await press(card(wren), `Answer as ${WREN}`);
    await press(await roll(table, wren, [2]), "Back out");
    await expect(card(osric)).toContainText("Backs out");
    await expect(wren.locator(".tercet.sheet")).toContainText(/Closed approaches\s+Cross the weir/);
  });

  await test.step("an automatic success, on which Drama is refused", async () => {
    await writeStakes(gm, [WREN], "Board the ferry");
    await dialog(gm).getByLabel("Automatic success").check();
    await submit(gm);
    await press(card(wren), `Answer as ${WREN}`);
    await unfold(dialog(wren), "Help");
    await dialog(wren).getByLabel("Drama").selectOption({ label: "Laughs when frightened" });
    await press(dialog(wren), "Succeed");
    await expect(warning(wren)).toContainText("Drama needs a roll that can fail");
    await dialog(wren).getByLabel("Drama").selectOption({ label: "None" });
    await submit(wren);
    await expect(outcome(card(osric), "Board the ferry")).toContainText("Success");
    await expectValue(gm, WREN, "edge.value").toBe(1);
  });
});

test("a settled card is 4 clicks away with one Outcome and 7 with two, and Harm 3 more", async ({ table }) => {
  const [gm, wren] = [await table.join("gm"), await table.join("player1")];
  const sheet = await openSheet(wren, WREN);
  let clicks = await countClicks(wren);
  await press(sheet, /^Assault /);
  await press(await roll(table, wren, [2, 6]), "Die showing 6", "Confirm");
  await expect(button(card(wren), "Change choices")).toBeVisible();
  expect(await clicks()).toBe(4);

  const gmClicks = await countClicks(gm);
  await writeStakes(gm, [WREN], "Take the knife", "Get cut");
  await submit(gm);
  expect(await gmClicks()).toBeLessThanOrEqual(4);

  clicks = await countClicks(wren);
  await press(card(wren), `Answer as ${WREN}`);
  const knife = await roll(table, wren, [3, 1, 5]);
  await put(knife, 5, "Take the knife");
  await put(knife, 3, "Get cut");
  await press(knife, "Confirm");
  expect(await clicks()).toBe(7);

  clicks = await countClicks(wren);
  await press(knife, "Rename the Harm");
  await dialog(wren).getByLabel("Harm", { exact: true }).fill("Slashed palm");
  await submit(wren);
  await press(knife, /^Apply to/);
  await expectValue(wren, WREN, "harms.0.name").toBe("Slashed palm");
  expect(await clicks()).toBe(3);
});
