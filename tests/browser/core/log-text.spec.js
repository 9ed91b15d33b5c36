// A card's `content`, which Export Chat Log and chat bridges read.
import fs from "node:fs";
import { DOUBLES, GAMES, TASK } from "../scenarios/games.js";
import { cardOn, macro, press } from "../support/play.js";
import { expect, test } from "../support/table.js";

const textOf = (page, id) => page.evaluate((id) => game.messages.get(id).content, id);

test("a card's text tells its dice and its result, and follows a choice in the same write @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const dice = { action: "3, 1, 5", task: /2\D+2\D+1\D+3/, doubles: "3, 3, 6, 1, 2" };
  for (const game of GAMES) {
    await game.open(gm, game.one);
    const id = await game.roll(table, gm);
    expect(await textOf(gm, id)).toMatch(dice[game.id]);
    expect(await textOf(gm, id)).not.toMatch(game.chosen);
    const before = table.writes.length;
    await game.choose(table, cardOn(gm, id));
    await table.settle();
    expect(await textOf(gm, id)).toMatch(game.chosen);
    const writes = table.writes.slice(before).filter(({ type }) => type === "ChatMessage");
    expect(writes.filter(({ data: [changes] }) => !changes.system)).toEqual([]);
  }
  const [download] = await Promise.all([gm.waitForEvent("download"), press(gm, "Export Chat Log")]);
  const exported = fs.readFileSync(await download.path(), "utf8");
  for (const { chosen } of GAMES) expect(exported).toMatch(chosen);
});

test("S17 a card's text holds no hidden difficulty, result or name, even when the GM writes it", async ({ table }) => {
  const gm = await table.join("gm");
  for (const game of [TASK, DOUBLES]) {
    const request = await game.post(table, gm, [game.one], (form) => form.getByLabel(/^Hide/).check());
    await game.answer(gm, request, game.one);
    const answer = await game.roll(table, gm);
    const told = (await textOf(gm, request)) + (await textOf(gm, answer));
    expect(told).toContain("The result is hidden");
    expect(told).not.toMatch(/Hard|Difficulty \d|Success|Failure|4\D+4\D+4/);
  }

  const lurker = await gm.evaluate(async () => {
    const { id, uuid } = await Actor.create({ name: "Lurker", type: "doublesCharacter" });
    await Scene.create({
      name: "Quay",
      active: true,
      tokens: [{ name: "Lurker", actorId: id, actorLink: true, hidden: true }],
    });
    return { uuid, name: "Lurker", hidden: true };
  });
  const id = await macro(gm, "doubles", { pool: 4, difficulty: 2, mode: "gm" });
  const change = (changes) => gm.evaluate(([id, changes]) => game.messages.get(id).update(changes), [id, changes]);
  await change({ "system.aim": "contest", "system.asks": { targets: [lurker], mode: "public", closed: null } });
  expect(await textOf(gm, id)).toContain("Against Lurker");
  await change({ whisper: [] });
  expect(await textOf(gm, id)).not.toContain("Lurker");
});
