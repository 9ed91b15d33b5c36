// npm run bench: prints each budget with its figure, and fails if one is missed. See docs/performance.md.
import os from "node:os";
import { parseArgs } from "node:util";
import { command, Refusal } from "../command.js";
import { ensureDependencies } from "../install.js";

/** By name, each with the file that measures it. They load late, since they need the dependencies. */
const BUDGETS = {
  script: async () => (await import("./bundles.js")).script,
  css: async () => (await import("./bundles.js")).css,
  art: async () => (await import("./bundles.js")).art,
  card: async () => (await import("./storage.js")).card,
  writes: async () => (await import("./storage.js")).writes,
  round: async () => (await import("./round.js")).round,
  roll: async () => (await import("./roll.js")).roll,
  click: async () => (await import("./click.js")).click,
  load: async () => (await import("./load.js")).load,
  redraws: async () => (await import("./redraws.js")).redraws,
  leak: async () => (await import("./leak.js")).leak,
  odds: async () => (await import("./odds.js")).odds,
  rehearsal: async () => (await import("./rehearsal.js")).rehearsal,
  ledger: async () => (await import("./growth.js")).ledger,
  items: async () => (await import("./growth.js")).items,
  crowd: async () => (await import("./growth.js")).crowd,
  flush: async () => (await import("./growth.js")).flush,
};

/** @param {import("./figures.js").Figure} figure */
function print({ what, figure, budget, holds, details }) {
  console.log(`${holds ? "ok    " : "MISSED"} ${what}: ${figure} (budget: ${budget})`);
  for (const line of details) console.log(`         ${line}`);
}

await command(import.meta, async (args) => {
  const { positionals: names } = parseArgs({ args, allowPositionals: true });
  const unknown = names.find((name) => !Object.hasOwn(BUDGETS, name));
  if (unknown) throw new Refusal(`There is no budget "${unknown}". Choose from: ${Object.keys(BUDGETS).join(", ")}.`);
  ensureDependencies();
  const { Bench } = await import("./bench.js");
  const bench = new Bench();
  console.log(`${os.availableParallelism()} cores, ${os.cpus()[0]?.model.trim()}, Node ${process.versions.node}`);
  const figures = [];
  try {
    await bench.build();
    for (const [name, load] of Object.entries(BUDGETS)) {
      if (names.length && !names.includes(name)) continue;
      const measured = [await (await load())(bench)].flat();
      await bench.clear();
      measured.forEach(print);
      figures.push(...measured);
    }
  } finally {
    await bench.close();
  }
  const missed = figures.filter(({ holds }) => !holds).length;
  console.log(`${figures.length - missed} held, ${missed} missed`);
  if (missed) process.exitCode = 1;
});
