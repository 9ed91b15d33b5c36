// Whether closed windows are let go.
import { MB } from "./figures.js";
import { castOf } from "./scene.js";

/** @type {import("./bench.js").Budget} */
export async function leak(bench) {
  // The scene alone: in a larger world, 5% of the heap would hide a larger leak.
  const { world, cards } = await bench.scene();
  const seat = await bench.join(await bench.serve(world));
  const actors = ["action", "task", "doubles"].map((ruleSet) => castOf(world.Actor, ruleSet)[0]._id);
  /** @param {number} count */
  async function heapAfter(count) {
    await seat.call("openAndClose", count, actors, [cards.cut, cards.blow, cards.hit]);
    return seat.heap();
  }
  const early = await heapAfter(20);
  const late = await heapAfter(180);
  const growth = late / early - 1;
  return {
    what: "Heap after opening and closing a sheet and a pop-out 200 times, against 20",
    figure: `${growth < 0 ? "" : "+"}${(growth * 100).toFixed(1)}%`,
    budget: "within 5%",
    holds: Math.abs(growth) <= 0.05,
    details: [`${MB(late)} against ${MB(early)}`],
  };
}
