// Tercet's share of load time and of heap: what a world takes, less what its bare messages take with no system.
import { interleave, MB, median, ms, times } from "./figures.js";
import { emptySystem, LARGE, SMALL, withoutTercet } from "./worlds.js";

const MEASURES = /** @type {const} */ ([
  { key: "time", name: "load time", unit: ms },
  { key: "heap", name: "heap", unit: MB },
]);

/** @type {import("./bench.js").Budget} */
export async function load(bench) {
  const empty = emptySystem(bench.folder(), bench.system);
  /** @param {number} messages */
  async function serve(messages) {
    const world = await bench.campaign(messages);
    return { messages, whole: await bench.serve(world), bare: await bench.serve(withoutTercet(world), empty) };
  }
  const [small, large] = [await serve(SMALL), await serve(LARGE)];
  const tables = [small.whole, small.bare, large.whole, large.bare];
  const samples = await interleave(tables, { warmUps: 1, rounds: 5 }, async (table) => {
    const seat = await bench.join(table);
    const sample = { time: seat.loadTime, heap: await seat.heap() };
    await seat.leave();
    return sample;
  });

  return MEASURES.map(({ key, name, unit }) => {
    /** @param {typeof small.whole} table */
    const middle = (table) => median(samples(table).map((sample) => sample[key]));
    /** @param {typeof small} world */
    const share = ({ whole, bare }) => middle(whole) - middle(bare);
    const ratio = share(large) / share(small);
    return {
      what: `Our share of ${name}, with 5,000 messages against 500`,
      figure: times(ratio),
      budget: "11 x",
      // A share that is not positive is noise, and proves nothing.
      holds: share(small) > 0 && share(large) > 0 && ratio <= 11,
      details: [large, small].map(
        (world) => `${world.messages}: ${unit(share(world))} of ${unit(middle(world.whole))}`,
      ),
    };
  });
}
