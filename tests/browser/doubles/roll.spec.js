import { card, configure, dialog, macro, newest, press, submit, unfold, warning } from "../support/play.js";
import { expect, test } from "../support/table.js";
import {
  answer,
  attack,
  attempt,
  field,
  ILSE,
  roll,
  sentence,
  TOBIN,
  undefended,
  verdict,
  writeRequest,
} from "./steps.js";

/** Rolls a formula by itself with these dice, posts it, and gives how it reads. */
async function rollAlone(table, page, formula, faces) {
  await table.dice(page, faces);
  return page.evaluate(async (formula) => {
    const { rolls } = await new game.system.api.dice.DoublesRoll(formula).toMessage();
    const { total, pair, nudges, shortfall } = rolls[0];
    return { total, pair, nudges, shortfall };
  }, formula);
}

const loneRoll = (page) => page.locator("#chat .lone-roll").last();

/** What a macro on this page reads from a card. */
async function readOn(page, onCard) {
  const id = await onCard.getAttribute("data-card");
  return page.evaluate((id) => {
    const { result, summary } = game.messages.get(id).system;
    return { result, summary };
  }, id);
}

test("alone, 4 4 6 1 2 total 4 with one nudge, and everyone can read it @v13", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  expect(await rollAlone(table, page, "5d6", [4, 4, 6, 1, 2])).toEqual({ total: 4, pair: 4, nudges: 1, shortfall: 0 });
  await expect(loneRoll(gm)).toContainText("Pair of 4s, 1 nudge");
  await expect(loneRoll(gm).locator(".die")).toHaveCount(5);

  expect(await rollAlone(table, page, "3d6", [6, 6, 5])).toEqual({ total: 0, pair: 0, nudges: 2, shortfall: 0 });
  await expect(loneRoll(gm)).toContainText("No pair, 2 nudges");
});

test("D5 alone, a formula of one die or of twelve keeps to the limits of a pool", async ({ table }) => {
  const gm = await table.join("gm");
  expect(await rollAlone(table, gm, "1d6", [3, 3])).toEqual({ total: 3, pair: 3, nudges: 0, shortfall: 1 });
  await expect(loneRoll(gm)).toContainText("A pool of 1 rolls 2, with a shortfall of 1.");

  const twelve = [1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 5, 5];
  expect(await rollAlone(table, gm, "12d6", twelve)).toEqual({ total: 2, pair: 2, nudges: 3, shortfall: 0 });
  await expect(loneRoll(gm).locator(".die")).toHaveCount(10);

  await configure(gm, "beyondLimits", false);
  expect(await rollAlone(table, gm, "12d6", twelve)).toMatchObject({ total: 2, nudges: 1 });
});

test("a built roll keeps its free nudges through toJSON, and one of format 1 still reads", async ({ table }) => {
  const page = await table.join("player1");
  await table.dice(page, [1, 1, 1, 1, 2, 2, 3, 4, 5, 5]);
  const read = await page.evaluate(async () => {
    const { DoublesRoll } = game.system.api.dice;
    const built = await DoublesRoll.build({ score: 10, helping: 1, tool: "helps" }).evaluate();
    const data = () => JSON.parse(JSON.stringify(built));
    const rolls = [built, Roll.fromData(data()), Roll.fromData({ ...data(), options: { series: "pool" }, total: 25 })];
    return rolls.map(({ formula, total, nudges }) => [formula, total, nudges]);
  });
  expect(read).toEqual([
    ["10d6", 5, 2],
    ["10d6", 5, 2],
    ["10d6", 5, 0],
  ]);
});

test("a card's Roll agrees with it, and fromMessage takes in the die of a correction", async ({ table }) => {
  const page = await table.join("player1");
  await table.dice(page, [2, 2, 5, 6]);
  const id = await macro(page, "doubles", { actor: ILSE, pool: 4, difficulty: 3 });
  const rolls = () =>
    page.evaluate((id) => {
      const message = game.messages.get(id);
      const { faces, total } = game.system.api.dice.DoublesRoll.fromMessage(message);
      return { first: message.rolls.map(({ total }) => total), faces, total };
    }, id);
  const leap = await newest(table, page);
  expect(await rolls()).toEqual({ first: [2], faces: [2, 2, 5, 6], total: 2 });
  expect((await readOn(page, leap)).result).toMatchObject({ verdict: "failure", outcome: -1 });

  await unfold(leap);
  await press(leap, /^Correct/);
  await field(page, "Dice to add or take away").fill("1");
  await table.dice(page, [5]);
  await submit(page);
  await expect(verdict(leap)).toHaveText("Success Outcome +2");
  expect(await rolls()).toEqual({ first: [2], faces: [2, 2, 5, 6, 5], total: 5 });
});

test("under a hidden Difficulty, a player's macro reads the dice and not how they fared", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await writeRequest(gm, [ILSE], "Cross the roof", 3);
  await dialog(gm).locator("[name=hidden]").check();
  await submit(gm);
  const request = await newest(table, page);
  await answer(page, ILSE);
  const crossing = await roll(table, page, [4, 4, 6, 1, 2]);

  const dice = { aim: "difficulty", faces: [4, 4, 6, 1, 2], pair: 4, nudges: 1, nudgesLeft: 1, shortfall: 0 };
  expect(await readOn(gm, crossing)).toEqual({
    result: { ...dice, difficulty: 3, verdict: "success", outcome: 1, damage: null },
    summary: "Success · Outcome +1 · Pair of 4s, 1 nudge",
  });
  const { result, summary } = await readOn(page, crossing);
  expect(result).toEqual({ ...dice, difficulty: null, verdict: null, outcome: null, damage: null });
  expect(summary).not.toMatch(/Success|Outcome/);
  expect((await readOn(page, request)).result).toMatchObject({ difficulty: null, answers: [{ name: ILSE, result }] });
  expect((await readOn(gm, request)).result).toMatchObject({ difficulty: 3, closed: false });
});

test("an attack has no verdict until it is answered, and then both cards give its damage", async ({ table }) => {
  const [ilse, tobin] = [await table.join("player1"), await table.join("player2")];
  await attack(ilse, ILSE, "Physique", TOBIN);
  const blow = await roll(table, ilse, [3, 3, 6, 1, 2]);
  expect((await readOn(ilse, blow)).result).toMatchObject({ aim: "attack", verdict: null, damage: null });

  await press(blow, "+1 damage");
  const taken = await undefended(table, tobin);
  await expect(sentence(card(tobin, -2))).toContainText("2 damage");
  expect((await readOn(ilse, blow)).result).toMatchObject({ verdict: "hit", damage: 2, nudgesLeft: 0 });
  expect((await readOn(tobin, taken)).result).toMatchObject({
    aim: "undefended",
    faces: [],
    verdict: "hit",
    damage: 2,
  });
});

test("a pool above the limit is refused in the same words, in the dialog and in a correction", async ({ table }) => {
  const page = await table.join("player1");
  const refusal = "A pool of 205 dice is above the limit of 200.";
  await attempt(page, ILSE, "Physique");
  await unfold(dialog(page), "other traits and dice");
  await field(page, "Other dice").fill("200");
  await expect(dialog(page).getByRole("alert")).toHaveText(refusal);

  await field(page, "Other dice").fill("0");
  const leap = await roll(table, page, [4, 4, 6, 1, 2]);
  await unfold(leap);
  await press(leap, /^Correct/);
  await field(page, "Dice to add or take away").fill("200");
  await dialog(page).locator("[type=submit]").click();
  await expect(warning(page)).toContainText(refusal);
  await expect(verdict(leap)).toHaveText("Success Outcome +2");
});
