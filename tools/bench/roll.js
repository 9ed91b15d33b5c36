// From a roll to its card on screen, against a plain roll message in the same log.
import { interleave, median, worstRatio } from "./figures.js";
import { castOf } from "./scene.js";
import { SMALL } from "./worlds.js";

const OUTCOMES = [
  { name: "Take the knife", kind: "benefit" },
  { name: "Get cut", kind: "consequence" },
];

const MACROS = {
  action: { label: "Grab the knife", dots: 3, outcomes: OUTCOMES },
  task: { label: "Pick the lock", dice: 4, points: 2, difficulty: 3 },
  doubles: { label: "Leap the gap", pool: 4, difficulty: 2 },
};

/** @type {import("./bench.js").Budget} */
export async function roll(bench) {
  const world = await bench.campaign(SMALL);
  const seat = await bench.join(await bench.serve(world));
  const macros = Object.entries(MACROS).map(([ruleSet, options]) => {
    return { ruleSet, options, actorId: castOf(world.Actor, ruleSet)[0]._id };
  });
  const counts = { warmUps: 10, rounds: 41 };
  const samples = await interleave([undefined, ...macros], counts, (macro) => seat.call("timeRoll", macro));
  const base = median(samples(undefined));
  const pairs = macros.map((macro) => ({ name: macro.ruleSet, time: median(samples(macro)), base }));
  return worstRatio("Roll to visible card, against a plain 4d6 message", 1.5, pairs);
}
