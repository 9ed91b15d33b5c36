// One round of two heroes against six extras, played through the screens of a GM and two players.
import { demoWorld } from "../demo.js";
import { readPacks } from "../table/index.js";
import { castOf } from "./scene.js";

/** @typedef {import("./seat.js").Seat} Seat */

const FOES = 6;
const BUDGET = { gmClicks: 10, gmWindows: 1, playerClicks: 8, cards: 8, height: 2000 };

/**
 * The dice are scripted, so that every run plays the same fight. A throw takes as many of its faces as it has dice.
 * Each hero stops one of the three attacks on them, and no foe falls, so that all eight attack in both rounds.
 */
const GAMES = [
  {
    id: "doubles",
    foe: "Night watchman",
    heroAttacks: [
      { faces: [4, 4, 1, 2, 3, 5], defence: [1, 2, 3, 4, 5] },
      { faces: [1, 2, 3, 4, 5, 6], defence: [] },
    ],
    foeAttacks: Array(40).fill(3),
    stopping: [5, 5, 1, 2, 3, 4],
    failing: [1, 2, 3, 4, 5],
  },
  {
    id: "task",
    foe: "Night guard",
    heroAttacks: [
      { faces: [2, 2, 2, 2, 2, 1, 1, 1, 1], defence: [4, 4, 3, 3, 3, 3] },
      { faces: [2, 1, 1, 1, 1, 1, 1, 1, 1], defence: [6, 5, 5, 5, 5, 5] },
    ],
    foeAttacks: Array(60).fill(3),
    stopping: [5, 5, 5, 5, 5, 5, 5, 5, 5],
    failing: [2, 2, 2, 1, 1, 1, 1, 1, 1],
  },
];

/** @typedef {(typeof GAMES)[number]} Game */

/**
 * The demo world, with the fight set up and not yet begun.
 * @param {string} system
 * @param {Game} game
 */
async function worldFor(system, { id, foe: foeName }) {
  const world = await demoWorld(system);
  const packed = Object.values(await readPacks(system)).flatMap(({ documents }) => documents);
  const foe = { ...packed.find(({ name }) => name === foeName), folder: null };
  const heroes = castOf(world.Actor, id).map((hero) => Object(hero));
  for (const { items } of heroes) {
    const isArmed = items.some((/** @type {{ system?: { weapon?: unknown } }} */ { system }) => system?.weapon);
    if (!isArmed) items.push({ _id: "walkingStick0000", name: "Stick", type: "doublesProp", system: { weapon: 1 } });
  }
  const placed = [
    ...heroes.map(({ _id, name }) => ({ name, actorId: _id, actorLink: true })),
    ...Array.from({ length: FOES }, (_, n) => ({ name: `${foeName} ${n + 1}`, actorId: Object(foe)._id })),
  ];
  const tokens = placed.map((token, n) => ({ ...token, _id: `token${n}`.padEnd(16, "0") }));
  const sceneId = "yard".padEnd(16, "0");
  const combatants = tokens.map(({ _id, actorId }) => ({ tokenId: _id, actorId, sceneId }));
  const seed = {
    ...world,
    Actor: [...world.Actor, foe],
    Scene: [{ _id: sceneId, name: "Yard", active: true, tokens }],
    Combat: [{ active: true, combatants }],
  };
  return { seed, heroes: heroes.map(({ name }) => name) };
}

/** One user's hands, which count their clicks. */
class User {
  clicks = 0;

  /**
   * @param {Seat} seat
   * @param {Seat[]} everyone
   */
  constructor(seat, everyone) {
    this.seat = seat;
    this.page = seat.page;
    this.everyone = everyone;
  }

  /**
   * @param {string} scope A selector.
   * @param {string | RegExp} name
   */
  buttons(scope, name) {
    return this.page.locator(scope).getByRole("button", { name, exact: true });
  }

  /**
   * @param {string} scope
   * @param {string | RegExp} name
   * @param {number[]} [faces]
   */
  async press(scope, name, faces = []) {
    await this.seat.call("replaceDice", faces);
    await this.click(this.buttons(scope, name).first());
  }

  /** @param {import("@playwright/test").Locator} control */
  async click(control) {
    await control.click();
    this.clicks++;
    // An extra's defence follows from what another page hears, so this goes on until no one has written anything.
    for (let writes = -1; writes !== this.seat.table.writes.length;) {
      writes = this.seat.table.writes.length;
      for (const seat of this.everyone) await seat.call("idle", seat.table.sequence());
    }
  }

  /**
   * Takes a turn from the sheet. A rival is picked only if the dialog has none.
   * @param {string} hero
   * @param {number} foe Its place in the list.
   * @param {number[]} faces
   */
  async attack(hero, foe, faces) {
    if (!(await this.page.locator(".tercet.sheet").count())) {
      await this.press("#sidebar-tabs", "Actors");
      await this.press("#actors", hero);
      await this.press("#sidebar-tabs", "Chat");
    }
    await this.press(".tercet.sheet", /^Attack with /);
    const rivals = this.page.locator(".tercet.form input[name=rival][value*=Token]");
    const isPicked = await this.page.locator(".tercet.form input[name=rival]:checked").count();
    if (!isPicked && (await rivals.count())) await this.click(rivals.nth(foe));
    await this.press(".tercet.form", "Roll", faces);
  }

  /**
   * @param {string} hero
   * @param {Game} game
   */
  async defend(hero, { stopping, failing }) {
    const defence = new RegExp(`^(Defend|Take the hit) as ${hero}$`);
    const damage = new RegExp(`^Apply to ${hero}:`);
    for (let faces = stopping; await this.buttons("#chat", defence).count(); faces = failing) {
      await this.press("#chat", defence, faces);
      while (await this.buttons("#chat", damage).count()) await this.press("#chat", damage);
    }
  }
}

/**
 * @param {Game} game
 * @param {User} gm
 * @param {[User, string][]} players Each with their hero's name.
 */
async function playRound(game, gm, players) {
  const users = [gm, ...players.map(([player]) => player)];
  const before = await gm.seat.call("fightSoFar");
  for (const user of users) user.clicks = 0;

  // The GM opens the panel anew each round, so that its window and its click are counted.
  await gm.press("#chat .toolbar", "Foes");
  if (!before.round) await gm.press("#tercet-foes", "Begin the fight");
  for (const [index, [player, hero]] of players.entries()) {
    const { faces = [], defence = [] } = game.heroAttacks[index] ?? {};
    await gm.seat.call("replaceDice", defence);
    await player.attack(hero, index, faces);
  }
  await gm.press("#tercet-foes", /^Attack with all ticked/, game.foeAttacks);
  for (const [player, hero] of players) await player.defend(hero, game);
  await gm.press("#tercet-foes", "Next round");
  await gm.press("#tercet-foes", "Close Window");

  const after = await gm.seat.call("fightSoFar");
  if (after.round !== Math.max(before.round, 1) + 1) throw new Error("The round did not end.");
  const logs = await Promise.all(users.map(({ seat }) => seat.call("logSince", before.messages)));
  return {
    gmClicks: gm.clicks,
    gmWindows: after.windows - before.windows,
    playerClicks: Math.max(...players.map(([{ clicks }]) => clicks)),
    cards: Math.max(...logs.map(({ cards }) => cards)),
    height: Math.max(...logs.map(({ height }) => height)),
    attacks: after.attacks - before.attacks,
    hits: after.hits - before.hits,
  };
}

/** @param {Awaited<ReturnType<typeof playRound>> | typeof BUDGET} round */
const inWords = ({ gmClicks, gmWindows, playerClicks, cards, height }) =>
  `GM ${gmClicks} clicks in ${gmWindows} window, a player ${playerClicks} clicks, ${cards} cards of ${height} px`;

/** @type {import("./bench.js").Budget} */
export async function round(bench) {
  const figures = [];
  for (const game of GAMES) {
    const { seed, heroes } = await worldFor(bench.system, game);
    const table = await bench.serve(seed);
    const seats = [await bench.join(table), await bench.join(table, "player1"), await bench.join(table, "player2")];
    const [gm, ...others] = seats.map((seat) => new User(seat, seats));
    if (!gm) throw new Error("There is no GM.");
    await gm.seat.call("countWindows");
    const players = others.map((player, n) => /** @type {[User, string]} */ ([player, heroes[n]]));

    const first = await playRound(game, gm, players);
    const second = await playRound(game, gm, players);
    if (second.attacks !== FOES + heroes.length || second.hits * 2 < second.attacks) {
      throw new Error(
        `In ${game.id}, ${second.hits} of ${second.attacks} attacks hit, which is not the round to measure.`,
      );
    }
    figures.push({
      what: `The second round of a ${game.id} fight`,
      figure: inWords(second),
      budget: inWords(BUDGET),
      holds: Object.entries(BUDGET).every(([name, most]) => Object(second)[name] <= most),
      details: [
        `${second.hits} of ${second.attacks} attacks hit`,
        `The first round: ${inWords(first)}; ${first.hits} hits`,
      ],
    });
    await bench.clear();
  }
  return figures;
}
