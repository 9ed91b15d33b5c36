import { pathToFileURL } from "node:url";
import { bundle } from "./bundle.js";
import { readPacks } from "./packs.js";

export { readPacks };

/** The ids of the users that every new world has, by seat. */
export const USERS = { gm: "gamemaster000001", player1: "player0000000001", player2: "player0000000002" };

const FIRST_USERS = [
  { _id: USERS.gm, seat: "gm", name: "Gamemaster", role: 4, color: "#b5532a" },
  { _id: USERS.player1, seat: "player1", name: "Player 1", role: 1, color: "#2a6fb5" },
  { _id: USERS.player2, seat: "player2", name: "Player 2", role: 1, color: "#3d8b4f" },
];

/** @typedef {Record<string, Record<string, unknown>[]>} Seed Source data by document name. */
/** @typedef {import("./shared/protocol").RunningTable} RunningTable */

/**
 * Serves a built system on 127.0.0.1.
 * @param {object} options
 * @param {string} options.system The folder that holds `system.json`.
 * @param {string} options.data The folder that holds the world.
 * @param {number} [options.generation] The generation of Foundry to stand in for: 13 or 14.
 * @param {number} [options.port] 0 takes a free one.
 * @param {number} [options.lag] Milliseconds added to each round trip.
 * @param {Seed} [options.seed] The world to start with, used only when `data` holds none.
 * @returns {Promise<RunningTable>}
 */
export async function startTable({ system, data, generation = 14, port = 0, lag = 0, seed = {} }) {
  if (generation !== 13 && generation !== 14) throw new RangeError(`generation must be 13 or 14, not ${generation}`);
  const [built, packs] = await Promise.all([bundle(), readPacks(system)]);
  /** @type {{ serve: (options: import("./shared/protocol").ServeOptions) => Promise<RunningTable> }} */
  const { serve } = await import(pathToFileURL(`${built}/server.mjs`).href);
  const seeded = seed.User ?? [];
  const User = [
    ...FIRST_USERS.map((user) => ({ ...user, ...seeded.find(({ _id }) => _id === user._id) })),
    ...seeded.filter((user) => !FIRST_USERS.some(({ _id }) => _id === user._id)),
  ];
  return serve({ system, data, generation, port, lag, seed: { ...seed, User }, packs, built });
}
