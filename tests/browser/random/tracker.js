// The combat tracker. Every seat must show the stored order, with the marker on the same combatant.
import { expect } from "../support/table.js";
import { cutShort } from "./cuts.js";
import { click } from "./hands.js";

const STEPS = ["Next Turn", "Next Turn", "Next Turn", "Next Turn", "Next Round", "Previous Turn", "Previous Round"];

const readTracker = (page) =>
  page.evaluate(() => {
    const ids = (selector) =>
      [...document.querySelectorAll(`#combat ${selector}`)].map((row) => row.dataset.combatantId);
    const { round, turn, combatants } = game.combat.toObject();
    return {
      stored: { round, turn, places: Object.fromEntries(combatants.map(({ _id, initiative }) => [_id, initiative])) },
      order: ids("[data-combatant-id]"),
      marked: ids("[data-combatant-id].active"),
      phase: document.querySelector("#combat .phases [aria-current]")?.textContent,
    };
  });

export async function checkTrackers(pages) {
  const [gm, ...players] = await Promise.all(pages.map(readTracker));
  for (const seen of players) expect(seen, "a player's tracker, against the GM's").toEqual(gm);
  const { round, turn, places } = gm.stored;
  expect(gm.order.toSorted(), "the tracker's rows").toEqual(Object.keys(places).toSorted());
  const placed = gm.order.map((id) => places[id]).filter((place) => place !== null);
  expect(placed, "the tracker's order").toEqual(placed.toSorted((a, b) => b - a));
  if (round && turn !== null && gm.order.length) expect(gm.marked, "the tracker's marker").toEqual([gm.order[turn]]);
}

/** None of these is a step of the round, so whoever has the turn keeps it. */
const ASIDES = {
  async act(play) {
    await play.turn(play.any(play.pages), { only: "#combat .tercet-turn button" });
  },
  async join({ gm }) {
    await gm.evaluate(async () => {
      const isOut = ({ id }) => !game.combat.combatants.some(({ actorId }) => actorId === id);
      const actor = game.actors.find((actor) => actor.type.endsWith("Character") && isOut(actor));
      if (actor) await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
    });
  },
  async leave(play, { order, marked }) {
    const id = order.length > 3 && play.any(order.filter((id) => !marked.includes(id)));
    if (id) await click(play.gm, `#combat [data-combatant-id="${id}"] [aria-label^=Remove]`);
  },
  async rollAll({ gm }) {
    await click(gm, "#combat button", "Roll All");
  },
};

/** The GM takes a step, while a player may end their turn in the same instant, or the connection may fail. */
async function step(play) {
  const { gm, pages, table } = play;
  const name = play.any(STEPS);
  const how = play.any(["alone", "together", "cut"]);
  play.note(`tracker ${name} ${how}`);
  const press = async () => (await click(gm, "#combat button", "Begin Combat")) || click(gm, "#combat button", name);
  if (how === "together") {
    await table.together(async () => {
      for (const player of pages.slice(1)) await click(player, "#combat button", "End Turn");
      await press();
    });
  } else if (how === "alone" || (await cutShort(play, gm, play.anyCut(2), press))) {
    await press();
  }
  await table.settle();
  // The GM is asked before a round ends with turns still to come.
  await click(gm, "[id^=tercet-end-round] [type=submit]");
  await table.settle();
}

/** @param {import("./game.js").RandomGame} play */
export async function runTracker(play) {
  const { gm, pages, table } = play;
  await play.sitDown(gm);
  for (let steps = play.any([1, 2, 3]); steps > 0; steps--) {
    await step(play);
    await checkTrackers(pages);
  }
  const before = await readTracker(gm);
  const [name, aside] = play.any(Object.entries(ASIDES));
  play.note(`tracker ${name}`);
  await aside(play, before);
  await table.settle();
  await checkTrackers(pages);
  expect((await readTracker(gm)).marked, `whose turn it is, after "${name}"`).toEqual(before.marked);
  return true;
}
