// What must hold after any play at all. The arithmetic here is the rules' own, and shares no code with the system.
import { expect } from "../support/table.js";

function readActors() {
  const tokens = game.scenes.current.tokens.contents.flatMap(({ actor }) => actor ?? []);
  const actors = [...game.actors, ...tokens].map((actor) => {
    const { system } = actor;
    const read = (name) => (system.schema.has(name) ? system[name] : system.counter(name)).value;
    const counters = Object.fromEntries(Object.keys(system.counters).map((name) => [name, read(name)]));
    return [actor.uuid, { ...actor.toObject(), counters }];
  });
  return JSON.stringify(Object.fromEntries(actors));
}

/** By UUID, each actor's source, with the `counters` that this page shows. */
export const actorsOn = async (page) => JSON.parse(await page.evaluate(readActors));

const readTheRest = (page) =>
  page.evaluate(() => {
    const all = (scope, selector) => [...scope.querySelectorAll(selector)];
    const stored = (collection) => Object.fromEntries(collection.map((each) => [each.id, each.toObject()]));
    const cards = all(document, "#chat tercet-card:not([hidden])").map((card) => {
      const shown = card.textContent;
      card.draw();
      // An answer that is drawn inside its attack is read as a card of its own.
      const own = (selector) => all(card, selector).filter((each) => each.closest("tercet-card") === card);
      const faces = (selector) => own(`${selector}[data-face]`).map(({ dataset }) => Number(dataset.face));
      const seen = {
        stale: shown !== card.textContent && { shown, due: card.textContent },
        notice: own(".notice")[0]?.textContent,
        verdicts: own(".verdict, .total, .sentence").map(({ textContent }) => textContent),
        effects: Object.fromEntries(own(".effect").map((line) => [line.dataset.key, line.classList[1]])),
        placed: faces(".outcome .slot .die"),
        sides: own(".deed").map((deed) => deed.querySelector(".side").querySelectorAll(".die").length),
        nudgesSpent: own(".nudges [data-key] > .spent").length,
        nudgesLeft: Number(own(".nudges .step")[0]?.textContent.match(/\d+/)[0] ?? 0),
        dice: faces(".throw .die"),
      };
      return [card.dataset.card, seen];
    });
    const world = { messages: stored(game.messages), scenes: stored(game.scenes) };
    // A token's own Items are compared whole as its actor's, above. In its delta, a page that copied one there has
    // filled in the defaults that the seed left out, and a page that has loaded since has not.
    for (const { delta } of Object.values(world.scenes).flatMap(({ tokens }) => tokens)) {
      delta.items &&= delta.items.map(({ _id }) => _id);
    }
    return JSON.stringify({ world, cards: Object.fromEntries(cards) });
  });

/** What one page holds and shows. */
async function look(page) {
  const [actors, rest] = await Promise.all([actorsOn(page), readTheRest(page)]);
  const { world, cards } = JSON.parse(rest);
  return { world: { ...world, actors }, cards };
}

export const worldOn = async (page) => (await look(page)).world;

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const empty = (max) => ({ start: 0, max });
const full = (max) => ({ start: max, max });

/** Where each of an actor's counters starts, and how high it goes. */
export function countersOf({ type, system, items }) {
  const each = (list, entry) => Object.fromEntries(list.map(entry));
  if (type === "actionClock") return { ticks: empty(system.size) };
  if (type === "actionCharacter") {
    const uses = ["first", "second", "third"].flatMap((slot) => [`${slot}Comedy`, `${slot}Drama`]);
    return { stress: empty(6), edge: empty(99), ...each(uses, (use) => [use, empty(1)]) };
  }
  if (type.startsWith("task")) {
    const stats = Object.entries({ strength: 0, dexterity: 0, endurance: 0, ...system.stats });
    const skills = items.filter((item) => item.type === "taskSkill");
    return {
      core: full(system.coreDice),
      ...(type === "taskCharacter" && { plot: full(24), chips: full(3) }),
      ...each(stats, ([key, value]) => [`hurt_${key}`, empty(Math.max(0, value + 3))]),
      ...each(stats, ([key]) => [`lost_${key}`, empty(200)]),
      ...each(skills, ({ _id }) => [`skill_${_id}`, empty(9999)]),
    };
  }
  if (type === "doublesCrew") return {};
  const { physique, charm, wits, resources, influence, spirit } = system.scores;
  const pools = items.filter((item) => item.type === "doublesPower" && item.system.kind === "pool");
  return {
    health: full(physique + resources),
    reputation: full(charm + influence),
    willpower: full(wits + spirit),
    advancements: empty(999),
    ...each(pools, ({ _id, system }) => [_id, full(system.rating)]),
  };
}

function checkCounters(actor) {
  const changes = Object.values(actor.system.receipts).flatMap(({ changes }) => changes);
  const due = Object.entries(countersOf(actor)).map(([name, { start, max }]) => {
    const received = sum(changes.map(({ counter, by }) => (counter === name ? by : 0)));
    return [name, Math.max(0, Math.min(max, start + (actor.system.bases[name] ?? 0) + received))];
  });
  expect(actor.counters, `the counters of ${actor.name}`).toMatchObject(Object.fromEntries(due));
}

/** Every face that a card holds for a series of dice. */
function facesOf({ rolls, system }, series) {
  const first = rolls.map((roll) => JSON.parse(roll)).find(({ options }) => options.series === series);
  const later = Object.entries(system.later).flatMap(([key, face]) => (key.startsWith(`${series}-`) ? face : []));
  return [...(first?.terms[0].results.map(({ result }) => result) ?? []), ...later];
}

/** Whether these faces can be picked from those, each die at most once. */
const areAmong = (faces, thrown) =>
  faces.every((face) => faces.filter((f) => f === face).length <= thrown.filter((f) => f === face).length);

function diceFaults(message, card) {
  const { type, system } = message;
  const pool = facesOf(message, "pool");
  if (type === "actionRoll") {
    const taken = system.placement.filter((place) => place >= 0);
    return [
      new Set(taken).size < taken.length && "two dice are on one Outcome",
      !areAmong(card.placed, [...pool, ...facesOf(message, "fillIns")]) && "a die is on two Outcomes",
    ];
  }
  if (type === "taskSplit") {
    const extra = system.deeds.flatMap((_, at) => [`extra${at}`, `rival${at}`].flatMap((id) => facesOf(message, id)));
    return [sum(card.sides) > pool.length + extra.length && "a die is in two deeds"];
  }
  if (type !== "doublesRoll" || card.notice) return [];
  // A pool beyond ten dice earns nudges that no die shows.
  const sixes = card.dice.length < 10 ? card.dice.filter((face) => face === 6).length : Infinity;
  return [
    !areAmong(card.dice, pool) && "a die shows twice",
    card.nudgesSpent + card.nudgesLeft > sixes && "a nudge is used twice",
  ];
}

/** The key of a receipt starts with this. An offer is no answer, and so goes by its own id. */
export const prefixOf = ({ _id, type, system }) =>
  `${(!type.endsWith("Offer") && system.request) || _id}-${system.actor?.uuid.replaceAll(".", "_") ?? ""}-`;

function effectFaults(message, card, actors) {
  return Object.entries(card.effects).map(([line, state]) => {
    const [key, uuid] = line.split(" ");
    const actor = actors[uuid];
    if (!actor) return state !== "gone" && `${line} shows as ${state}, though its actor is gone`;
    if (state === "gone") return `${line} shows as gone, though its actor is there`;
    const granted = ["wound", "ware", "item"].includes(key);
    const done =
      (granted && actor.items.some(({ _id }) => _id === message._id)) || actor.system.receipts[prefixOf(message) + key];
    return !!done === (state === "open") && `${line} shows as ${state}, which its actor does not bear out`;
  });
}

/** Whether everyone is meant to see the same on this card, which may tell of its request and of its answers. */
function isOpen(message, messages) {
  const answers = Object.values(messages).filter(({ system }) => system.request === message._id);
  const linked = [message, messages[message.system.request] ?? [], ...answers].flat();
  return linked.every(({ whisper, system }) => !whisper.length && !system.hidden);
}

/** A card's verdicts, less "Health 9 → 7", which only those who may read a foe's sheet are told. */
const told = ({ verdicts }) => `${verdicts}`.replace(/, [^,]+ \d+ → \d+| to (Health|Reputation|Willpower)/, "");

export async function checkTable(pages) {
  const looks = await Promise.all(pages.map(look));
  const [gm] = looks;
  const { actors, messages } = gm.world;
  for (const { world } of looks.slice(1)) expect(world, "a player's world, against the GM's").toEqual(gm.world);
  for (const actor of Object.values(actors)) checkCounters(actor);

  const faults = looks.flatMap(({ cards }, seat) =>
    Object.entries(cards).flatMap(([id, card]) => {
      const message = messages[id];
      if (!message) return { seat, fault: "a deleted card still shows" };
      const differs = gm.cards[id] && isOpen(message, messages) && told(card) !== told(gm.cards[id]);
      return [
        /broken/.test(card.notice) && "the card is broken",
        card.stale && "the card was not redrawn",
        differs && `the GM reads ${gm.cards[id].verdicts}`,
        ...diceFaults(message, card),
        ...effectFaults(message, card, actors),
      ].flatMap((fault) =>
        fault ? { seat, fault, card, type: message.type, facts: JSON.stringify(message.system) } : [],
      );
    }),
  );
  expect(faults.slice(0, 3)).toEqual([]);
}
