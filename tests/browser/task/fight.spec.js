import {
  arrange,
  button,
  closeWindow,
  countClicks,
  expectValue,
  openSheet,
  press,
  sameCard,
  showTo,
  submit,
  toolbar,
  unfold,
} from "../support/play.js";
import { expect, test } from "../support/table.js";
import {
  attempt,
  beginFight,
  BRAM,
  challenge,
  defend,
  exchanges,
  JUNO,
  pick,
  preview,
  reroll,
  roll,
  sentence,
  strike,
  totals,
  type,
} from "./steps.js";

/** The Foundry statuses of a hero, or of a token's extra. */
const expectStatuses = (page, name) =>
  expect.poll(() =>
    page.evaluate(
      (name) => [...(game.actors.getName(name) ?? game.scenes.current.tokens.getName(name).actor).statuses],
      name,
    ),
  );

const pool = (page) => preview(page).locator(".pool .count");

test("T17 a weapon opens its attack as last made, less what cost something or was for once", async ({ table }) => {
  const juno = await table.join("player1");
  const sheet = await attempt(juno, JUNO, "Big spanner", BRAM);
  await expect(pool(juno)).toHaveText("7 dice");
  await pick(juno, "Athletics", "Her little brother");
  await type(juno, "Plot Points", 1);
  await type(juno, "Other points", 5);
  await expect(await roll(table, juno, [1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2])).toContainText("Big spanner");

  await press(sheet, /^Lockpicking \+/);
  await expect(pool(juno)).toHaveText("4 dice +3");
  await juno.keyboard.press("Escape");
  await table.dice(juno, [1, 2, 3, 1, 2, 3, 1]);
  await button(sheet, "Attack").click({ modifiers: ["Shift"] });
  await expect(sentence(exchanges(juno))).toHaveText([`${JUNO} attacks ${BRAM}`, `${JUNO} attacks ${BRAM}`]);
  await expect(totals(exchanges(juno).last())).toHaveText(["14"]);
  await expectValue(juno, JUNO, "plot.value").toBe(23);
});

test("T25 two small blows take the last Core Die and knock out, and healing lifts it", async ({ table }) => {
  const gm = await table.join("gm");
  await arrange(gm, JUNO, { "system.core.value": 2 });
  const blows = [];
  for (const faces of [
    [2, 2, 2, 2],
    [2, 2, 2, 3],
  ]) {
    const blow = await challenge(table, gm, BRAM, JUNO, faces, "Physical");
    await defend(table, blow, JUNO, [1, 2, 1, 2]);
    blows.push(blow);
  }
  for (const blow of blows) await press(blow, /^Apply/);
  await expect(sentence(blows[1])).toHaveText(`${BRAM} hits ${JUNO}: 1 damage, Core Dice 1 → 0, knocked out`);
  await expectStatuses(gm, JUNO).toEqual(["unconscious"]);
  await arrange(gm, JUNO, { "system.core.value": 1 });
  await expectStatuses(gm, JUNO).toEqual([]);
  await arrange(gm, JUNO, { "system.core.value": 0 });
  await expectStatuses(gm, JUNO).toEqual(["unconscious"]);
  await press(await openSheet(gm, JUNO), "Back on their feet");
  await expectStatuses(gm, JUNO).toEqual([]);
  await expectValue(gm, JUNO, "core.value").toBe(1);
});

test("S30 one who is down takes the hit, and undoing it and healing them brings them back", async ({ table }) => {
  const gm = await table.join("gm");
  const knockout = await challenge(table, gm, BRAM, JUNO, [5, 5, 5, 6], "Physical");
  await defend(table, knockout, JUNO, [1, 2, 1, 2, 1, 2]);
  await press(knockout, `Apply to ${JUNO}: −3 Core Dice, knocked out`);
  const mortal = await challenge(table, gm, BRAM, JUNO, [1, 2, 1, 2], "Physical");
  await expect(button(mortal, /^Choose how/)).toHaveCount(0);
  await press(mortal, `Take the hit as ${JUNO}`, /^Apply/);
  await expect(totals(mortal)).toHaveText(["6", "0"]);
  await expectStatuses(gm, JUNO).toEqual(["dying"]);
  const sheet = await openSheet(gm, JUNO);
  await press(sheet, "Confirm the death");
  await expectStatuses(gm, JUNO).toEqual(["dead"]);
  await closeWindow(sheet);
  await press(mortal, /^Undo/);
  await expectStatuses(gm, JUNO).toEqual(["unconscious"]);
  await arrange(gm, JUNO, { "system.core.value": 4 });
  await expectStatuses(gm, JUNO).toEqual([]);
  await expect(knockout).toContainText("Applied to");
});

test("T15 a total of 0 waits for no answer and has no turn, and a private one has no rank", async ({ table }) => {
  const gm = await table.join("gm");
  await beginFight(table, gm, ["Thug 1"]);
  const rankOf = (name) => gm.evaluate((name) => game.combat.combatants.getName(name).trackerEntry.resolveRank, name);
  await attempt(gm, JUNO, "Big spanner", "Thug 1");
  await type(gm, "Other points", -13);
  const swing = await roll(table, gm, [1, 2, 3, 1, 2, 3, 1]);
  await expect(sentence(swing)).toHaveText(`${JUNO} misses Thug 1: a total of 0 or less does not act`);
  await expect(swing.locator(".roster li")).toHaveCount(0);
  expect(await rankOf(JUNO)).toBeNull();

  await reroll(table, swing, [1], [6, 1, 1, 2]);
  await expect(sentence(swing)).toHaveText(`${JUNO} hits Thug 1: 1 damage, Core Dice 3 → 2`);
  expect(await rankOf(JUNO)).toBe(5);

  await attempt(gm, BRAM, "Roll", "Easy");
  await showTo(gm, "gm");
  await roll(table, gm, [5, 5, 5, 4, 1]);
  expect(await rankOf(BRAM)).toBe(0);
});

test("S29 T8 T16 a whole fight, from three seats", async ({ table }) => {
  const [gm, juno, bram] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await beginFight(table, gm, ["Thug 1", "Thug 2"]);
  const [junoSheet, bramSheet] = [await openSheet(juno, JUNO), await openSheet(bram, BRAM)];
  await press(toolbar(gm), "Foes");
  const foes = gm.locator("#tercet-foes");
  const attackOn = (page, name) => sameCard(page, exchanges(page).filter({ has: button(page, `Defend as ${name}`) }));

  await test.step("the first round hurts both sides", async () => {
    await table.dice(gm, [3, 3, 4]);
    const swing = await strike(table, junoSheet, "Big spanner", "Thug 1", [1, 2, 3, 1, 2, 3, 2]);
    await expect(sentence(swing)).toHaveText(`${JUNO} hits Thug 1: 1 damage`);
    await expect(sentence(await sameCard(gm, swing))).toHaveText(`${JUNO} hits Thug 1: 1 damage, Core Dice 3 → 2`);
    await table.dice(gm, [6, 6, 5]);
    const jab = await strike(table, bramSheet, "Boathook", "Thug 2", [1, 2, 3, 1, 2, 3, 2]);
    await expect(sentence(jab)).toHaveText(`Thug 2 dodges ${BRAM}`);

    await table.dice(gm, [5, 5, 4, 5, 5, 4, 4]);
    await press(foes, "Attack with all ticked (2)");
    await expect(exchanges(gm)).toHaveCount(4);
    const [onJuno, onBram] = [await attackOn(juno, JUNO), await attackOn(bram, BRAM)];
    await defend(table, onJuno, JUNO, [1, 2, 1, 2, 3, 3]);
    await press(onJuno, "Put it on Stats");
    await type(juno, "Strength", 1);
    await submit(juno);
    await press(onJuno, `Apply to ${JUNO}: −1 Strength`);
    await defend(table, onBram, BRAM, [1, 1, 2, 2, 2, 2]);
    await reroll(table, onBram, [1, 1], [6, 6]);
    await expect(sentence(onBram)).toHaveText(new RegExp(`^${BRAM} fends off Thug \\d$`));
    await unfold(onBram.locator("tercet-card"));
    await press(onBram, "Narrate");
    await type(bram, "What happens", "Sorry about that.");
    await submit(bram);
    await expect((await sameCard(juno, onBram)).getByText("Sorry about that.")).toBeVisible();
    await press(foes, "Next round");
    await expect(foes).toContainText("Round 2");
  });

  await test.step("the second round ends it, in two clicks a hero", async () => {
    const clicks = await countClicks(juno);
    await table.dice(gm, [3, 4]);
    const swing = await strike(table, junoSheet, "Big spanner", "", [1, 2, 3, 1, 2, 3, 2]);
    expect(await clicks()).toBe(2);
    await expect(sentence(swing)).toHaveText(`${JUNO} hits Thug 1: 3 damage, a mortal wound`);
    await table.dice(gm, [3, 3, 4]);
    const jab = await strike(table, bramSheet, "Boathook", "", [1, 2, 3, 1, 2, 3, 2]);
    await expect(sentence(jab)).toHaveText(`${BRAM} hits Thug 2: 2 damage, knocked out`);
    await expectStatuses(juno, "Thug 1").toEqual(["dying"]);
    await expectStatuses(juno, "Thug 2").toEqual(["unconscious"]);
    await expect(button(foes, "Attack with all ticked (0)")).toBeDisabled();
    await expect(exchanges(bram)).toHaveCount(6);
  });

  await test.step("first aid wakes the one who was knocked out, and not the one who is dying", async () => {
    await gm.evaluate(async () => {
      for (const name of ["Thug 1", "Thug 2"]) {
        await game.scenes.current.tokens.getName(name).actor.update({ "system.core.value": 2 });
      }
    });
    await expectStatuses(juno, "Thug 2").toEqual([]);
    await expectStatuses(juno, "Thug 1").toEqual(["dying"]);
  });
});
