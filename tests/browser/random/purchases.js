// A purchase or a refund, mostly over a connection that fails. What was paid must match what was gained.
import { control } from "../support/play.js";
import { expect } from "../support/table.js";
import { actorsOn } from "./checks.js";
import { cutShort } from "./cuts.js";
import { click, fill, offered, ownedOn, showSheet, SUBMIT } from "./hands.js";

const CURRENCIES = {
  taskCharacter: { name: "plot", cap: 24 },
  doublesCharacter: { name: "advancements", cap: 999 },
};

/** All that can be bought, as numbers: each score, and 1 for each Item. */
function holdingsOf({ system, items }) {
  const under = (path, scores = {}) => Object.entries(scores).map(([key, value]) => [`${path}.${key}`, value]);
  return Object.fromEntries([
    ["coreDice", system.coreDice ?? 0],
    ...under("stats", system.stats),
    ...under("scores", system.scores),
    ...items.flatMap(({ _id, system }) => [
      [_id, 1],
      [`${_id}.value`, system.value ?? 0],
      [`${_id}.rating`, system.rating ?? 0],
    ]),
  ]);
}

/** What has changed on the sheet, read without its log of purchases. An Item that comes or goes is one change. */
function gainsBetween(before, after) {
  const [old, now] = [before, after].map(holdingsOf);
  const isOfLastingItem = (key) => !/^\w{16}\./.test(key) || [old, now].every((all) => key.slice(0, 16) in all);
  const gains = Object.keys({ ...old, ...now })
    .filter(isOfLastingItem)
    .map((key) => [key, (now[key] ?? 0) - (old[key] ?? 0)]);
  const renamed = after.items.filter(({ _id, name }) =>
    before.items.some((was) => was._id === _id && was.name !== name),
  );
  return Object.fromEntries([...gains.filter(([, by]) => by), ...renamed.map(({ _id }) => [`${_id}.name`, "changed"])]);
}

/** The entries that the log has gained, with a `sign` of 1, and lost, with −1. */
function entriesBetween({ system: before }, { system: after }) {
  const only = (these, those, sign) =>
    Object.entries(these.purchases)
      .filter(([key]) => !(key in those.purchases))
      .map(([, entry]) => ({ ...entry, sign }));
  return [...only(after, before, 1), ...only(before, after, -1)];
}

/** What those entries say has changed. An Item that has been deleted by hand has nothing to give back. */
function gainsOwed(entries, { items }) {
  const owed = {};
  for (const { item, created, path, by, restores, sign } of entries) {
    const was = JSON.parse(restores || "{}").name;
    const held = items.find(({ _id }) => _id === item);
    if (item && sign < 0 && (!held || held.name === was)) continue;
    const key = [item, path].filter(Boolean).join(".");
    if (created) owed[item] = sign;
    else if (was) owed[`${item}.name`] = "changed";
    else owed[key] = (owed[key] ?? 0) + sign * by;
  }
  return owed;
}

function checkBooks(before, after, { asked, price }) {
  const { name, cap } = CURRENCIES[before.type];
  const entries = entriesBetween(before, after);
  const paid = entries.reduce((sum, { price, sign }) => sum + sign * price, 0);
  expect(entries.length, "purchases and refunds, against how many were asked for").toBeLessThanOrEqual(asked);
  expect({ left: after.counters[name], gains: gainsBetween(before, after) }, "what was paid and gained").toEqual({
    left: Math.min(cap, before.counters[name] - paid),
    gains: gainsOwed(entries, before),
  });
  if (entries.length) expect(entries[0].price, "the price, against the one on show").toBe(price);
}

/** The buttons that buy or refund something, each with the price beside it. */
async function choicesOn(page, sheet, { system }) {
  const choice = (action, key, price) => ({ action, key, price, button: `${sheet} ${control(action, key)}` });
  const offers = await offered(page, `${sheet} ${control("advance")}`);
  const refunds = await offered(page, `${sheet} ${control("refund")}`);
  const buying = offers.map(({ key, text }) => choice("advance", key, Number(text.match(/\d+(?=\D*$)/))));
  // A score of the actor's own takes one write, and anything to do with an Item takes more.
  const takesItem = ({ key }) => /^(\w{16}|trait|reword|newPower)$/.test(key);
  const refunding = refunds.map(({ key }) => choice("refund", key, system.purchases[key].price));
  return [buying, buying.filter(takesItem), buying.filter(takesItem), refunding, refunding].filter((all) => all.length);
}

/** Presses the button that finishes a cut purchase, for as long as the sheet offers one. */
export async function finishPurchases(table, page, uuid) {
  const finish = `${await showSheet(page, uuid)} ${control("finishPurchase")}`;
  for (let presses = 0; presses < 3 && (await click(page, finish)); presses++) await table.settle();
  expect(await offered(page, finish), "purchases that will not finish").toEqual([]);
}

/** @param {import("./game.js").RandomGame} play */
export async function purchase(play) {
  const { table } = play;
  const page = await play.sitDown();
  const uuid = play.any(await ownedOn(page, Object.keys(CURRENCIES)));
  if (!uuid) return false;
  await finishPurchases(table, page, uuid);
  const buyer = async () => (await actorsOn(play.gm))[uuid];
  const before = await buyer();
  const choice = play.any(play.any(await choicesOn(page, await showSheet(page, uuid), before)) ?? []);
  if (!choice) return false;

  async function order() {
    play.note(`purchase ${before.type} ${choice.action}`);
    await showSheet(page, uuid);
    await click(page, choice.button);
    // A dialog opens within the click's own turn, or not at all.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
    await fill(page, { name: `Lesson ${play.steps.length}` });
    await click(page, SUBMIT);
  }

  let asked = 1;
  if (await cutShort(play, page, play.anyCut(3), order)) {
    const remedy = play.any(["resubmit", "resubmit", "resubmit", "retry", "retry", "reload"]);
    play.note(`purchase ${remedy}`);
    if (remedy === "reload") await play.reload(page);
    const isResubmitted = remedy === "resubmit" && (await click(page, SUBMIT));
    if (!isResubmitted && remedy === "retry") {
      // To click the offer again is to ask for a second one.
      if (choice.action === "advance") asked++;
      await play.sitDown(page);
      await order();
    }
    await table.settle();
  } else {
    expect(entriesBetween(before, await buyer()), "the entries of an uncut purchase").toHaveLength(1);
  }
  await finishPurchases(table, page, uuid);
  checkBooks(before, await buyer(), { asked, price: choice.price });
  return true;
}
