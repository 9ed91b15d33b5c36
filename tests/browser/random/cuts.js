// Breaks off a piece of work at any one of its writes. The Table's own `dropNext` reaches only the first.
import { setTimeout as pause } from "node:timers/promises";

/** The write is lost with the connection, or is saved and its answer is lost, or the tab closes before it is sent. */
export const CUTS = ["unsaved", "unsaved", "saved", "saved", "saved", "closed"];

/** In the page: lets so many writes through, and keeps the rest back until the valve is opened. */
function fitValve(passing) {
  const { send } = WebSocket.prototype;
  const kept = [];
  const { promise: caught, resolve } = Promise.withResolvers();
  WebSocket.prototype.send = function (text) {
    if (passing-- > 0) return send.call(this, text);
    kept.push(() => send.call(this, text));
    resolve(true);
  };
  globalThis.valve = {
    caught,
    isAllThatWaits: async () => (await globalThis.tableBridge.unanswered()) === kept.length,
    open() {
      WebSocket.prototype.send = send;
      for (const write of kept) write();
      resolve(false);
    },
  };
}

/** `dropNext` cuts whoever writes next, so the others must have finished with what has got through. */
async function othersAreDone({ table, pages }, page) {
  const sequence = table.server.sequence();
  const isDone = (each) =>
    each === page
      ? each.evaluate(() => globalThis.valve.isAllThatWaits())
      : each.evaluate((sequence) => globalThis.tableBridge.isIdle(sequence), sequence);
  return (await Promise.all(pages.map(isDone))).every(Boolean) && sequence === table.server.sequence();
}

/**
 * Does some work on a page, and cuts it short after so many writes. Gives false if it had no more writes than that.
 *
 * @param {import("./game.js").RandomGame} play
 * @param {{ after: number, how: string }} cut `how` is one of `CUTS`.
 */
export async function cutShort(play, page, { after, how }, work) {
  const { table } = play;
  await table.settle();
  await page.evaluate(fitValve, after);
  await work();
  const settled = table.settle();
  const isCut = await Promise.race([page.evaluate(() => globalThis.valve.caught), settled.then(() => false)]);
  while (isCut && !(await othersAreDone(play, page))) await pause(5);
  if (isCut) play.note(`cut ${how} after ${after}`);
  if (isCut && how === "closed") {
    await play.reload(page);
  } else {
    if (isCut) table.dropNext({ saved: how === "saved" });
    await page.evaluate(() => globalThis.valve.open());
  }
  await settled;
  await table.settle();
  return isCut;
}
