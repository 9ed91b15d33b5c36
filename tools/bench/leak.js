// Whether closed windows are let go.
import { MB } from "./figures.js";
import { castOf } from "./scene.js";

/**
 * @param {number} late
 * @param {number} early
 */
const growth = (late, early) => `${late < early ? "" : "+"}${((late / early - 1) * 100).toFixed(1)}%`;

/** @type {import("./bench.js").Budget} */
export async function leak(bench) {
  // The scene alone: in a larger world, 5% of the heap would hide a larger leak.
  const { world, cards } = await bench.scene();
  const seat = await bench.join(await bench.serve(world));
  const actors = ["action", "task", "doubles"].map((ruleSet) => castOf(world.Actor, ruleSet)[0]._id);
  /**
   * Both counts end on the same sheet, since the browser holds on to the last that had the focus.
   * @param {number} from
   * @param {number} to
   */
  async function heapAfter(from, to) {
    await seat.call("openAndClose", from, to, actors, [cards.cut, cards.blow, cards.hit]);
    return seat.census();
  }
  // A page's first snapshot counts less than any later one, whatever happens between them.
  await heapAfter(0, 5);
  const early = await heapAfter(5, 20);
  const late = await heapAfter(20, 200);
  const [before, after] = [early.total - early.code, late.total - late.code];
  return {
    what: "Heap without compiled code, after opening and closing a sheet and a pop-out 200 times, against 20",
    figure: growth(after, before),
    budget: "within 5%, with no more DOM nodes or listeners",
    holds: Math.abs(after / before - 1) <= 0.05 && late.domNodes <= early.domNodes && late.listeners <= early.listeners,
    details: [
      `all: ${MB(late.total)} against ${MB(early.total)}`,
      `compiled code: ${MB(late.code)} against ${MB(early.code)}`,

      `DOM nodes: ${late.domNodes} against ${early.domNodes}; listeners: ${late.listeners} against ${early.listeners}`,
    ],
  };
}
