// ActionRoll, as a macro uses it.
import { cardOn, dialog, macro, press, submit, unfold } from "../support/play.js";
import { expect, test } from "../support/table.js";

test("an ActionRoll totals its best die, throws its own fill-ins, and survives being saved", async ({ table }) => {
  const player = await table.join("player1");
  await table.dice(player, [6, 2, 6, 6, 3, 5, 4]);
  const [plain, critical, short] = await player.evaluate(async () => {
    const { ActionRoll } = game.system.api.dice;
    const rolls = [new ActionRoll("2d6"), new ActionRoll("2d6"), ActionRoll.build({ dots: 0, outcomes: 2 })];
    const read = ({ total, results, crits, grades }) => ({ total, results, crits, grades });
    for (const roll of rolls) await roll.evaluate();
    return rolls.map((roll) => [read(roll), read(Roll.fromData(JSON.parse(JSON.stringify(roll))))]);
  });
  const twice = (reading) => [reading, reading];
  expect(plain).toEqual(twice({ total: 6, results: [6, 2], crits: 0, grades: ["success", "failure"] }));
  expect(critical).toEqual(twice({ total: 6, results: [6, 6], crits: 1, grades: ["success", "success"] }));
  expect(short).toEqual(twice({ total: 4, results: [3, 4], crits: 0, grades: ["failure", "partial"] }));
});

test("an ActionRoll posts something readable by itself, and nothing to an outsider @v13", async ({ table }) => {
  const [player, outsider] = [await table.join("player1"), await table.join("player2")];
  await table.dice(player, [5, 2, 6, 6]);
  await player.evaluate(async () => {
    const { ActionRoll } = game.system.api.dice;
    await new ActionRoll("2d6").toMessage();
    await new ActionRoll("2d6").toMessage({}, { rollMode: "gmroll" });
  });
  const posted = outsider.locator("#chat .message-content");
  await expect(posted).toHaveText([/Best die: Partial success/, "Rolled in private."]);
  await expect(posted.getByRole("img")).toHaveCount(2);
  await expect(player.locator("#chat .message-content").last()).toContainText("A crit!");
});

test("a roll of other dice, or of too many, is refused by name", async ({ table }) => {
  const player = await table.join("player1");
  const refusal = (formula) =>
    player.evaluate((formula) => new game.system.api.dice.ActionRoll(formula).evaluate().catch(String), formula);
  expect(await refusal("2d8")).toMatch(/RangeError: 2d8 has dice that are not six-sided/);
  expect(await refusal("201d6")).toMatch(/RangeError: A pool of 201 dice is above the limit of 200/);
});

test("a card's Roll, result and summary follow its correction and its choices", async ({ table }) => {
  const player = await table.join("player1");
  const outcomes = [{ name: "Listen", kind: "benefit" }];
  const id = await macro(player, "action", { dots: 2, outcomes, faces: [2, 4] });
  const card = cardOn(player, id);
  await unfold(card);
  await press(card, "Correct");
  await dialog(player).getByRole("textbox").fill("1");
  await table.dice(player, [6]);
  await submit(player);
  await press(card, "Best dice in order", "Confirm");
  await table.settle();

  const read = await player.evaluate((id) => {
    const message = game.messages.get(id);
    const { faces, total } = game.system.api.dice.ActionRoll.fromMessage(message);
    return {
      faces,
      total,
      first: message.rolls[0].total,
      result: message.system.result,
      summary: message.system.summary,
    };
  }, id);
  expect(read).toEqual({
    faces: [2, 4, 6],
    total: 6,
    first: 4,
    summary: "Listen: Success",
    result: {
      attempt: "rolled",
      settled: true,
      results: [2, 4, 6],
      crits: 0,
      outcomes: [{ name: "Listen", kind: "benefit", face: 6, grade: "success", effect: 2 }],
    },
  });
});
