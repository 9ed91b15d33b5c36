// A rest folds the receipts of old cards, which then offer nothing more.
import { fromParty } from "../evening/steps.js";
import { button, cardOn, macro, press, submit, toolbar, valueOf, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { ACTION, applyButton, closeSheets, GAMES } from "./games.js";

const DAY = 24 * 60 * 60 * 1000;

/** Moves the whole log into the past. */
const wait = (gm, days) =>
  gm.evaluate(async (time) => {
    await ChatMessage.updateDocuments(
      game.messages.map(({ id, timestamp }) => ({ _id: id, timestamp: timestamp - time })),
    );
  }, days * DAY);

const beginEvening = (gm) => macro(gm, "task", { dice: 1, difficulty: 1 });

async function endEvening(gm) {
  await fromParty(gm, "End the evening");
  await submit(gm);
}

const receiptsFor = (page, name) =>
  page.evaluate(
    (name) =>
      Object.values(game.actors.getName(name).system.receipts).filter(({ asked, changes }) => asked && changes.length),
    name,
  );

for (const game of GAMES) {
  test(`${game.name}: a hit can be undone for two evenings, and is then settled and never offered again`, async ({
    table,
  }) => {
    const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    const hit = cardOn(two, await game.strike(table, one, two));
    await applyButton(hit).click();
    await closeSheets(two);
    for (let evening = 1; evening <= 2; evening++) {
      await table.settle();
      await endEvening(gm);
      await wait(gm, 8);
      await expect(button(hit, /^Undo/).first()).toBeVisible();
    }
    const [path] = game.hurt;
    const before = await valueOf(gm, game.two, path);
    await beginEvening(gm);
    await endEvening(gm);
    await expect(hit).toContainText("Settled:");
    await expect(button(hit, /^(Undo|Apply|Update)/)).toHaveCount(0);
    await expect(toolbar(two)).toContainText("Waiting for me: 0");
    expect(await receiptsFor(gm, game.two)).toEqual([]);
    expect(await valueOf(gm, game.two, path)).toBe(before);
    await table.reload(two);
    await expect(hit).toContainText("Settled:");
  });
}

test("by post, many evenings within a week settle nothing; and a settled card takes no new choice", async ({
  table,
}) => {
  const [gm, page] = [await table.join("gm"), await table.join("player2")];
  const cut = cardOn(page, await ACTION.strike(table, gm, page));
  await applyButton(cut).click();
  await closeSheets(page);
  for (let day = 0; day < 4; day++) {
    await table.settle();
    await wait(gm, 1);
    await endEvening(gm);
  }
  await expect(button(cut, /^Undo/)).toBeVisible();
  await wait(gm, 7);
  await endEvening(gm);
  await press(cut, "Change choices");
  await expect(warning(page)).toContainText("is settled");
});

for (const game of GAMES.filter(({ id }) => id !== "task")) {
  test(`${game.name}: a roll whose dice were never placed leaves the Waiting list once it is settled`, async ({
    table,
  }) => {
    const [gm, page] = [await table.join("gm"), await table.join("player2")];
    await applyButton(cardOn(page, await game.strike(table, gm, page))).click();
    await closeSheets(page);
    await game.open(page, game.two);
    await table.dice(page, game.faces);
    await submit(page);
    for (let evening = 1; evening <= 2; evening++) {
      await endEvening(gm);
      await wait(gm, 8);
    }
    await beginEvening(gm);
    await expect(toolbar(page)).toContainText("Waiting for me: 1");
    await endEvening(gm);
    await expect(toolbar(page)).toContainText("Waiting for me: 0");
  });
}
