// format-2/ is the world of format 1, migrated and played on. It is never edited or made again.
import { OSRIC, WREN } from "../browser/action/steps.js";
import { TOBIN } from "../browser/doubles/steps.js";
import { holdersOf } from "../browser/evening/steps.js";
import { button, card, cardOn, expectValue, openSheet, press } from "../browser/support/play.js";
import { expect, test } from "../browser/support/table.js";
import { JUNO } from "../browser/task/steps.js";
import { reading } from "./reading.js";
import { recordOf, savedWorld } from "./saved.js";

const { ids, ...recorded } = recordOf("format-2");
const on = (page, name) => cardOn(page, ids[name]);

test.use({ seed: ({ generation }, use) => use(savedWorld("format-2", generation)) });

test("a world of format 2 opens whole @v13", async ({ table, seed }) => {
  const gm = await table.join("gm");
  await table.settle();
  const loaded = await gm.evaluate(() => ({
    Actor: game.actors.map(({ type }) => type),
    Item: [game, ...game.actors].flatMap(({ items }) => items.map(({ type }) => type)),
    ChatMessage: game.messages.map(({ type }) => type),
  }));
  const saved = { ...seed, Item: [...seed.Item, ...seed.Actor.flatMap(({ items = [] }) => items)] };
  for (const [name, types] of Object.entries({ Actor: 7, Item: 16, ChatMessage: 18 })) {
    expect(loaded[name], name).toHaveLength(saved[name].length);
    expect(new Set(loaded[name]).size, `types of ${name}`).toBe(types);
  }
  expect(await reading(gm)).toMatchObject(recorded);
  await expect(gm.locator("#chat .notice")).toHaveCount(0);
  await expect(gm.locator("#chat")).not.toContainText("does not count");
  await expect(on(gm, "settled").locator(".effect.settled").first()).toBeVisible();
  await expect(on(gm, "taken loot")).toContainText(`${TOBIN} has taken Duelling pistol.`);
  await expect(gm.locator(".pinned-clocks")).toContainText("High tide");
  await expectValue(gm, WREN, "concept").toBe("A burglar who mostly steals things back.");
  expect(await gm.evaluate(() => game.journal.map(({ pages }) => pages.size))).toEqual([1]);
});

test("a world of format 2 is played on from where it stopped", async ({ table }) => {
  test.slow();
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];

  await test.step("each proposal is rolled on its stakes, and Wren's with her Bargain and Osric's help", async () => {
    for (const ruleSet of ["action", "task", "doubles"]) {
      await press(on(one, `${ruleSet} proposal`), /^Roll\b/);
      await expect(on(gm, `${ruleSet} proposal`).locator(".die").first()).toBeVisible();
    }
    await expect(on(gm, "action proposal").locator(".working")).toContainText(
      /I leave my boots behind[^]*Osric|Osric[^]*I leave my boots behind/,
    );
  });

  await test.step("the gift and the loot are taken, and the new character is accepted", async () => {
    await press(await openSheet(two, OSRIC), "Take it");
    await expect.poll(() => holdersOf(gm, "Roll of picks")).toEqual([OSRIC]);
    await press(on(one, "loot"), `Take it for ${JUNO}`);
    await expect.poll(() => holdersOf(gm, "Grappling hook")).toEqual([JUNO]);
    await press(on(gm, "character"), "Accept");
    await expect(button(on(gm, "character"), "Open the sheet")).toBeVisible();
    await expectValue(gm, "Odile Marsh", "dots.grift").toBe(3);
  });

  await test.step("the prepared challenge is posted, with its difficulty still hidden", async () => {
    await gm.evaluate(() =>
      game.system.api.postChallenge(game.items.getName("Cross the weir").uuid).then(() => undefined),
    );
    await expect(card(gm)).toContainText(/Cross the weir[^]*Difficulty 3/);
    await expect(card(one)).toContainText("Cross the weir");
    await expect(card(one)).not.toContainText("Difficulty 3");
  });
});
