// A click on a card in a long campaign, against the same click in a short one.
import { interleave, median, worstRatio } from "./figures.js";
import { buttonOn } from "./scene.js";
import { LARGE, SMALL } from "./worlds.js";

/** @type {import("./bench.js").Budget} */
export async function click(bench) {
  const { cards } = await bench.scene();
  /** @param {number} messages */
  async function open(messages) {
    const world = await bench.campaign(messages);
    const seat = await bench.join(await bench.serve(world));
    // In play, every evening would have ended so. One rest folds what all of those would have.
    await seat.call("endEvening");
    return { receipts: await seat.call("mostReceipts"), seat };
  }
  const [small, large] = [await open(SMALL), await open(LARGE)];
  const clicks = [
    { name: "Action, change and confirm", id: cards.search, there: "changeChoices", back: "confirm" },
    { name: "Task, reopen and close", id: cards.fall, there: "reopenRequest", back: "closeRequest" },
    { name: "Doubles, take back and spend", id: cards.haggle, there: "takeBack", back: "spend" },
    { name: "Action, undo and apply Harm", id: cards.cut, there: "undo", back: "apply" },
    { name: "Task, undo and apply damage", id: cards.blow, there: "undo", back: "apply" },
    { name: "Doubles, undo and apply damage", id: cards.hit, there: "undo", back: "apply" },
  ];
  const pairs = [];
  for (const { name, id, there, back } of clicks) {
    const [first, second] = [buttonOn(id, there), buttonOn(id, back)];
    const samples = await interleave([small, large], { warmUps: 5, rounds: 40 }, async ({ seat }) => {
      return ((await seat.call("timeClick", first, second)) + (await seat.call("timeClick", second, first))) / 2;
    });
    pairs.push({ name, time: median(samples(large)), base: median(samples(small)) });
  }
  const figure = worstRatio("A card click, with 5,000 messages against 500", 1.2, pairs);
  figure.details.push(`most receipts on one character: ${large.receipts} against ${small.receipts}`);
  return figure;
}
