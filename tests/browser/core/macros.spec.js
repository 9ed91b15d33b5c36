import { GAMES } from "../scenarios/games.js";
import { card, dialog, macro, press, submit, toolbar } from "../support/play.js";
import { expect, test } from "../support/table.js";

const OUTCOMES = [{ name: "Listen", kind: "benefit" }];

/** Options that are refused, with what the message must say. */
const REFUSED = {
  action: [
    [{ dots: -1 }, /dots.*below the limit of 0/],
    [{ dots: 200, bonus: 1 }, /200/],
    [{ outcomes: [] }, /outcomes must be a list/],
    [{ outcomes: Array(13).fill(OUTCOMES[0]) }, /limit of 12/],
    [{ outcomes: [{ name: "Listen", kind: "boon" }] }, /outcomes\[0].kind must be one of/],
  ],
  task: [
    [{ dice: 201 }, /dice.*limit of 200/],
    [{ points: 10000 }, /points.*limit of 9999/],
    [{ difficulty: "hard" }, /difficulty.*not a number/],
  ],
  doubles: [
    [{ pool: 2.5 }, /pool.*not a whole number/],
    [{ difficulty: 6 }, /difficulty.*limit of 5/],
  ],
  all: [
    [{ label: "x".repeat(201) }, /label.*limit of 200/],
    [{ faces: [7] }, /faces.*not a face/],
    [{ faces: [1] }, /takes \d faces, but got 1/],
    [{ mode: "secret" }, /mode must be one of/],
  ],
};

for (const { id, name, one, two, macro: usual } of GAMES) {
  test(`${name}: a macro rolls between its two hooks, and the first can cancel it`, async ({ table }) => {
    const page = await table.join("player1");
    await page.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("tercet.preRoll", ({ ruleSet, actor, facts }) => {
        globalThis.heard.push(`before ${ruleSet} ${actor?.name} ${game.messages.size}`);
        facts.label = "Blessed";
        return actor !== undefined;
      });
      Hooks.on("tercet.roll", ({ rolls }) => globalThis.heard.push(`after ${rolls[0].constructor.name}`));
    });
    expect(await macro(page, id, usual)).toBeUndefined();
    const message = await macro(page, id, { ...usual, actor: one });
    await expect(card(page)).toHaveAttribute("data-card", message);
    await expect(card(page).locator(".title")).toHaveText("Blessed");
    expect(await page.evaluate(() => globalThis.heard)).toEqual([
      `before ${id} undefined 0`,
      `before ${id} ${one} 0`,
      `after ${name}Roll`,
    ]);
  });

  test(`${name}: a macro's bad input is named, and nothing is rolled`, async ({ table }) => {
    const page = await table.join("player1");
    const stranger = GAMES.find((game) => game.id !== id).one;
    const actors = [
      [{ actor: two }, /do not own/],
      [{ actor: stranger }, new RegExp(`actor must be a character of the ${name} rules`)],
    ];
    for (const [options, cause] of [...REFUSED[id], ...REFUSED.all, ...actors]) {
      await expect(macro(page, id, { ...usual, ...options })).rejects.toThrow(cause);
      await expect(page.locator("#notifications")).toContainText(cause);
      await page.evaluate(() => ui.notifications.clear());
    }
    expect(table.writes).toEqual([]);
  });
}

test("the quick roller follows each mode under the chat log @v13", async ({ table }) => {
  const page = await table.join("player1");
  const audiences = [];
  for (const mode of [/^Public/, /^Private/, /^Blind/, /^Self/]) {
    const picker = page.locator("#chat").getByLabel("Roll mode");
    await picker.selectOption({ label: await picker.locator("option", { hasText: mode }).first().textContent() });
    await press(toolbar(page), "Roll Doubles");
    await submit(page);
    await expect(dialog(page)).toHaveCount(0);
    const { whisper, blind } = table.writes.at(-1).data[0];
    audiences.push([await page.evaluate((ids) => ids.map((id) => game.users.get(id).name).join(), whisper), blind]);
  }
  expect(audiences).toEqual([
    ["", false],
    ["Gamemaster", false],
    ["Gamemaster", true],
    ["Player 1", false],
  ]);
});
