// format-1/ was saved from play on the Table, as generation 13, a document to a line. It is never edited or made again:
// every later release has to open it. recorded.json names its cards, and says what the GM saw when it was saved.
import * as action from "../browser/action/steps.js";
import * as doubles from "../browser/doubles/steps.js";
import { newestId } from "../browser/scenarios/games.js";
import { button, cardOn, dialog, expectValue, openSheet, press, unfold } from "../browser/support/play.js";
import { expect, test } from "../browser/support/table.js";
import * as task from "../browser/task/steps.js";
import { reading } from "./reading.js";
import { recordOf, savedWorld } from "./saved.js";

const [{ WREN, OSRIC }, { JUNO, BRAM }, { ILSE, TOBIN }] = [action, task, doubles];

const { ids, ...recorded } = recordOf("format-1");
const on = (page, name) => cardOn(page, ids[name]);

test.use({ seed: ({ generation }, use) => use(savedWorld("format-1", generation)) });

test("a world of format 1 opens whole @v13", async ({ table, seed }) => {
  test.slow();
  const gm = await table.join("gm");
  await table.settle();

  await test.step("every document is valid, and every type is among them", async () => {
    const loaded = await gm.evaluate(() => ({
      Actor: game.actors.map(({ type }) => type),
      Item: [game, ...game.actors].flatMap(({ items }) => items.map(({ type }) => type)),
      ChatMessage: game.messages.map(({ type }) => type),
    }));
    const saved = { ...seed, Item: [...seed.Item, ...seed.Actor.flatMap(({ items = [] }) => items)] };
    for (const [name, types] of Object.entries({ Actor: 7, Item: 15, ChatMessage: 9 })) {
      expect(loaded[name], name).toHaveLength(saved[name].length);
      expect(new Set(loaded[name]).size, `types of ${name}`).toBe(types);
    }
  });

  await test.step("counters, dice, totals and effects are as they were", async () => {
    await expect(gm.locator("#chat tercet-card > article")).toHaveCount(seed.ChatMessage.length);
    expect(await reading(gm)).toMatchObject(recorded);
    await expect(gm.locator("#chat")).not.toContainText("does not count");
    await expectValue(gm, WREN, "harms.0.name").toBe("Slashed palm");
    await expectValue(gm, TOBIN, "scores.spirit").toBe(
      seed.Actor.find(({ name }) => name === TOBIN).system.scores.spirit + 1,
    );
  });

  await test.step("so are the words, rulings, settings and the fight", async () => {
    await expect(on(gm, "applied Harm")).toContainText("The blade comes free, and bites.");
    await expect(on(gm, "token's damage")).toContainText("He folds over the rail.");
    await expect(on(gm, "corrected and overruled").locator(".amended")).toHaveText([/^Corrected/, /ruling/]);
    await expect(doubles.verdict(on(gm, "corrected and overruled"))).toContainText("Success");
    await expect(button(on(gm, "closed request"), /^Roll for/)).toHaveCount(0);
    const world = await gm.evaluate(() => ({
      settings: ["dramaEdge", "reputation", "traitPrice"].map((key) => game.settings.get("tercet", key)),
      round: game.combat.round,
      fighting: game.combat.combatants.map(({ actor }) => actor.name).sort(),
    }));
    expect(world).toEqual({ settings: [2, "wits", 2], round: 1, fighting: [ILSE, TOBIN] });
  });

  await test.step("every sheet opens", async () => {
    const blank = await gm.evaluate(async () => {
      const actors = [...game.actors, ...game.scenes.current.tokens.map(({ actor }) => actor)];
      const blank = [];
      for (const { sheet, name } of [...actors, ...[game, ...game.actors].flatMap(({ items }) => [...items])]) {
        await sheet.render({ force: true });
        if (!sheet.element.querySelector(".tercet prose-mirror")) blank.push(name);
        await sheet.close({ animate: false });
      }
      return blank;
    });
    expect(blank).toEqual([]);
  });
});

test("a world of format 1 is played on from where it stopped", async ({ table }) => {
  test.slow();
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];

  await test.step("Osric places his last die, and answers the stakes; Wren pays for her Assist", async () => {
    const map = on(two, "half-placed dice");
    await action.put(map, 4, "Be seen");
    await press(map, "Confirm");
    await expect(action.outcome(on(gm, "half-placed dice"), "Read the map")).toContainText("Success");
    await expect(button(map, "Change choices")).toBeVisible();

    await press(on(two, "half-answered stakes"), `Answer as ${OSRIC}`);
    await action.roll(table, two, [6, 5, 1]);
    await action.settle(cardOn(two, await newestId(table, two)));
    await expect(on(gm, "half-answered stakes").locator(".answered", { hasText: OSRIC })).toContainText("Success");

    await press(on(one, "unpaid Assist"), /^Pay for/);
    await expectValue(gm, WREN, "stress.value").toBe(1);
    await press(on(one, "applied Harm"), /^Undo Wren/);
    await expectValue(gm, WREN, "harms.length").toBe(0);
  });

  await test.step("Juno splits the rest of her dice, and answers the open request", async () => {
    const split = on(one, "half-split roll");
    await task.put(split, [1, 4, 3], "Action 2");
    await table.dice(one, [2, 5, 4]);
    await press(split, "Confirm");
    await expect(task.verdict(on(gm, "half-split roll"))).toHaveText(["Success", "Failure"]);

    await task.answer(on(one, "open request"), JUNO);
    await task.roll(table, one, [2, 3, 4, 5, 3]);
    await expect(on(gm, "open request")).toContainText(`${JUNO} Success, 14 against 3`);
  });

  await test.step("what was hidden stays so, until the GM reveals it", async () => {
    await expect(on(two, "blind").locator("[data-face]")).toHaveCount(0);
    await expect(task.totals(on(two, "veiled answer"))).toHaveText(["16"]);
    await unfold(on(gm, "hidden difficulty"));
    await press(on(gm, "hidden difficulty"), "Reveal the difficulty");
    await expect(task.totals(on(two, "veiled answer"))).toHaveText(["16", "9"]);
  });

  await test.step("the GM heals the one token that was hit", async () => {
    await press(on(gm, "token's damage"), /^Undo Left/);
    await table.settle();
    expect((await reading(gm)).counters["Left guard"]).toEqual(recorded.counters["Right guard"]);
    expect(recorded.counters["Left guard"]).not.toEqual(recorded.counters["Right guard"]);
  });

  await test.step("Ilse spends her nudges and defends; Tobin brings his damage up to date", async () => {
    for (const outcome of [2, 3]) {
      await press(on(one, "unspent nudges"), "+1 Outcome");
      await expect(doubles.verdict(on(gm, "unspent nudges"))).toHaveText(`Success Outcome +${outcome}`);
    }
    await press(on(two, "out-of-date damage"), /^Update to/);
    await expectValue(gm, TOBIN, "health.value").toBe(4);

    await press(on(one, "unanswered attack"), /^Take the hit/, /^Apply to/);
    await expectValue(gm, ILSE, "reputation.value").toBe(7);
  });

  await test.step("purchases are refunded, and the hotbar still rolls", async () => {
    const hers = await openSheet(one, ILSE);
    await expect(button(hers, "Friend of the court")).toBeVisible();
    await press(hers, "Advancement", /^Refund/, "Play");
    await expectValue(gm, ILSE, "advancements.value").toBe(3);
    await expect(button(hers, "Friend of the court")).toHaveCount(0);
    const sheet = await openSheet(two, BRAM);
    await press(sheet, "Advancement", /^Refund/);
    await expectValue(gm, BRAM, "plot.value").toBe(24);

    await one.locator('#hotbar [data-slot="1"]').click();
    await expect(dialog(one).getByLabel("Action", { exact: true })).toHaveValue("sneak");
  });
});
