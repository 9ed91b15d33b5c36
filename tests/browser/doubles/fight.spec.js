import { arrange, button, closeWindow, configure, countClicks, dialog, expectValue } from "../support/play.js";
import { openSheet, pinned, press, sameCard, submit, toolbar, unfold } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { attack, beginFight, chooseDefence, defend, field, hold, ILSE, importActor, preview, roll } from "./steps.js";
import { sentence, TOBIN, trait, undefended } from "./steps.js";

const working = (page) => preview(page).locator(".working > div");

const statusesOf = (page, name) => page.evaluate((name) => [...game.actors.getName(name).statuses].sort(), name);

async function openFoes(gm) {
  await press(toolbar(gm), "Foes");
  return gm.locator("#tercet-foes");
}

test("D10 dice drawn from a Power for a defence stay in the round's pool", async ({ table }) => {
  const gm = await table.join("gm");
  const tobin = await attack(gm, TOBIN, "Physique", ILSE);
  await roll(table, gm, [2, 2, 1]);
  await closeWindow(tobin);
  await chooseDefence(gm, ILSE);
  await unfold(dialog(gm), "Powers");
  await field(gm, "Second wind (3 left)").fill("3");
  await expect(working(gm)).toContainText(["Second wind"]);
  await hold(gm, 3);
  await roll(table, gm, [3, 3, 1, 2, 4]);
  await attack(gm, ILSE, "Physique", TOBIN);
  await expect(preview(gm).locator(".count")).toHaveText("3 dice");
});

test("D14 a weapon opens its attack as it was last made, even after a debate", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await openSheet(page, ILSE);
  await press(sheet, "Attack with Rapier");
  await expect(working(page)).toHaveText([/Physique\s*5/, /Rapier\s*\+1/, /Held back\s*−2/]);
  await field(page, "Rival").selectOption({ label: TOBIN });
  await trait(page, "Fencing teacher");
  await hold(page, 3);
  await unfold(dialog(page), "Powers");
  await field(page, "Second wind (3 left)").fill("1");
  await roll(table, page, [1, 2, 3, 4, 5]);
  await attack(page, ILSE, "Charm", TOBIN);
  await roll(table, page, [1, 2, 3, 4]);

  await press(sheet, /^Rapier/);
  await expect(field(page, "Strikes")).toHaveValue("health");
  await expect(working(page)).toHaveText([/Physique/, /Fencing teacher/, /Rapier/, /Held back\s*−3/]);
  await expect(sentence(await roll(table, page, [1, 1, 2, 3]))).toHaveText(`${ILSE} attacks ${TOBIN}`);
});

test("D23 a called shot knocks a prop away, until it is picked up or undone", async ({ table }) => {
  const [ilse, tobin] = [await table.join("player1"), await table.join("player2")];
  await attack(tobin, TOBIN, "Charm", ILSE);
  await field(tobin, "Called").selectOption("Called shot");
  await field(tobin, "Prop to knock away").selectOption("Rapier");
  const shot = await roll(table, tobin, [4, 4, 6, 6, 1]);
  const taken = await undefended(table, ilse);
  await expect(sentence(shot)).toContainText("drops Rapier");
  const sheet = await openSheet(ilse, ILSE);
  const rapier = button(sheet, "Attack with Rapier");
  await press(taken, `Apply to ${ILSE}: drops Rapier`);
  await expect(rapier).toHaveCount(0);
  await press(taken, `Undo ${ILSE}: drops Rapier`);
  await expect(rapier).toBeVisible();

  await press(taken, `Apply to ${ILSE}: drops Rapier`);
  await expect(sheet).toContainText("dropped");
  await press(sheet, "Attack");
  await expect(field(ilse, "Tool")).not.toContainText("Rapier");
  // The dialog lies over it.
  await button(sheet, "Pick up Rapier").press("Enter");
  await expect(field(ilse, "Tool")).toContainText("Rapier");
});

test("D23 S30 a trip hinders the next roll, a push shows until cleared, and 0 is defeat", async ({ table }) => {
  const gm = await table.join("gm");
  for (const called of ["Trip", "Push"]) {
    const ilse = await attack(gm, ILSE, "Physique", TOBIN);
    await field(gm, "Called").selectOption(called);
    await roll(table, gm, [4, 4, 6, 6, 1]);
    await closeWindow(ilse);
    await press(await undefended(table, gm), /^Apply.*(prone|pushed)/);
  }
  await expect.poll(() => statusesOf(gm, TOBIN)).toEqual(["prone", "pushed"]);
  const sheet = await openSheet(gm, TOBIN);
  await press(sheet, "Charm 5");
  await expect(working(gm)).toHaveText([/Charm\s*5/, /Prone\s*−1/]);
  await roll(table, gm, [1, 2, 3, 4]);
  await expect.poll(() => statusesOf(gm, TOBIN)).toEqual(["pushed"]);
  await press(sheet, "Regain your footing");
  await arrange(gm, TOBIN, { "system.reputation.value": 0 });
  await expect.poll(() => statusesOf(gm, TOBIN)).toEqual(["defeated"]);
  await arrange(gm, TOBIN, { "system.reputation.value": 1 });
  await expect.poll(() => statusesOf(gm, TOBIN)).toEqual([]);
});

test("D10 D14 an advocate's brief strikes Reputation, and one with no dice to spare may still insist", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await configure(gm, "extrasDefend", false);
  await importActor(gm, "Guild advocate");
  const ilse = await attack(gm, ILSE, "Physique", "Guild advocate");
  const lunge = await roll(table, gm, [3, 3, 1, 2, 4]);
  await closeWindow(ilse);
  await expect(lunge.locator(".asked button")).toHaveText(["Take the hit as Guild advocate", "Choose how"]);
  await press(await openSheet(gm, "Guild advocate"), "Attack");
  await expect(field(gm, "Start from")).toHaveValue("charm");
  await expect(field(gm, "Strikes")).toHaveValue("reputation");
});

test("S29 S30 a whole fight, from three seats", async ({ table }) => {
  const [gm, ilse, tobin] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await beginFight(table, gm, 3);
  const [hers, his] = [await openSheet(ilse, ILSE), await openSheet(tobin, TOBIN)];
  const foes = await openFoes(gm);

  async function watchmenAttack(...throws) {
    await table.dice(gm, throws.flat());
    await press(foes, `Attack with all ticked (${throws.length})`);
    await expect(button(foes, "Attack with all ticked (0)")).toBeVisible();
    await table.settle();
    return Promise.all(throws.map((_, index) => pinned(gm, index - throws.length)));
  }

  /** Her rapier rolls four dice and holds two. The watchman defends by himself, with `parry`. */
  async function lunge(faces, parry) {
    await table.dice(gm, parry);
    await press(hers, "Attack with Rapier");
    await table.dice(ilse, faces);
    await submit(ilse);
    return ilse
      .locator("#chat tercet-card", { has: ilse.locator(".sentence", { hasText: new RegExp(`^${ILSE}`) }) })
      .last();
  }

  async function nextRound(n) {
    await press(foes, "Next round");
    await expect(foes).toContainText(`Round ${n}`);
    await table.settle();
  }

  await test.step("Ilse shares her two held dice between two attacks, and a miss waits for no one", async () => {
    await press(his, "Defend only");
    const thrust = await lunge([5, 5, 6, 6], [1, 2]);
    await press(thrust, "+1 damage", "+1 damage");
    await expect(sentence(thrust)).toHaveText(`${ILSE} hits Watchman 1: 4 damage to Health`);
    await expect(foes.locator(".foe").first()).toContainText("1/5");

    const [first, second, third] = await watchmenAttack([3, 3], [1, 2, 6], [4, 4, 6]);
    await expect(sentence(second)).toHaveText(`Watchman 2 misses ${TOBIN}`);
    await expect(second.locator(".asked")).toHaveCount(0);
    await expect(second.locator(".spent")).toContainText("+1 die to defend");
    const clicks = await countClicks(ilse);
    await defend(table, ilse, first, ILSE, [5, 5]);
    await expect(hers).toContainText("1 die held");
    await defend(table, ilse, third, ILSE, [1, 6]);
    await press(await sameCard(ilse, third), `Apply to ${ILSE}: 3 damage to Health`);
    expect(await clicks()).toBe(3);
    await expect(sentence(first)).toHaveText(`${ILSE} fends off Watchman 1`);
    await expect(sentence(third)).toHaveText(`Watchman 3 hits ${ILSE}: 3 damage, Health 9 → 6`);

    await press(third, "Take back +1 damage");
    await press(await sameCard(ilse, third), /^Update to/);
    await expectValue(gm, ILSE, "health.value").toBe(7);
    await nextRound(2);
  });

  await test.step("the first watchman falls, and Tobin keeps enough dice to act", async () => {
    const thrust = await lunge([2, 2, 1, 3], [1, 2]);
    await expect(sentence(await sameCard(gm, thrust))).toContainText("2 damage, Health 1 → 0, defeated");
    const [blow] = await watchmenAttack([2, 2, 1], [1, 2, 3]);
    await defend(table, tobin, blow, TOBIN, [4, 4]);
    await press(his, "Defend only");
    await expect(his).toContainText("2 dice held");
    await nextRound(3);
  });

  await test.step("Ilse turns to the next one standing, until none is", async () => {
    // A watchman who has just defended has one die fewer to attack with.
    const rounds = [
      {
        round: 3,
        watchman: 2,
        misses: [
          [1, 2],
          [1, 2, 3],
        ],
      },
      { round: 4, watchman: 2, misses: [[1, 2, 3]] },
      { round: 5, watchman: 3, misses: [[1, 2]] },
      { round: 6, watchman: 3, misses: [] },
    ];
    for (const { round, watchman, misses } of rounds) {
      await press(his, "Defend only");
      const thrust = await lunge([5, 5, 6, 1], [1, 2]);
      await press(thrust, "+1 damage");
      await expect(sentence(thrust)).toContainText(`hits Watchman ${watchman}: 3 damage`);
      await table.settle();
      if (!misses.length) break;
      await watchmenAttack(...misses);
      await nextRound(round + 1);
    }
    await expect(foes.locator(".foe .status")).toHaveText(["Defeated", "Defeated", "Defeated"]);
    await expect(toolbar(gm)).toContainText("Waiting for me: 0");
  });
});
