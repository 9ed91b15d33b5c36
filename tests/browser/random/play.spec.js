// STEPS=2500 SEED=7 npx playwright test tests/browser/random plays long games, as npm run test:all does.
// A step is one control used.
import { expect, test } from "../support/table.js";
import { checkTable } from "./checks.js";
import { RandomGame } from "./game.js";
import { checkTrackers } from "./tracker.js";
import { charactersOn, undoEverything } from "./undo.js";
import { busyWorld } from "./world.js";

const { STEPS, SEED = "1" } = process.env;
const FEWEST_STEPS = Number(STEPS ?? 200);
const STEPS_BETWEEN_CHECKS = 50;

const CARDS = ["actionRequest", "actionRoll", "taskRequest", "taskRoll", "taskSplit", "doublesRequest", "doublesRoll"];
const ROLL_CARDS = CARDS.filter((type) => type.endsWith("Roll"));
const CLICKS = [
  ...["action", "task", "doubles"].map((id) => new RegExp(`^card ${id}Roll apply$`)),
  ...["action", "task", "doubles"].map((id) => new RegExp(`^card ${id}\\w+ answer$`)),
  /^card actionRoll (place|placeBest)$/,
  /^card doublesRoll spend$/,
  /^card \w+ undo$/,
  /^card \w+ correct$/,
];

/** What a game has to reach before passing means anything. The rarest of these take a long game. */
const GOALS = STEPS
  ? { cards: [...CARDS, "actionMoment"], clicks: CLICKS }
  : { cards: ROLL_CARDS, clicks: [/^card \w+ apply$/, /^card \w+ answer$/] };

test.use({ seed: async ({ system }, use) => use(await busyWorld(system)) });
test.describe.configure({ timeout: STEPS ? 0 : 900_000 });

async function sitDown(table, generation, rough) {
  const pages = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  table.expectError(/The connection to the server was lost/);
  return new RandomGame(table, pages, { seed: `${SEED} ${generation} ${rough}`, rough, racing: !!STEPS });
}

function unreached({ table, tried, mishaps }) {
  const posted = table.writes.flatMap(({ action, data }) => (action === "create" ? data.map(({ type }) => type) : []));
  return [
    ...GOALS.cards.filter((type) => !posted.includes(type)),
    ...GOALS.clicks.filter((click) => !Object.keys(tried).some((kind) => click.test(kind))),
    ...mishaps.filter((mishap) => !tried[mishap]),
  ];
}

/** Any change to a template deals a different game, so it plays on until it has reached its goals. */
async function playOut(game) {
  const { steps, table, pages } = game;
  try {
    while (steps.length < FEWEST_STEPS || (unreached(game).length && steps.length < FEWEST_STEPS + 3000)) {
      await game.play(STEPS_BETWEEN_CHECKS);
      expect(await table.takeErrors()).toEqual([]);
      await checkTable(pages);
      await checkTrackers(pages);
    }
  } finally {
    const played = { steps: steps.length, writes: table.writes.length, tried: game.tried, last: steps.slice(-60) };
    await test.info().attach("played", { body: JSON.stringify(played), contentType: "application/json" });
  }
  expect(unreached(game)).toEqual([]);
  // A page that has just loaded holds what the server does.
  await table.reload(pages[1]);
  await checkTable(pages);
  await checkTrackers(pages);
}

test("three users click at random, then undo it all, and every character is as it began", async ({
  table,
  generation,
}) => {
  const game = await sitDown(table, generation, false);
  const [gm] = game.pages;
  const start = await charactersOn(gm);
  await playOut(game);
  expect(await charactersOn(gm)).not.toEqual(start);

  await game.sitDown(gm);
  await undoEverything(table, game.pages);
  expect(await charactersOn(gm)).toEqual(start);
  await checkTable(game.pages);
});

test("three users click at random, edit sheets and delete things, and the table holds together", async ({
  table,
  generation,
}) => {
  // One user may write to an Item or a message in the instant in which another deletes it. The server says so.
  table.expectError(/Error notification: ChatMessage "\w+" does not exist/);
  table.expectError(/Item "\w+" does not exist/);
  await playOut(await sitDown(table, generation, true));
});
