// What a module can do with the hooks and the cards.
import { applyButton, GAMES } from "../scenarios/games.js";
import { button, cardOn, expectValue, macro, openTab, press, unfold } from "../support/play.js";
import { expect, test } from "../support/table.js";

/** Adds a button to every card, and counts the presses. */
const addBookmarks = (page) =>
  page.evaluate(() => {
    globalThis.bookmarked = [];
    Hooks.on("tercet.renderCard", (message, card) => {
      const bookmark = Object.assign(document.createElement("button"), { textContent: "Bookmark" });
      bookmark.dataset.action = "bookmark";
      bookmark.addEventListener("click", () => globalThis.bookmarked.push(message.id));
      card.prepend(bookmark);
    });
  });

/** Notes each effect that is offered and each that is applied, and vetoes all while `veto` is set. */
const watchEffects = (page) =>
  page.evaluate(() => {
    globalThis.heard = [];
    const note = (when, message, { actor, label }) => globalThis.heard.push([when, message.id, actor.name, label]);
    Hooks.on("tercet.preApplyEffect", (...args) => note("before", ...args) && !globalThis.veto);
    Hooks.on("tercet.applyEffect", (...args) => note("after", ...args));
  });

const setVeto = (page, veto) => page.evaluate((veto) => void (globalThis.veto = veto), veto);
const takeHeard = (page) => page.evaluate(() => globalThis.heard.splice(0));

for (const game of GAMES) {
  test(`${game.name}: a module's addition to a card is there once, and works, after each redraw`, async ({ table }) => {
    const player = await table.join("player1");
    await addBookmarks(player);
    await game.open(player, game.one);
    const id = await game.roll(table, player);
    const card = cardOn(player, id);
    await press(card, "Bookmark");

    await game.choose(table, card);
    await expect(card).toContainText(game.chosen);
    await unfold(card);
    await expect(button(card, "Bookmark")).toHaveCount(1);
    await press(card, "Bookmark");
    expect(await player.evaluate(() => globalThis.bookmarked)).toEqual([id, id]);
  });

  test(`${game.name}: a module can veto an effect, and hears of one that is applied`, async ({ table }) => {
    const [attacker, victim] = [await table.join("player1"), await table.join("player2")];
    const id = await game.strike(table, attacker, victim);
    const [path, after] = game.hurt;
    await watchEffects(victim);

    await setVeto(victim, true);
    await applyButton(cardOn(victim, id)).click();
    await table.settle();
    await expectValue(victim, game.two, path).toBe(after(0));
    expect(await takeHeard(victim)).toEqual([["before", id, game.two, expect.any(String)]]);

    await setVeto(victim, false);
    await applyButton(cardOn(victim, id)).click();
    await expectValue(victim, game.two, path).toBe(after(1));
    await table.settle();
    expect((await takeHeard(victim)).map(([when]) => when)).toEqual(["before", "after"]);
  });

  test(`${game.name}: a private card's result, summary, Roll and render hook tell an outsider nothing`, async ({
    table,
  }) => {
    const [roller, outsider] = [await table.join("player1"), await table.join("player2")];
    await addBookmarks(outsider);
    const id = await macro(roller, game.id, { ...game.macro, mode: "gm" });
    await table.settle();
    const read = (page) =>
      page.evaluate(
        ([id, name]) => {
          const message = game.messages.get(id);
          const { result, summary } = message.system;
          return { result, summary, faces: game.system.api.dice[`${name}Roll`].fromMessage(message)?.faces ?? null };
        },
        [id, game.name],
      );
    expect(await read(outsider)).toEqual({ result: null, summary: "Rolled in private.", faces: null });
    expect(await read(roller)).toEqual({
      result: expect.any(Object),
      summary: expect.any(String),
      faces: expect.any(Array),
    });
    expect((await read(roller)).result).not.toBeNull();
    await expect(cardOn(outsider, id)).toHaveText("Rolled in private.");
  });
}

test("a gain that needs no click can be vetoed too, and its button stays", async ({ table }) => {
  const [{ id, one, macro: options }] = GAMES;
  const player = await table.join("player1");
  const edge = await player.evaluate((name) => game.actors.getName(name).system.edge.value, one);
  await watchEffects(player);
  await setVeto(player, true);
  const card = cardOn(player, await macro(player, id, { ...options, actor: one, faces: [6, 6] }));
  await expect(applyButton(card)).toHaveText(/gains 1 Edge/);
  await expectValue(player, one, "edge.value").toBe(edge);
});

test("a module's own types show in the Create dialog, beside those of the rule sets in use", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    for (const name of ["Actor", "Item"]) {
      game.documentTypes[name].push("fleet.ship");
      CONFIG[name].typeLabels["fleet.ship"] = "DOCUMENT.Macro";
    }
    await game.settings.set("tercet", "taskInUse", false);
  });
  for (const [tab, name, used] of [
    ["Actors", "Actor", "actionCharacter"],
    ["Items", "Item", "doublesProp"],
  ]) {
    await openTab(gm, tab);
    await press(gm, `Create ${name}`);
    const choices = gm.locator("dialog").getByLabel("Type").locator("option");
    await choices.first().waitFor({ state: "attached" });
    const types = await choices.evaluateAll((options) => options.map(({ value }) => value));
    expect(types).toEqual(expect.arrayContaining(["fleet.ship", used]));
    expect(types.filter((type) => type.startsWith("task"))).toEqual([]);
    await press(gm.locator("dialog"), /^Close/);
  }
});

test("every sheet keeps the name under which a world stores its choice", async ({ table }) => {
  const gm = await table.join("gm");
  const names = await gm.evaluate(() =>
    ["Actor", "Item"].map((name) => {
      const sheetOf = (type) => new CONFIG[name].documentClass({ name: type, type }).sheet.constructor.name;
      return [...new Set(Object.keys(game.system.documentTypes[name]).map(sheetOf))];
    }),
  );
  expect(names).toEqual([["TercetActorSheet"], ["TercetItemSheet"]]);
});
