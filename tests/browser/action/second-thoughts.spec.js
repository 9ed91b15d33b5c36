// Taking back, correcting and undoing: nothing comes free, and what is due stays due.
import fs from "node:fs";
import {
  arrange,
  button,
  card,
  cardOn,
  closeWindow,
  dialog,
  downloadRecap,
  expectValue,
  macro,
  openSheet,
  pinned,
  press,
  submit,
  unfold,
  valueOf,
  warning,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attempt, OSRIC, outcome, roll, settle, WREN } from "./steps.js";

const KNIFE = [
  { name: "Take it", kind: "benefit" },
  { name: "Get cut", kind: "consequence", harms: true },
];

const rollKnife = async (page, options) =>
  cardOn(page, await macro(page, "action", { actor: WREN, dots: 2, outcomes: KNIFE, ...options }));

async function expectRefused(page, control, reason) {
  await expect(control).toBeDisabled();
  await control.click({ force: true });
  await expect(warning(page)).toContainText(reason);
}

async function recap(page) {
  const download = await downloadRecap(page, { withDice: true });
  return fs.readFileSync(await download.path(), "utf8");
}

test("S35 a Resistance Roll that is taken back returns on any Outcome, and cannot be traded for a later one", async ({
  table,
}) => {
  const page = await table.join("player1");
  const knife = await rollKnife(page, { faces: [3, 1, 2] });
  const [take, cut] = [outcome(knife, "Take it"), outcome(knife, "Get cut")];
  await press(knife, "Best dice in order");
  await table.dice(page, [1, 2, 3, 1, 6, 6, 1, 1]);
  await press(cut, /^Push: Resist/, "Take the Push back");
  await press(take, /^Push: Resist/);
  await expect(take).toContainText("resisting with Body: 3 Stress");
  await press(cut, /^Push: Resist/);
  await expect(cut).toContainText("gains 1 Edge");
  await expectValue(page, WREN, "edge.value").toBe(2);
  await expectRefused(page, button(take, "Take the Push back"), "Take the later Resistance Roll back first");

  await rollKnife(page, { faces: [1, 1, 1] });
  await table.settle();
  await press(card(page), "Best dice in order");
  for (const { name } of KNIFE) await press(outcome(card(page), name), /^Push: Edge/);
  await expectValue(page, WREN, "edge.value").toBe(0);
  await expectRefused(page, button(cut, "Take the Push back"), "spent");

  const told = await recap(page);
  await test.step("S40 the Recap gives the dice of a Resistance Roll, and says what is not confirmed", () => {
    expect(told).toContain("- Take it: Die showing 3, Pushed, resisting with Body: 3 Stress. Rolled 1, 2, 3, 1");
    expect(told).toContain("- Not confirmed");
  });
});

test("S35 there is no backing out once a crit's Edge is spent", async ({ table }) => {
  const page = await table.join("player1");
  await arrange(page, WREN, { "system.edge.value": 0 });
  const crit = await rollKnife(page, { peril: 1, faces: [6, 6, 1] });
  const other = await rollKnife(page, { faces: [1, 1, 1] });
  await press(other, "Best dice in order");
  await press(outcome(other, "Take it"), /^Push: Edge/);
  await expectRefused(page, button(crit, "Back out"), "spent");
  await press(other, "Take the Push back");
  await press(crit, "Back out");
  await expect(crit).toContainText("Backs out");
  await expectValue(page, WREN, "edge.value").toBe(0);
});

test("S36 S40 a back-out lapses when its Peril is corrected, and too large a correction is refused", async ({
  table,
}) => {
  const page = await table.join("player1");
  const knife = await rollKnife(page, { dots: 0, peril: 1, faces: [5, 4, 2] });
  await press(knife, "Back out");
  await expectValue(page, WREN, "closedApproaches.length").toBe(1);
  await unfold(knife);
  await press(knife, "Correct");
  await dialog(page).getByRole("textbox").fill("200");
  await press(dialog(page), "Save");
  await expect(warning(page)).toHaveText(/^A pool of 201 dice is above the limit of 200/);
  await dialog(page).getByRole("textbox").fill("0");
  await dialog(page).getByLabel("Peril").selectOption({ label: "Great" });
  await submit(page);
  await expect(knife).toContainText("Backing out no longer stands: the Peril is now Great.");
  await expect(button(knife, "Back out")).toHaveCount(0);
  await expectValue(page, WREN, "closedApproaches.length").toBe(0);
  expect(await recap(page)).toMatch(/- Fill-in, the lower of 4, 2: 2\n- Rolled 5, 2\n- Backing out no longer stands/);
  await settle(knife);
  await expect(button(knife, /^Apply to/)).toContainText("level 3 Harm");
});

test("S36 Comedy does not spare Stressed, a friend's Edge does at once, and one too late is kept", async ({
  table,
}) => {
  const [wren, osric] = [await table.join("player1"), await table.join("player2")];
  await arrange(wren, WREN, { "system.stress.value": 5 });
  const sheet = await attempt(wren, WREN, "Grasp", "Lift the key");
  await roll(table, wren, [1]);
  const [key, seenByOsric] = [await pinned(wren), await pinned(osric)];
  await table.dice(wren, [1, 1, 1, 1]);
  await press(key, "Best dice in order", /^Push: Resist/);
  await expectRefused(wren, button(sheet, "Comedy").first(), "First take the Harm “Stressed”");

  await press(seenByOsric, "Spend an Edge instead");
  await press(key, /^Apply to.*Stressed/);
  await table.settle();
  await press(dialog(osric), "Spend 1 Edge");
  await expect(warning(osric)).toContainText("No Edge was spent");
  await press(key, /^Undo.*Stressed/);
  await table.settle();
  await submit(osric);
  await expectValue(wren, OSRIC, "edge.value").toBe(0);
  await expect(button(key, /^An Edge from .*Osric.* spares/)).toBeVisible();
  for (const place of [key, seenByOsric, sheet]) await expect(button(place, /Stressed|Edge instead/)).toHaveCount(0);
});

test("S39 two Resists in quick succession fill Stress between them, and Stressed is due", async ({ table }) => {
  const page = await table.join("player1");
  await arrange(page, WREN, { "system.stress.value": 2 });
  const cards = [];
  for (const benefit of ["Lift the key", "Lift the purse"]) {
    const sheet = await attempt(page, WREN, "Grasp", benefit);
    await roll(table, page, [1]);
    await closeWindow(sheet);
    cards.push(await pinned(page));
    await press(cards.at(-1), "Best dice in order");
  }
  await table.dice(page, [1, 1, 1, 3, 1, 1, 1, 3]);
  table.setLag(200);
  await table.together(async () => {
    for (const each of cards) await press(each, /^Push: Resist/);
  });
  await expectValue(page, WREN, "stress.value").toBe(6);
  await expect(button(cards[1], /^Apply to.*Stressed/)).toBeVisible();
});

test("S36 S37 Harms that are undone and applied again are all back in their rows, in a copy too", async ({ table }) => {
  const page = await table.join("gm");
  const rows = async (actor = WREN) =>
    Object.fromEntries((await valueOf(page, actor, "harms")).map(({ name, slot }) => [name, slot]));
  const outcomes = ["Bruise", "Scrape", "Sprain"].map((name) => ({ name, kind: "consequence", harms: true }));
  const fall = await rollKnife(page, { dots: 1, outcomes, peril: 1, faces: [1, 1, 1] });
  await settle(fall);
  await press(fall, /^Apply.*Bruise/, /^Apply.*Scrape/, /^Apply.*Sprain/, /^Undo.*Bruise/, /^Undo.*Scrape/);
  await expect.poll(rows).toEqual({ Sprain: 1 });
  await press(fall, /^Apply.*Scrape/, /^Apply.*Bruise/);
  await expect.poll(rows).toEqual({ Bruise: 1, Scrape: 1, Sprain: 2 });
  await page.evaluate(
    async (name) => void (await Actor.create({ ...game.actors.getName(name).toObject(), name: "Twin" })),
    WREN,
  );
  expect(await rows("Twin")).toEqual({ Bruise: 1, Scrape: 1, Sprain: 2 });
  await press(await openSheet(page, WREN), "Treat Scrape");
  await expect.poll(rows).toEqual({ Bruise: 1, Sprain: 2 });
});

test("S40 a card names the Action in its reader's language", async ({ table }) => {
  const [gm, osric] = [await table.join("gm"), await table.join("player2", { settings: { "core.language": "de" } })];
  await attempt(gm, WREN, "Sneak");
  await roll(table, gm, [1, 2]);
  const sneak = await osric.evaluate(() => game.i18n.localize("TERCET.action.list.sneak"));
  expect(sneak).not.toBe("Sneak");
  await expect(card(osric).locator(".tags")).toContainText(sneak);
});
