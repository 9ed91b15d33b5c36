import * as action from "../action/steps.js";
import * as doubles from "../doubles/steps.js";
import {
  arrange,
  button,
  card,
  cardOn,
  configure,
  dialog,
  expectValue,
  macro,
  openSheet,
  openTab,
  press,
  showTo,
  submit,
  unfold,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import * as task from "../task/steps.js";
import { ACTION, applyButton, DOUBLES, facesOn, GAMES, newestId, TASK } from "./games.js";

async function correct(table, page, id, label, value, faces = []) {
  if (!(await button(cardOn(page, id), "Correct").isVisible())) await unfold(cardOn(page, id));
  await press(cardOn(page, id), "Correct");
  const control = dialog(page).getByLabel(label, { exact: true });
  await ((await control.evaluate(({ tagName }) => tagName)) === "SELECT"
    ? control.selectOption(value)
    : control.fill(value));
  await table.dice(page, faces);
  await submit(page);
  await table.settle();
}

/** Puts two unlinked tokens of an actor on a scene. */
const placeTwins = (gm, name, token = {}) =>
  gm.evaluate(
    async ([name, token]) => {
      const actorId = game.actors.getName(name).id;
      const tokens = ["Left", "Right"].map((side) => ({ name: side, actorId, actorLink: false, ...token }));
      await Scene.create({ name: "Yard", active: true, tokens });
    },
    [name, token],
  );

const tokenValue = (page, side, path) =>
  page.evaluate(
    ([side, path]) => foundry.utils.getProperty(game.scenes.current.tokens.getName(side).actor.system, path),
    [side, path],
  );

async function inTokens(page, name) {
  await openTab(page, "Tokens");
  await press(page.locator("#tokens"), name);
  await openTab(page, "Chat");
}

/** Nothing in the whole page, markup and spoken labels included, tells of dice, results or odds. */
async function expectNothingOf(page, game) {
  const markup = await page.locator("body").innerHTML();
  for (const secret of [/data-face/, /Die showing/, game.first, /Apply to/, /class="[^"]*(success|partial|failure)/])
    expect(markup).not.toMatch(secret);
}

for (const game of GAMES) {
  const { name, one, two } = game;
  const [hurt, after] = game.hurt;

  test(`S9 ${name}: a card works in the log, a pop-out and a notification, and they agree`, async ({ table }) => {
    const [gm, owner] = [await table.join("gm"), await table.join("player2")];
    const hidden = await table.join("player2");
    await openTab(hidden, "Actors");
    const blow = await game.strike(table, gm, owner);
    const copy = (place) => hidden.locator(`${place} tercet-card[data-card="${blow}"]:not([hidden])`);
    await applyButton(copy("#chat-notifications")).click();
    await expect(copy("#chat-notifications")).toContainText(`Applied to ${two}`);
    await expect(copy("#chat")).toContainText(`Applied to ${two}`);
    await openTab(hidden, "Chat");
    const shownIn = hidden.locator("#chat [data-message-id]", { has: copy("") });
    await press(shownIn, "Pop out message");
    await press(copy(".chat-popout"), /^Undo/);
    await applyButton(copy("#chat")).click();
    await expect(copy(".chat-popout")).toContainText(`Applied to ${two}`);
    await expectValue(gm, two, hurt).toBe(after(1));
  });

  test(`S10 ${name}: a reload or a late arrival finds the same dice, ready to go on`, async ({ table }) => {
    const page = await table.join("player1");
    await game.open(page, one);
    await table.dice(page, game === DOUBLES ? [3, 3, 6, 6, 1] : game.faces);
    await submit(page);
    if (game === ACTION) await action.put(card(page), 5, "Take the knife");
    else await game.choose(table, card(page));
    await table.settle();
    const [faces, words] = [await facesOn(card(page)), await card(page).locator(".verdict").allTextContents()];
    expect(words.join()).toMatch(game.chosen);
    for (const each of [await table.reload(page), await table.join("gm")]) {
      await expect(card(each).locator(".verdict")).toHaveText(words);
      expect(await facesOn(card(each))).toEqual(faces);
    }
    if (game === ACTION) await action.put(card(page), 3, "Get cut");
    else if (game === TASK) await task.reroll(table, card(page), [6], [1]);
    else await game.choose(table, card(page));
    await expect(card(page)).toContainText({ action: "Suffered", task: "Failure", doubles: /Outcome \+?3/ }[game.id]);
  });

  test(`S11 ${name}: a correction keeps the dice, rolls only added ones, and brings removed ones back`, async ({
    table,
  }) => {
    const page = await table.join("player1");
    await game.open(page, one);
    const id = await game.roll(table, page);
    const own = game.faces.slice(0, game.pool);
    const shown = async () => (await facesOn(cardOn(page, id))).sort();
    const rival = game.faces.slice(game.pool);
    const label = "Dice to add or take away";
    await correct(table, page, id, label, "+1", [5, 2]);
    expect(await shown()).toEqual([...own, 5, ...rival].sort());
    await expect(cardOn(page, id)).toContainText(`Corrected. ${label}: 0 → 1`);
    await correct(table, page, id, label, "−1");
    expect(await shown()).toEqual([...own.slice(0, -1), ...rival].sort());
    await correct(table, page, id, label, "1", [6, 6]);
    expect(await shown()).toEqual([...own, 5, ...rival].sort());
  });

  test(`S11 ${name}: a ruling shows beside the dice's result, and dates the effect that was applied`, async ({
    table,
  }) => {
    const [gm, victim] = [await table.join("gm"), await table.join("player2")];
    const blow = await game.strike(table, gm, victim);
    await applyButton(cardOn(victim, blow)).click();
    await expect(cardOn(victim, blow)).not.toContainText("Overrule");
    await unfold(cardOn(gm, blow));
    await press(cardOn(gm, blow), "Overrule");
    await dialog(gm)
      .getByRole("textbox", { name: /^(Damage|Effect of Get cut)$/ })
      .fill(game === ACTION ? "3" : "2");
    await submit(gm);
    await expect(cardOn(victim, blow)).toContainText(/GM's ruling.*\d → \d/);
    await expect(cardOn(victim, blow)).toContainText("Out of date, still applied");
    await press(cardOn(victim, blow), /^Update to/);
    await expectValue(gm, two, game === ACTION ? "harms.0.level" : hurt).toBe(game === ACTION ? 3 : after(2));
  });

  test(`S13 S14 ${name}: one of two unlinked tokens rolls and is hit alone, whichever is selected`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await placeTwins(gm, two);
    await configure(gm, "extrasDefend", false);
    if (game === ACTION) {
      await inTokens(gm, /^(Open )?Left/);
      await press(gm.locator(".tercet.sheet"), /^Study /);
      await action.nameOutcomes(gm, "", "Get cut");
      await action.settle(await action.roll(table, gm, [1, 2]));
    } else {
      await inTokens(gm, "Target Left");
      if (game === TASK) await task.attempt(gm, one, "Roll", "Contest", "Physical");
      else await doubles.attack(gm, one, "Physique", "Left");
      await table.dice(gm, [5, 5, 4, 4, 1]);
      await submit(gm);
      if (game === TASK) {
        await task.defendWithCore(card(gm), "Left");
        await task.roll(table, gm, [3, 3, 3, 4]);
      } else await doubles.undefended(table, gm);
    }
    await inTokens(gm, "Select Right");
    await press(card(gm), /^Apply to Left/);
    await expect.poll(() => tokenValue(gm, "Left", hurt)).toBe(after(1));
    expect(await tokenValue(gm, "Right", hurt)).toBe(after(0));
    await expectValue(gm, two, hurt).toBe(after(0));
    await press(card(gm), /^Undo Left/);
    await expect.poll(() => tokenValue(gm, "Left", hurt)).toBe(after(0));

    await gm.evaluate(() => void game.scenes.current.tokens.getName("Left").delete());
    await expect(card(gm)).toContainText("Left is no longer in this world.");
  });

  test(`S15 ${name}: a card outlives its Items, its actor and its request, and says why it is dead`, async ({
    table,
  }) => {
    const [gm, victim] = [await table.join("gm"), await table.join("player2")];
    const request = await game.post(table, gm, [one, two]);
    await game.answer(gm, request, one);
    const answer = await game.roll(table, gm);
    const blow = await game.strike(table, gm, victim);
    const faces = await facesOn(cardOn(victim, answer));
    await gm.evaluate(
      async (names) => {
        const [first, second] = names.map((name) => game.actors.getName(name));
        await first.deleteEmbeddedDocuments("Item", [...first.items.keys()]);
        await second.delete();
      },
      [one, two],
    );
    await expect(cardOn(victim, request)).toContainText(`${two} is no longer in this world.`);
    await expect(cardOn(victim, blow)).toContainText(`${two} is no longer in this world.`);
    await expect(applyButton(cardOn(gm, blow))).toHaveCount(0);
    await gm.evaluate((id) => void game.messages.get(id).delete(), request);
    await expect(cardOn(victim, answer)).toContainText("Its request was deleted.");
    expect(await facesOn(cardOn(victim, answer))).toEqual(faces);
  });

  test(`S17 ${name}: blind, private and self rolls, and unknown modes, show only to their readers @v13`, async ({
    table,
  }) => {
    const [gm, roller, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    const sees = async (id) =>
      Promise.all([gm, roller, other].map(async (page) => (await facesOn(cardOn(page, id))).length > 0));
    const roll = async (mode) => {
      const id = await macro(roller, game.id, { ...game.macro, actor: one, mode });
      await table.settle();
      return id;
    };
    expect(await sees(await roll("blind"))).toEqual([true, false, false]);
    await expectNothingOf(roller, game);
    expect(await sees(await roll("gm"))).toEqual([true, true, false]);
    expect(await sees(await roll("self"))).toEqual([false, true, false]);
    await roller.evaluate(() => {
      const get = game.settings.get.bind(game.settings);
      game.settings.get = (scope, key) => (scope === "core" && key.endsWith("Mode") ? "backstage" : get(scope, key));
    });
    expect(await sees(await roll(undefined))).toEqual([true, true, false]);
    await expectNothingOf(other, game);
    expect(await other.locator("body").innerHTML()).not.toContain("Listen");
  });

  test(`S17 ${name}: the answer to a blind request is the GM's alone, through every linked card`, async ({ table }) => {
    const [gm, roller, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    const request = await game.post(table, gm, [], (form) => form.getByLabel("Answers are").selectOption("blind"));
    await game.answer(roller, request, one);
    const answer = await game.roll(table, roller);
    await game.choose(table, cardOn(gm, answer));
    await expect(cardOn(gm, request)).toContainText(game.chosen);
    await table.settle();
    for (const page of [roller, other]) {
      await expect(cardOn(page, request)).toContainText("Rolled in private.");
      await expect(cardOn(page, request).locator(".answered")).not.toContainText(game.chosen);
      await expectNothingOf(page, game);
    }
  });

  test(`S17 ${name}: a hidden character rolls in private, and has no name in public`, async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await gm.evaluate(
      async (name) =>
        void (await Actor.create({
          ...game.actors.getName(name).toObject(),
          name: "Lurker",
          ownership: { default: 0 },
        })),
      one,
    );
    await placeTwins(gm, "Lurker", { hidden: true, actorLink: true, name: "Lurker" });
    await macro(gm, game.id, { ...game.macro, actor: "Lurker" });
    await table.settle();
    await expectNothingOf(player, game);
    await macro(gm, game.id, { ...game.macro, actor: "Lurker", mode: "public" });
    await expect(card(player)).toContainText("Someone");
    await expect(card(gm)).toContainText("Lurker");
    await game.open(player, one);
    if (game === TASK) await task.choose(player, "Contest");
    if (game === DOUBLES) await doubles.choose(player, "Kind of roll", "Contest");
    await table.settle();
    expect(await player.locator("body").innerHTML()).not.toContain("Lurker");
  });

  test.describe(() => {
    test.use({ dice3d: true });

    test(`S18 ${name}: no result shows before the 3D dice land, and only new dice are animated`, async ({ table }) => {
      const [gm, player] = [await table.join("gm"), await table.join("player1")];
      const request = await game.post(table, gm, [one]);
      await game.answer(player, request, one);
      await table.dice(player, game.faces);
      await submit(player);
      await table.settle();
      for (const page of [gm, player]) await expectNothingOf(page, game);
      await table.landDice();
      await expect(cardOn(gm, request)).toContainText(game.first);

      const id = await newestId(table, player);
      const thrown = (await table.diceShown(gm)).length;
      await unfold(cardOn(player, id));
      await press(cardOn(player, id), "Correct");
      await dialog(player).getByLabel("Dice to add or take away", { exact: true }).fill("1");
      await table.dice(player, [5]);
      await player.keyboard.press("Enter");
      await expect.poll(async () => (await table.diceShown(gm)).slice(thrown).map(({ faces }) => faces)).toEqual([[5]]);
      await expect(cardOn(gm, id)).not.toContainText("Corrected");
      await table.landDice();
      await expect(cardOn(gm, id)).toContainText("Corrected");
    });

    test(`S17 ${name}: 3D dice of a blind roll, first or added, reach the GM alone`, async ({ table }) => {
      const [gm, roller, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
      const id = await macro(roller, game.id, { ...game.macro, actor: one, mode: "blind" });
      await table.landDice();
      await unfold(cardOn(gm, id));
      await press(cardOn(gm, id), "Correct");
      await dialog(gm).getByLabel("Dice to add or take away", { exact: true }).fill("1");
      const thrown = (await table.diceShown(gm)).length;
      await gm.keyboard.press("Enter");
      await expect.poll(async () => (await table.diceShown(gm)).length).toBeGreaterThan(thrown);
      for (const page of [roller, other]) expect(await table.diceShown(page)).toEqual([]);
    });
  });
}

for (const game of [TASK, DOUBLES]) {
  const [hurt] = game.hurt;

  test(`S11 ${game.name}: the difficulty changes after the roll, and the dice stay`, async ({ table }) => {
    const page = await table.join("player1");
    await game.open(page, game.one);
    const id = await game.roll(table, page);
    await correct(table, page, id, game === TASK ? "Difficulty Dice" : "Difficulty", game === TASK ? "1" : "4");
    await expect(cardOn(page, id).locator(".verdict")).toContainText(game === TASK ? "Success" : "Failure");
    expect((await facesOn(cardOn(page, id))).sort()).toEqual(game.faces.slice(0, 5).sort());
  });

  test(`S12 ${game.name}: undoing 5 damage to a character with 2 left gives back 2, and keeps a hand edit @v13`, async ({
    table,
  }) => {
    const [gm, victim] = [await table.join("gm"), await table.join("player2")];
    const blow = await game.strike(table, gm, victim);
    await arrange(victim, game.two, { [`system.${hurt}`]: 2 });
    await unfold(cardOn(gm, blow));
    await press(cardOn(gm, blow), "Overrule");
    await dialog(gm).getByLabel("Damage", { exact: true }).fill("5");
    await submit(gm);
    await expect(cardOn(victim, blow)).toContainText(/5 damage: it takes 5 Core Dice|5 damage to Health/);
    await applyButton(cardOn(victim, blow)).click();
    await expectValue(gm, game.two, hurt).toBe(0);
    await press(await openSheet(victim, game.two), /^One more: (Core Dice left|Health)/);
    await expectValue(gm, game.two, hurt).toBe(1);
    await press(cardOn(victim, blow), /^Undo/);
    await expectValue(gm, game.two, hurt).toBe(3);
  });

  test(`S17 ${game.name}: a hidden difficulty hides the odds and the result, until it is revealed`, async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const request = await game.post(table, gm, [game.one], (form) => form.getByLabel("Hide the difficulty").check());
    await game.answer(player, request, game.one);
    await expect(dialog(player)).not.toContainText(/%|Hard|Difficulty 2/);
    const answer = await game.roll(table, player);
    expect((await facesOn(cardOn(player, answer))).length).toBe(game.pool);
    expect(await player.evaluate((id) => game.messages.get(id).rolls.length, answer)).toBe(1);
    await unfold(cardOn(player, answer));
    await press(cardOn(player, answer), "Correct");
    await expect(button(dialog(player), "Save")).toBeVisible();
    expect(await player.locator("body").innerHTML()).not.toMatch(
      /Success|Failure|Difference|Outcome \+?\d|Hard|Difficulty (2|Dice)/,
    );
    await expect(cardOn(gm, answer)).toContainText(game.first);
    await unfold(cardOn(gm, request));
    await press(cardOn(gm, request), "Reveal the difficulty");
    await expect(cardOn(player, answer)).toContainText(game.first);
  });

  test(`S17 ${game.name}: a private answer to a public challenge gives nothing away on the challenge`, async ({
    table,
  }) => {
    const [gm, first] = [await table.join("gm"), await table.join("player1")];
    await game.open(first, game.one);
    if (game === TASK) await task.choose(first, "Contest", game.two);
    else await doubles.aimAt(first, "Contest", game.two);
    const challenge = await game.roll(table, first);
    await game.answer(gm, challenge, game.two);
    await showTo(gm, "blind");
    await game.roll(table, gm);
    await expect(cardOn(first, challenge)).toContainText("Rolled in private.");
    expect((await facesOn(first.locator("#chat"))).length).toBe(game.pool);
    expect(await first.locator("body").innerHTML()).not.toMatch(
      /Success|Failure|Stalemate|Wins|Loses|A tie|Difference| (tie|beats)\b/,
    );
    await expect(cardOn(gm, challenge)).toContainText(`${game.one} and ${game.two} tie`);
  });
}

test("S12 Action: undoing 3 Stress that had 2 free boxes gives back 2, and keeps a hand edit @v13", async ({
  table,
}) => {
  const page = await table.join("player1");
  const sheet = await action.attempt(page, action.WREN, "Grasp", "Lift the key");
  await action.roll(table, page, [1]);
  await press(sheet, "Stress 4");
  await table.dice(page, [1, 1, 1, 1]);
  await press(card(page), "Best dice in order", /^Push: Resist/);
  await expectValue(page, action.WREN, "stress.value").toBe(6);
  await press(sheet, "Stress 5");
  await press(card(page), /^Undo.*3 Stress/);
  await expectValue(page, action.WREN, "stress.value").toBe(3);
});
