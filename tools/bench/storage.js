// What playing the scene asks of the server: the size of its cards, and the number of writes.
import { kB } from "./figures.js";

/** @typedef {import("./bench.js").Budget} Budget */

/** @type {Budget} */
export async function card(bench) {
  /** @type {Record<string, number>} */
  const largest = {};
  for (const message of (await bench.scene()).world.ChatMessage.filter(({ type }) => type !== "base")) {
    largest[message.type] = Math.max(largest[message.type] ?? 0, Buffer.byteLength(JSON.stringify(message)));
  }
  const worst = Math.max(...Object.values(largest));
  return {
    what: "The largest stored card of the scene, dice included",
    figure: kB(worst),
    budget: "4 kB",
    holds: worst <= 4000,
    details: Object.entries(largest).map(([type, size]) => `${type}: ${kB(size)}`),
  };
}

/** @type {Budget} */
export async function writes(bench) {
  const moves = (await bench.scene()).moves.map(({ name, writes }) => {
    const characters = writes.flatMap(({ type, parent, data }) =>
      type === "Actor" ? data.map(({ _id }) => `Actor.${_id}`) : parent?.startsWith("Actor.") ? parent : [],
    );
    return { name, count: writes.length, changed: new Set(characters).size };
  });
  const worst = Math.max(...moves.map(({ count, changed }) => count - changed));
  /** @type {Record<string, Set<string>>} */
  const byCost = {};
  for (const { name, count, changed } of moves) {
    (byCost[`writes ${count}, characters changed ${changed}`] ??= new Set()).add(name);
  }
  return {
    what: `Document writes, over ${moves.length} rolls and clicks`,
    figure: `at most ${worst}, plus 1 for each character changed`,
    budget: "1, plus 1 for each",
    holds: worst <= 1,
    details: Object.entries(byCost).map(([cost, names]) => `${cost}: ${[...names].join(", ")}`),
  };
}
