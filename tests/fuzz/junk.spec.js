// Seeded junk for the three chat commands and the three macro calls.
import fc from "fast-check";
import { GAMES } from "../browser/scenarios/games.js";
import { expect, test } from "../browser/support/table.js";

const SEED = Number(process.env.SEED ?? 216);
const RUNS = 60;

const some = fc.constantFrom;
const often = (usual, junk, weight = 7) => fc.oneof({ arbitrary: usual, weight }, junk);
const small = fc.integer({ min: 1, max: 5 });
const oddNumber = some(0, -1, 6, 200, 201, -201, 9999, 10000, 2.5, NaN, Infinity, 1e21, "３", " 2d ", "−1", "1e9", "");
const oddText = fc.oneof(
  some("<img src=x>", "[[1d6]]", "@UUID[Actor.x]", "{field}", "$&", "__proto__", "x".repeat(200), "x".repeat(201)),
  fc.string({ unit: "grapheme" }),
);
const junk = fc.oneof(oddNumber, oddText, fc.anything({ maxDepth: 1, withBigInt: true, withBoxedValues: true }));
const name = often(fc.oneof(some("Leap the gap"), oddText), junk);
const number = often(small, fc.oneof(oddNumber, junk));

const outcome = fc.record(
  { name, kind: often(some("benefit", "consequence"), junk), effect: often(some(1, 2), junk), harms: junk },
  { requiredKeys: ["name", "kind"] },
);
const outcomes = often(fc.array(often(outcome, junk), { minLength: 1, maxLength: 2 }), junk);
const OPTIONS = {
  action: [
    { dots: number, outcomes },
    { bonus: number, peril: often(some(0, 4), junk) },
  ],
  task: [{ dice: number, difficulty: number }, { points: number }],
  doubles: [{ pool: number, difficulty: number }, {}],
};

function anyOptions({ id, one }) {
  const [needed, optional] = OPTIONS[id];
  const named = some(...GAMES.flatMap(({ one, two }) => [one, two])).map((name) => ({ named: name }));
  const common = {
    label: name,
    actor: often(some({ named: one }), fc.oneof(named, junk), 2),
    faces: often(some(undefined), fc.oneof(fc.array(number), some("3 1 5", "66", "7"), junk), 3),
    mode: often(some("public", "gm", "blind", "self"), junk),
  };
  return often(fc.record({ ...needed, ...optional, ...common }, { requiredKeys: Object.keys(needed) }), junk);
}

function anyWords({ id }) {
  const pool = often(small, fc.oneof(oddNumber, some("4d+2", "4d+", "4-2-1", "3d−10000", "4＋1", "2x")), 2);
  const versus = fc.oneof(small, oddNumber).map((n) => `vs ${n}`);
  const parts = fc.array(fc.tuple(some(";+", ";-", ";!", "；−", ";"), oddText), { maxLength: 3 });
  const tail = parts.map((list) => list.flat().join(""));
  const [second, last] = id === "action" ? [often(some(""), versus), tail] : [versus, often(some(""), tail)];
  return fc
    .tuple(pool, second, oddText, last)
    .map(([pool, ...rest]) => `${pool === "" ? "Leap" : pool} ${rest.join(" ")}`);
}

/** Types a command or calls a macro. Gives what the user is told, how the call ended, and what was written. */
async function attempt(table, page, id, given) {
  const before = table.writes.length;
  const ended = await page.evaluate(
    async ([id, { words, options }]) => {
      ui.notifications.clear();
      if (words !== undefined) return void (await ui.chat.processMessage(`/${id} ${words}`));
      if (options?.actor?.named) options.actor = game.actors.getName(options.actor.named);
      return game.system.api[id].roll(options).then(
        (message) => message.documentName,
        (error) => (error instanceof RangeError ? "RangeError" : error.stack),
      );
    },
    [id, given],
  );
  await table.settle();
  const told = await page.locator("#notifications .notification").allTextContents();
  return { ended, told, writes: table.writes.slice(before) };
}

const outcomesOf = (n) => Array.from({ length: n }, () => ({ name: "Win", kind: "benefit" }));
const LONG = "x".repeat(201);

/** Input just past each limit, by the limit that the message must name. */
const PAST = {
  action: [
    [200, "201", `2 ${LONG}`, `2; +${LONG}`, { dots: 201 }, { dots: 200, bonus: 1 }],
    [200, { outcomes: [{ name: LONG, kind: "benefit" }] }],
    [9999, { bonus: -10000 }],
    [12, `2${"; +Win".repeat(13)}`, { outcomes: outcomesOf(13) }],
  ],
  task: [
    [200, "201 vs 3", "4 vs 201", `4 ${LONG}`, { dice: 201 }, { difficulty: 201 }],
    [9999, "4d+10000", "4d-10000", { points: 10000 }, { points: -10000 }],
  ],
  doubles: [[200, "201 vs 3", `4 ${LONG}`, { pool: 201 }]],
};

for (const game of GAMES) {
  const { id } = game;

  test(`${game.name}: junk in a command or a macro posts a sound card, or is refused with nothing written @long`, async ({
    table,
    generation,
  }) => {
    test.slow();
    // The GM alone can post a request, and a player alone can name an actor that is not theirs.
    const page = await table.join(generation === 13 ? "player1" : "gm");
    const sample = (arbitrary) => fc.sample(arbitrary, { seed: SEED + generation, numRuns: RUNS });
    const commands = sample(anyWords(game)).map((words) => ({ words }));
    const calls = sample(anyOptions(game)).map((options) => ({ options }));

    for (const inputs of [commands, calls]) {
      let posted = 0;
      for (const given of inputs) {
        const { ended, told, writes } = await attempt(table, page, id, given);
        const about = fc.stringify(given);
        const isCall = inputs === calls;
        if (writes.length) {
          posted++;
          expect({ ended, told }, about).toEqual({ ended: isCall ? "ChatMessage" : undefined, told: [] });
          expect(writes[0], about).toMatchObject({ action: "create", type: "ChatMessage" });
          const shown = await page.locator(`#chat [data-card="${writes[0].data[0]._id}"] > *`).evaluate((body) => ({
            notice: body.matches(".notice") ? body.textContent : "",
            injected: body.querySelectorAll("img[src=x], .inline-roll, .content-link").length,
          }));
          expect(shown, about).toEqual({ notice: expect.not.stringContaining("broken"), injected: 0 });
        } else {
          expect({ ended, told }, about).toEqual({
            ended: isCall ? "RangeError" : undefined,
            told: [expect.any(String)],
          });
          if (!isCall) expect(told[0], about).toContain(`For example: /${id} `);
        }
      }
      expect(posted, "inputs that were good enough to post").toBeGreaterThan(0);
      expect(posted, "inputs that were good enough to post").toBeLessThan(RUNS);
    }

    for (const [limit, ...inputs] of [...PAST[id], [200, { label: LONG }, { faces: Array(201).fill(1) }]]) {
      for (const input of inputs) {
        const given = typeof input === "string" ? { words: input } : { options: { ...game.macro, ...input } };
        expect(await attempt(table, page, id, given), fc.stringify(input)).toMatchObject({
          told: [expect.stringMatching(`limit of [-−]?${limit}\\b`)],
          writes: [],
        });
      }
    }
  });
}
