// TaskRoll, and what a Task card tells a macro.
import { cardOn, dialog, macro, newest, press, sameCard, submit, toolbar, unfold } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { answer, attempt, BRAM, challenge, choose, JUNO, put, reroll, roll, type, writeRequest } from "./steps.js";

/** What a macro can read from a card, on the page that shows it. */
const reading = (onCard) =>
  onCard.evaluate(({ dataset }) => {
    const message = game.messages.get(dataset.card);
    const roll = game.system.api.dice.TaskRoll.fromMessage(message);
    return {
      roll: roll && { faces: roll.faces, points: roll.points, total: roll.total },
      totals: message.rolls.map(({ total }) => total),
      result: message.system.result,
      summary: message.system.summary,
    };
  });

const plain = (total, faces) => ({ total, faces, again: [], critical: null });

test("a TaskRoll adds its points, throws its own critical, and survives being saved", async ({ table }) => {
  const player = await table.join("player1");
  await table.dice(player, [2, 3, 4, 6, 6, 2, 3, 1, 1, 4, 5, 2, 5]);
  const [usual, best, worst, shortened] = await player.evaluate(async () => {
    const { TaskRoll } = game.system.api.dice;
    const rolls = [
      ...["3d6 + 2", "2d6", "2d6 - 1"].map((formula) => new TaskRoll(formula)),
      TaskRoll.build({ dice: 6, points: -1 }, { shortcut: 2 }),
    ];
    const read = ({ total, points, critical, again, pairs }) => ({ total, points, critical, again, pairs });
    for (const roll of rolls) await roll.evaluate();
    return rolls.map((roll) => [read(roll), read(Roll.fromData(JSON.parse(JSON.stringify(roll))))]);
  });
  const twice = (read) => Array(2).fill({ points: 0, critical: null, again: [], pairs: 0, ...read });
  expect(usual).toEqual(twice({ total: 11, points: 2 }));
  expect(best).toEqual(twice({ total: 17, critical: "success", again: [2, 3] }));
  expect(worst).toEqual(twice({ total: -8, points: -1, critical: "failure", again: [4, 5] }));
  expect(shortened).toEqual(twice({ total: 20, points: -1, pairs: 2 }));
});

test("a TaskRoll compares itself with a rival, by totals, criticals and the kind of tie", async ({ table }) => {
  const player = await table.join("player1");
  await table.dice(player, [3, 4, 2, 5, 6, 6, 1, 2]);
  const compared = await player.evaluate(async () => {
    const { TaskRoll } = game.system.api.dice;
    const seven = await new TaskRoll("2d6").evaluate();
    const difficulty = await TaskRoll.build({ dice: 2, kind: "difficulty" }).evaluate();
    const critical = await new TaskRoll("2d6 - 20").evaluate();
    return [seven.compare(difficulty), seven.compare(difficulty, { ties: "failure" }), critical.compare(seven)];
  });
  expect(compared).toEqual([
    { verdict: "bareSuccess", difference: 0, overturned: false },
    { verdict: "failure", difference: 0, overturned: false },
    { verdict: "success", difference: 1, overturned: true },
  ]);
});

test("a TaskRoll posts something readable by itself, and refuses too many points @v13", async ({ table }) => {
  const player = await table.join("player1");
  await table.dice(player, [6, 6, 2, 3]);
  await player.evaluate(() => new game.system.api.dice.TaskRoll("2d6 + 2").toMessage().then(() => {}));
  const posted = player.locator("#chat .message-content");
  await expect(posted.locator("p")).toHaveText([
    "Total 19",
    "+2 points",
    "Critical success! Rolled again and added: 2, 3",
  ]);
  await expect(posted.getByRole("img")).toHaveCount(2);

  const refusal = await player.evaluate(() =>
    new game.system.api.dice.TaskRoll("1d6 + 10000").evaluate().catch(String),
  );
  expect(refusal).toMatch(/Points: 10000 is above the limit of 9999/);
});

test("a roll that was stored with only its series still loads, even if it was a critical", async ({ table }) => {
  const player = await table.join("player1");
  const loaded = await player.evaluate(() =>
    ["pool", "rival", "reroll0"].map((series) => {
      const stored = game.system.api.dice.TaskRoll.fromFaces([6, 6]).toJSON();
      const { total, critical, kind } = Roll.fromData(JSON.parse(JSON.stringify({ ...stored, options: { series } })));
      return [total, critical, kind];
    }),
  );
  expect(loaded).toEqual([
    [12, "success", "character"],
    [12, "success", "difficulty"],
    [12, null, "character"],
  ]);
});

test("a card's Roll, result and summary follow its correction and its reroll", async ({ table }) => {
  const player = await table.join("player1");
  await attempt(player, JUNO, "Roll", "Hard");
  await type(player, "Other points", 2);
  const card = await roll(table, player, [1, 2, 3, 4, 5, 5, 6]);
  expect(await reading(card)).toMatchObject({ totals: [12, 16], summary: "Failure, 12 against 16" });

  await unfold(card);
  await press(card, "Correct");
  await type(player, "Dice to add or take away", 1);
  await table.dice(player, [5]);
  await submit(player);
  await reroll(table, card, [1], [6]);
  expect(await reading(card)).toEqual({
    roll: { faces: [6, 2, 3, 4, 5], points: 2, total: 22 },
    totals: [12, 16],
    summary: "Success, 22 against 16",
    result: {
      kind: "task",
      attempt: 1,
      own: plain(22, [6, 2, 3, 4, 5]),
      rival: plain(16, [5, 5, 6]),
      verdict: "success",
      difference: 6,
      time: { turns: 10, unit: "minute" },
      damage: null,
    },
  });
});

test("a fresh card's first Roll has its critical, as the card does", async ({ table }) => {
  const player = await table.join("player1");
  await table.dice(player, [6, 6, 1, 2, 3]);
  const card = cardOn(player, await macro(player, "task", { dice: 2, points: 1, difficulty: 1 }));
  expect(await reading(card)).toMatchObject({
    totals: [16, 3, 3],
    result: { own: { total: 16, faces: [6, 6], again: [1, 2], critical: "success" } },
  });
});

test("under a hidden difficulty a player reads their own dice, and nothing of how they fared", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await writeRequest(gm, [JUNO], "Saving Throw", "Hard", "Physical");
  await dialog(gm).locator("[name=hidden]").check();
  await submit(gm);
  const request = await newest(table, player);
  await answer(request, JUNO);
  const card = await roll(table, player, [1, 2, 1, 2, 6, 5, 4]);

  const own = plain(6, [1, 2, 1, 2]);
  const unknown = { rival: null, verdict: null, difference: null, time: null, damage: null };
  const mine = await reading(card);
  expect(mine.result).toEqual({ kind: "save", attempt: 1, own, ...unknown });
  expect(mine.totals).toEqual([6]);
  expect(mine.summary).not.toMatch(/Failure|15/);
  expect((await reading(request)).result).toEqual({
    kind: "save",
    difficulty: null,
    settled: null,
    closed: false,
    answers: [{ id: expect.any(String), name: JUNO, result: mine.result }],
  });

  expect((await reading(await sameCard(gm, request))).result.difficulty).toBe(3);
  expect(await reading(await sameCard(gm, card))).toMatchObject({
    summary: "Failure, 6 against 15",
    result: { rival: plain(15, [6, 5, 4]), verdict: "failure", difference: -9, damage: { dice: 2, severity: null } },
  });
});

test("a challenge reads its verdict from its answer", async ({ table }) => {
  const [juno, bram] = [await table.join("player1"), await table.join("player2")];
  const card = await challenge(table, juno, JUNO, BRAM, [3, 4, 5, 6]);
  expect((await reading(card)).result).toMatchObject({ kind: "contest", rival: null, verdict: null });
  await answer(await sameCard(bram, card), BRAM);
  await roll(table, bram, [1, 2, 3, 4]);
  expect((await reading(card)).result).toMatchObject({ rival: { total: 10 }, verdict: "success", difference: 8 });
});

test("a split roll has a result for each deed once its dice are placed", async ({ table }) => {
  const player = await table.join("player1");
  await press(toolbar(player), "Roll Task");
  await choose(player, "Easy");
  await press(dialog(player), "Add a simultaneous action");
  await choose(player, "Easy");
  const card = await roll(table, player, [6, 6, 2]);
  expect(await reading(card)).toMatchObject({
    roll: { total: 14 },
    result: { settled: false, faces: [6, 6, 2], deeds: [{ own: null }, { own: null }] },
  });

  await put(card, [2], "Action 2");
  await put(card, [6, 6], "Action 1");
  await table.dice(player, [3, 5]);
  await press(card, "Confirm");
  await table.settle();
  const { result, summary } = await reading(card);
  expect(summary).toBe("Action 1: Success, 12 against 3; Action 2: Failure, 2 against 5");
  expect(result.deeds).toMatchObject([
    { label: "Action 1", own: plain(12, [6, 6]), verdict: "success", difference: 9 },
    { label: "Action 2", own: plain(2, [2]), verdict: "failure", difference: -3 },
  ]);
});

test("a reroll of a card's Roll throws its own critical", async ({ table }) => {
  const player = await table.join("player1");
  await attempt(player, JUNO);
  await roll(table, player, [5, 2, 3, 4, 4, 2]);
  await table.dice(player, [6, 6, 6, 6, 1, 2, 3, 4]);
  const total = await player.evaluate(async () => (await game.messages.contents.at(-1).rolls[0].reroll()).total);
  expect(total).toBe(34);
});
