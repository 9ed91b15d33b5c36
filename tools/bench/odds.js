// Exact Task odds against an estimate by a general dice library.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { interleave, median, ms } from "./figures.js";

const DICE = 20;
const ROLLS = 10_000;

/** One call is too short to time by itself. */
const CALLS = 1000;

/** The library at its fastest: the notation is parsed once. It leaves out criticals, which 20 dice all but never show. */
function estimate() {
  const roll = new DiceRoll(`${DICE}d6`);
  const total = () => {
    roll.roll();
    return roll.total;
  };
  let wins = 0;
  for (let trial = 0; trial < ROLLS; trial++) if (total() > total()) wins++;
  return wins / ROLLS;
}

/** @type {import("./bench.js").Budget} */
export async function odds({ system }) {
  const { task } = await import(pathToFileURL(path.join(system, "rules.js")).href);
  const exact = { calls: CALLS, win: () => Number(task.odds({ dice: DICE }, { dice: DICE, kind: "difficulty" }).win) };
  const sampled = { calls: 1, win: estimate };
  const samples = await interleave([exact, sampled], { warmUps: 1, rounds: 5 }, ({ calls, win }) => {
    const start = performance.now();
    let wins = 0;
    for (let call = 0; call < calls; call++) wins += win();
    return { time: (performance.now() - start) / calls, chance: wins / calls };
  });
  /** @param {typeof exact} side */
  const middle = (side) => ({
    time: median(samples(side).map(({ time }) => time)),
    chance: median(samples(side).map(({ chance }) => chance)),
  });
  const [ours, theirs] = [middle(exact), middle(sampled)];
  const ratio = theirs.time / ours.time;
  // Four standard errors of one estimate: further apart than that, the two are not answering the same question.
  const agree = Math.abs(ours.chance - theirs.chance) < 2 / Math.sqrt(ROLLS);
  return {
    what: `Exact Task odds, ${DICE} dice a side, against a 10,000-roll estimate`,
    figure: `${Math.round(ratio).toLocaleString("en")} x faster`,
    budget: "1,000 x",
    holds: ratio >= 1000 && agree,
    details: [
      `exact: ${(ours.time * 1000).toFixed(1)} µs, for a chance of ${ours.chance.toFixed(4)}`,
      `estimated: ${ms(theirs.time)}, for a chance of ${theirs.chance.toFixed(4)}`,
    ],
  };
}
