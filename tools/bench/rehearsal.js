// The cost of one attack in a rehearsal, against plain rolls with a general dice library.
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { interleave, median, times } from "./figures.js";

const FIGHTS = 2000;
const ROLLS = 20_000;

/** Sides that are well matched, so that the fights last some rounds. */
const SIDES = {
  task: {
    hero: {
      core: 5,
      stats: { endurance: 1 },
      attack: [
        { category: "stat", value: 2 },
        { category: "skill", value: 2 },
      ],
      defence: [{ category: "stat", value: 1 }],
    },
    foe: {
      core: 4,
      stats: { endurance: 1 },
      attack: [{ category: "stat", value: 1 }],
      defence: [{ category: "stat", value: 1 }],
    },
  },
  doubles: {
    hero: { pool: 7, weapon: 1, resiliences: { health: 9 } },
    foe: { pool: 4, weapon: 1, resiliences: { health: 5 } },
  },
};

/** The library at its fastest: the notation is parsed once. Gives the number of pairs of rolls. */
function plainRolls() {
  const roll = new DiceRoll("4d6");
  let sum = 0;
  for (let rolled = 0; rolled < ROLLS; rolled++) {
    roll.roll();
    sum += roll.total;
  }
  if (sum < ROLLS * 4) throw new Error("The library rolled nothing.");
  return ROLLS / 2;
}

/** @type {import("./bench.js").Budget} */
export async function rehearsal({ system }) {
  const rules = await import(pathToFileURL(path.join(system, "rules.js")).href);
  const games = Object.entries(SIDES).map(([name, { hero, foe }]) => {
    const fight = { heroes: Array(4).fill(hero), foes: Array(8).fill(foe), fights: FIGHTS };
    return { name, play: () => Number(rules[name].rehearse(fight, Math.random).attacks) };
  });
  const library = { name: "two 4d6", play: plainRolls };
  const samples = await interleave([library, ...games], { warmUps: 1, rounds: 5 }, ({ play }) => {
    const start = performance.now();
    const count = play();
    return ((performance.now() - start) * 1000) / count;
  });
  const worst = Math.max(...games.map((game) => median(samples(game)))) / median(samples(library));
  return {
    what: "A rehearsed attack with its defence and damage, against two plain 4d6 rolls",
    figure: times(worst),
    budget: "1 x",
    holds: worst <= 1,
    details: [...games, library].map((side) => `${side.name}: ${median(samples(side)).toFixed(1)} µs`),
  };
}
