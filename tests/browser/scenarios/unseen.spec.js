// Characters and cards that some of the table cannot see.
import * as action from "../action/steps.js";
import * as doubles from "../doubles/steps.js";
import { arrange, card, configure, dialog, expectValue, openSheet, press, submit } from "../support/play.js";
import { showTo, toolbar } from "../support/play.js";
import { expect, test } from "../support/table.js";
import * as task from "../task/steps.js";

const EXTRA = "Hired duellist";

/** Imports the extra, and puts tokens of it on a scene. */
async function place(table, gm, tokens) {
  await doubles.importActor(gm, EXTRA);
  await gm.evaluate(
    async ([name, tokens]) => {
      const usual = { name, actorId: game.actors.getName(name).id, actorLink: false };
      await Scene.create({ name: "Yard", active: true, tokens: tokens.map((token) => ({ ...usual, ...token })) });
    },
    [EXTRA, tokens],
  );
  await table.settle();
}

const rivals = (page) => doubles.field(page, "Rival").getByRole("option");

test("S17 an extra whose unlinked tokens are all hidden rolls in private from its own sheet", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await place(table, gm, [{ hidden: true }]);
  await doubles.attempt(gm, EXTRA, "Physique");
  await doubles.roll(table, gm, [1, 2, 3, 4, 4]);
  await expect(card(player)).toContainText("Rolled in private");
  await expect(player.locator("#chat")).not.toContainText(EXTRA);
});

test("S17 the GM's character goes by the name of its linked token", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await place(table, gm, [{ name: "Hooded figure", actorLink: true }]);
  await configure(gm, "extrasDefend", false);
  await doubles.attack(player, doubles.ILSE, "Physique", "Hooded figure");
  await doubles.roll(table, player, [4, 4, 1, 2, 3]);
  await doubles.undefended(table, gm);
  await expect(card(player)).toContainText("Hooded figure");
  await expect(player.locator("#chat")).not.toContainText(EXTRA);
});

test("S14 unlinked namesakes are numbered, stand for their extra, and follow the settings", async ({ table }) => {
  const gm = await table.join("gm");
  await place(table, gm, [{ hidden: true }, {}, {}]);
  await configure(gm, "extrasDefend", false);
  const onTokens = (name) =>
    gm.evaluate((name) => game.scenes.current.tokens.map(({ actor }) => actor.system[name].value), name);
  await doubles.attack(gm, doubles.ILSE, "Physique", `${EXTRA} (2)`);
  await expect(rivals(gm).filter({ hasText: EXTRA })).toHaveText([3, 1, 2].map((n) => `${EXTRA} (${n})`));
  await doubles.roll(table, gm, [4, 4, 1, 2, 3]);
  await press(await doubles.undefended(table, gm), /^Apply to Hired duellist \(2\)/);
  await expect.poll(() => onTokens("health")).toEqual([8, 8, 7]);
  await configure(gm, "reputation", "wits");
  await expect.poll(() => onTokens("reputation")).toEqual([7, 7, 7]);
});

test("S17 a crew's sheet and its rest keep a member's disguise, and follow its token", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await place(table, gm, [{ name: "Hooded figure", actorLink: true }]);
  await press(await doubles.makeCrew(gm, "The Late Bidders", "Steal the will"), "Edit", "Hooded figure");
  const crew = await openSheet(player, "The Late Bidders");
  await expect(crew).toContainText("Hooded figure");
  await press(crew, "Rest the crew");
  await expect(dialog(player)).toContainText("Hooded figure");
  await gm.evaluate(() => void game.scenes.current.tokens.contents[0].update({ hidden: true }));
  await expect(crew).not.toContainText("Hooded figure");
});

test("D17 each unlinked token lends its own copy of a prop", async ({ table }) => {
  const gm = await table.join("gm");
  await place(table, gm, [{}, {}]);
  const lend = (lenders) =>
    gm.evaluate(async ([lenders, extra, borrower]) => {
      const actors =
        lenders === "extra" ? [game.actors.getName(extra)] : game.scenes.current.tokens.map(({ actor }) => actor);
      const system = { borrower: borrower && game.actors.getName(borrower).uuid };
      for (const { items } of actors) await items.getName("Sabre").update({ system });
    }, lenders);
  await lend(["extra", EXTRA, doubles.ILSE]);
  await expectValue(gm, doubles.ILSE, "borrowed.length").toBe(1);
  await lend(["extra", EXTRA, ""]);
  await lend(["tokens", EXTRA, doubles.ILSE]);
  await expectValue(gm, doubles.ILSE, "borrowed.length").toBe(2);
});

test("D18 a prop that was bought blind is not offered again once its buyer deletes it", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  const sheet = await openSheet(page, doubles.ILSE);
  await press(sheet, "Buy");
  await doubles.field(page, "Or something else").fill("Bomb");
  await submit(page);
  await showTo(page, "blind");
  await doubles.roll(table, page, [5, 5, 1, 2]);
  await press(card(gm), /gains Bomb/);
  await press(sheet, "Edit", "Delete Bomb");
  await submit(page);
  await table.settle();
  await expect(card(gm)).toContainText(`Applied to ${doubles.ILSE}: gains Bomb`);
});

test("S17 a blind challenge waits for the GM, who alone can answer it", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await task.attempt(page, task.JUNO, "Roll", "Contest", task.BRAM);
  await showTo(page, "blind");
  await task.roll(table, page, [5, 5, 4, 3]);
  await expect(toolbar(gm)).toContainText("Waiting for me: 1");
  await press(card(gm), `Roll for ${task.BRAM}`);
  await task.roll(table, gm, [1, 2, 3, 4]);
  await expect(toolbar(gm)).toContainText("Waiting for me: 0");
});

test("S17 the price of help with a private roll waits for the GM, not for a helper who cannot see it", async ({
  table,
}) => {
  const page = await table.join("player1");
  await action.attempt(page, action.WREN, "Grasp", "Lift the key");
  await action.assistedBy(page, action.OSRIC);
  await showTo(page, "gm");
  await expect(await action.roll(table, page, [1, 2])).toContainText("Waiting for the GM.");
});

test("blind mode still holds dice and eases Stress with one click @v13", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  const sheet = await doubles.attack(gm, doubles.ILSE, "Physique", doubles.TOBIN);
  await doubles.hold(gm, 3);
  await showTo(gm, "blind");
  await doubles.roll(table, gm, [1, 2]);
  await expect(sheet).toContainText("3 dice held");

  await arrange(page, action.WREN, { "system.stress.value": 3 });
  await page.getByLabel("Roll mode").selectOption({ label: "Blind GM roll" });
  await press(await openSheet(page, action.WREN), "Ease Stress");
  await submit(page);
  await expectValue(page, action.WREN, "stress.value").toBe(2);
});
