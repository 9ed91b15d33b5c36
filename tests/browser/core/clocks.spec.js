import { ILSE, TOBIN } from "../doubles/steps.js";
import { DOUBLES, TASK } from "../scenarios/games.js";
import { button, cardOn, closeWindow, configure, dialog, expectValue, newSheet } from "../support/play.js";
import { openParty, openTab, press, submit, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { addClock, pinnedClocks } from "./steps.js";

const ALARM = "The alarm";
const TICK = `Apply to ${ALARM}: 1 tick`;

/** Dice that pass and fail each game's usual request. Task's end with the Difficulty Dice. */
const FACES = {
  task: { success: [5, 5, 4, 4, 2, 2, 1], failure: [2, 2, 1, 3, 4, 4, 4] },
  doubles: { success: [3, 3, 1, 2, 4], failure: [1, 2, 3, 4, 5] },
};

const ticks = (gm) => expectValue(gm, ALARM, "ticks.value");
const removeClock = (gm) => gm.evaluate(async (name) => void (await game.actors.getName(name).delete()), ALARM);

const ticking = (on) => async (form) => {
  await form.getByLabel("Clock", { exact: true }).selectOption({ label: ALARM });
  await form.getByLabel("It ticks on").selectOption(on);
};

async function answer(table, page, game, request, name, result) {
  await game.answer(page, request, name);
  await table.dice(page, FACES[game.id][result]);
  await submit(page);
}

test("A21 a shown clock is pinned on every screen, without its notes, in a world with no Action @v13", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await configure(gm, "actionInUse", false);
  const party = await openParty(gm);
  await press(party, "New clock");
  await dialog(gm).getByLabel("Name").fill(ALARM);
  await closeWindow(await newSheet(gm, () => submit(gm)));
  await gm.evaluate(
    async (name) => void (await game.actors.getName(name).update({ "system.notes": "<p>Ambush</p>" })),
    ALARM,
  );
  const listed = party.getByRole("region", { name: "Clocks" });
  await expect(listed).toContainText(ALARM);
  await expect(party.getByText(ALARM, { exact: true })).toHaveCount(1);
  await table.settle();
  expect(await player.content()).not.toContain(ALARM);

  await press(listed, /^Show to players/);
  await closeWindow(party);
  await button(pinnedClocks(gm), `One more: ${ALARM}`).click({ clickCount: 3 });
  await press(pinnedClocks(gm), `One less: ${ALARM}`);
  await expect(pinnedClocks(player).getByRole("img")).toHaveAccessibleName("2 of 4 segments filled");
  await table.reload(player);
  await expect(pinnedClocks(player)).toHaveText(`${ALARM} 2/4`);
  expect(await player.evaluate((name) => game.actors.getName(name).visible, ALARM)).toBe(false);
  expect(await player.content()).not.toContain("Ambush");

  await press(await openParty(gm), /^Hide from players/);
  for (const page of [gm, player]) await expect(pinnedClocks(page)).toHaveCount(0);
  await openTab(gm, "Actors");
  await press(gm.locator("#actors"), "Create Actor");
  const types = gm.locator("dialog").getByLabel("Type");
  await expect(types.locator("[value^=action]")).toHaveText([/Clock/]);
});

test("A21 a clock that format 1 showed stays shown, until it is hidden", async ({ table }) => {
  const gm = await table.join("gm");
  await addClock(gm, ALARM, { format: 1 }, { ownership: { default: 2 } });
  await expect(pinnedClocks(gm)).toContainText(ALARM);
  const party = await openParty(gm);
  await expect(button(party, "New clock")).toHaveCount(1);
  await press(party, /^Hide from players/);
  await expect(pinnedClocks(gm)).toHaveCount(0);
});

for (const game of [TASK, DOUBLES]) {
  test(`A21 ${game.name}: a request's clock ticks once for each answer that goes as the GM chose`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await addClock(gm, ALARM);
    const failing = await game.post(table, gm, [game.one, game.two], ticking("failure"));
    await expect(cardOn(gm, failing)).toContainText(`A failure ticks ${ALARM}`);
    const log = gm.locator("#chat");
    await answer(table, gm, game, failing, game.one, "success");
    await expect(button(log, TICK)).toHaveCount(0);
    await answer(table, gm, game, failing, game.two, "failure");
    await press(log, TICK);
    await ticks(gm).toBe(1);
    await press(log, `Undo ${ALARM}: 1 tick`);
    await ticks(gm).toBe(0);
    await press(log, TICK);

    const passing = await game.post(table, gm, [game.one, game.two], ticking("success"));
    for (const name of [game.one, game.two]) {
      await answer(table, gm, game, passing, name, "success");
      await press(log, TICK);
      await table.settle();
    }
    await ticks(gm).toBe(3);
  });

  test(`A21 ${game.name}: a group effort ticks once, when all have rolled`, async ({ table }) => {
    const gm = await table.join("gm");
    await addClock(gm, ALARM);
    const request = await game.post(table, gm, [game.one, game.two], async (form) => {
      await ticking("failure")(form);
      await form.getByLabel("Group effort").selectOption("best");
    });
    await answer(table, gm, game, request, game.one, "failure");
    await expect(button(gm.locator("#chat"), TICK)).toHaveCount(0);
    await answer(table, gm, game, request, game.two, "failure");
    await expect(button(gm.locator("#chat"), TICK)).toHaveCount(1);
    await press(cardOn(gm, request), TICK);
    await ticks(gm).toBe(1);
  });
}

test("A21 a tick keeps its Undo when a correction turns the result", async ({ table }) => {
  const gm = await table.join("gm");
  await addClock(gm, ALARM);
  const request = await DOUBLES.post(table, gm, [ILSE], ticking("success"));
  await answer(table, gm, DOUBLES, request, ILSE, "success");
  await press(gm.locator("#chat"), TICK);
  await gm.evaluate(
    async (id) => void (await game.messages.get(id).update({ "system.correction.difficulty": 5 })),
    request,
  );
  await expect(gm.locator("#chat")).toContainText(`Out of date, still applied: ${ALARM}`);
  await press(gm.locator("#chat"), `Undo ${ALARM}: 1 tick`);
  await ticks(gm).toBe(0);
});

test("S17 a hidden clock is named to no player, and only the GM ticks a shown one", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await addClock(gm, ALARM);
  await answer(table, player, DOUBLES, await DOUBLES.post(table, gm, [ILSE], ticking("failure")), ILSE, "failure");
  await press(gm.locator("#chat"), TICK);
  await ticks(gm).toBe(1);
  await table.settle();
  expect(await player.content()).not.toMatch(/The alarm|1 tick|failure ticks/);
  expect(await player.evaluate(() => game.messages.map(({ content }) => content).join())).not.toContain(ALARM);

  await gm.evaluate((name) => game.actors.getName(name).system.setShown(true), ALARM);
  const hidden = await DOUBLES.post(table, gm, [ILSE], async (form) => {
    await ticking("failure")(form);
    await form.getByLabel("Hide the difficulty").check();
  });
  await answer(table, player, DOUBLES, hidden, ILSE, "failure");
  await expect(cardOn(player, hidden)).toContainText(`A failure ticks ${ALARM}`);
  await expect(button(gm.locator("#chat"), TICK)).toHaveCount(1);
  expect(await player.content()).not.toContain("1 tick");
  await gm.evaluate(async (id) => void (await game.messages.get(id).update({ "system.hidden": false })), hidden);
  await expect(button(player.locator("#chat"), TICK)).toHaveAttribute("title", "Waiting for the GM.");
});

test("S15 a deleted clock leaves the screen, and its cards and an open dialog say that it is gone", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await addClock(gm, ALARM, { pinned: true });
  await answer(table, gm, DOUBLES, await DOUBLES.post(table, gm, [ILSE], ticking("failure")), ILSE, "failure");
  await DOUBLES.request(gm, [TOBIN]);
  await ticking("success")(dialog(gm));
  await removeClock(gm);
  await expect(pinnedClocks(gm)).toHaveCount(0);
  await expect(gm.locator("#chat")).toContainText(`${ALARM} is no longer in this world.`);
  await press(dialog(gm), "Post the request");
  await expect(warning(gm)).toContainText("That clock is no longer in this world.");
  await submit(gm);
  expect(table.writes.at(-1).data[0].system.clock).toBeNull();
});
