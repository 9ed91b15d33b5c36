// What grows with a campaign, in function calls and bytes: each at ten times the usual size, against the usual.
import { demoWorld } from "../demo.js";
import { kB, times } from "./figures.js";
import { castOf } from "./scene.js";
import { SMALL } from "./worlds.js";

/** @typedef {import("./bench.js").Bench} Bench */
/** @typedef {import("./bench.js").Budget} Budget */
/** @typedef {Awaited<ReturnType<import("./seat.js").Seat["countCalls"]>>} Calls */

/**
 * @param {string} what
 * @param {number} most
 * @param {Calls} large
 * @param {Calls} usual
 */
function callRatio(what, most, large, usual) {
  const ratio = large.total / usual.total;
  const busiest = large.busiest.map(({ name, count }) => `${name} ${count}`).join(", ");
  return {
    what,
    figure: times(ratio),
    budget: `${most} x`,
    holds: ratio <= most,
    details: [`${large.total} calls against ${usual.total}`, `most in: ${busiest}`],
  };
}

/** @type {Budget} */
export async function ledger(bench) {
  const world = await demoWorld(bench.system);
  const seat = await bench.join(await bench.serve(world));
  const [{ _id }] = castOf(world.Actor, "action");
  const usual = await seat.call("playEvenings", _id, 0, 10);
  const large = await seat.call("playEvenings", _id, 10, 100);
  const ratio = large.bytes / usual.bytes;
  return {
    what: "An actor's stored size, after 3,000 rolls against 300",
    figure: times(ratio),
    budget: "1.5 x",
    holds: ratio <= 1.5 && usual.receipts >= 30,
    details: [large, usual].map(
      ({ bytes, receipts, messages }) => `${kB(bytes)} and ${receipts} receipts, with ${messages} messages`,
    ),
  };
}

const ITEM_TYPES = ["taskTalent", "taskFocus", "taskPower", "taskSkill", "taskGear", "taskStunt"];

/**
 * @param {Bench} bench
 * @param {number} count
 */
async function withItems(bench, count) {
  const world = await demoWorld(bench.system);
  const [hero] = castOf(world.Actor, "task");
  const rule = { gives: "dice", amount: 1, per: "scene" };
  const items = Array.from({ length: count }, (_, n) => ({
    _id: `item${String(n).padStart(12, "0")}`,
    name: `Item ${n}`,
    type: ITEM_TYPES[n % ITEM_TYPES.length],
    system: n % 5 ? {} : { rule },
  }));
  Object.assign(hero, { items });
  const seat = await bench.join(await bench.serve(world));
  const sheet = await seat.countCalls(() => seat.call("drawSheet", hero._id));
  await seat.call("attempt", hero._id, "core");
  return { sheet, keystroke: await seat.countCalls(() => seat.call("typeLetter")) };
}

/** @type {Budget} */
export async function items(bench) {
  const [usual, large] = [await withItems(bench, 30), await withItems(bench, 300)];
  return [
    callRatio("Drawing a Task sheet, 300 Items against 30", 11, large.sheet, usual.sheet),
    callRatio("A keystroke in its roll dialog", 11, large.keystroke, usual.keystroke),
  ];
}

/**
 * A running fight of one hero and extras, with the tracker and the foes panel open, and the sheet of a bystander.
 * @param {Bench} bench
 * @param {string} ruleSet
 * @param {number} size
 * @param {Awaited<ReturnType<Bench["campaign"]>>} [played]
 */
async function inFight(bench, ruleSet, size, played) {
  const world = played ?? (await demoWorld(bench.system));
  const [hero, bystander] = castOf(world.Actor, ruleSet);
  const extra = { _id: "extra".padEnd(16, "0"), name: "Guard", type: `${ruleSet}Extra` };
  const tokens = Array.from({ length: size }, (_, n) => ({
    _id: `token${String(n).padStart(11, "0")}`,
    ...(n ? { name: `Guard ${n}`, actorId: extra._id } : { name: "Hero", actorId: hero._id, actorLink: true }),
  }));
  const sceneId = "yard".padEnd(16, "0");
  const combatants = tokens.map(({ _id, actorId }) => ({ tokenId: _id, actorId, sceneId }));
  const seed = {
    ...world,
    Actor: [...world.Actor, extra],
    Scene: [{ _id: sceneId, name: "Yard", active: true, tokens }],
    Combat: [{ active: true, combatants }],
  };
  const seat = await bench.join(await bench.serve(seed));
  await seat.call("beginFight");
  return { seat, hero, bystander };
}

/** @type {Record<string, object>} */
const ROLLS = { task: { dice: 4, difficulty: 2 }, doubles: { pool: 4, difficulty: 2 } };

/** @type {Budget} */
export async function crowd(bench) {
  const figures = [];
  for (const [ruleSet, options] of Object.entries(ROLLS)) {
    /** @param {number} size */
    async function measure(size) {
      const { seat, hero, bystander } = await inFight(bench, ruleSet, size);
      await seat.call("drawSheet", bystander._id);
      // The first change fills whatever is kept between changes.
      await seat.call("rename", bystander._id, "Once");
      const edit = await seat.countCalls(() => seat.call("rename", bystander._id, "Twice"));
      return { edit, roll: await seat.countCalls(() => seat.call("rollFor", ruleSet, hero._id, options)) };
    }
    const [usual, large] = [await measure(8), await measure(80)];
    figures.push(
      callRatio(
        `Editing a ${ruleSet} character outside the fight, 80 combatants against 8`,
        1.2,
        large.edit,
        usual.edit,
      ),
      callRatio(`A ${ruleSet} roll in that fight`, 11, large.roll, usual.roll),
    );
    await bench.clear();
  }
  return figures;
}

/** @type {Budget} */
export async function flush(bench) {
  const { seat } = await inFight(bench, "task", 8, await bench.campaign(SMALL));
  const { messages, renders } = await seat.call("flushLog");
  return {
    what: `Tracker renders when ${messages} messages are flushed`,
    figure: String(renders),
    budget: "2",
    holds: renders <= 2,
    details: [],
  };
}
