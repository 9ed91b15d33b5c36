// The world that `npm start` begins with: each player owns a character of each rule set.
import { readPacks, USERS } from "./table/index.js";

/** @typedef {{ _id: string, name: string, type: string, sort?: number }} ActorSource */

const OWNER = 3;

/** As in src/foundry/migrations/list.ts. */
const FORMAT = 2;

/**
 * @param {string} systemDir A built system.
 * @returns The seed of a new world, for `startTable`.
 */
export async function demoWorld(systemDir) {
  const characters = Object.values(await readPacks(systemDir))
    .filter((pack) => pack.type === "Actor")
    .flatMap((pack) => /** @type {ActorSource[]} */ (pack.documents))
    .filter((actor) => actor.type.endsWith("Character"))
    .sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name, "en"));

  const ids = new Set();
  /**
   * @param {ActorSource} actor
   * @param {string} user
   */
  function copy(actor, user) {
    const _id = ids.has(actor._id) ? `demo${String(ids.size).padStart(12, "0")}` : actor._id;
    ids.add(_id);
    // A compendium's folders do not come with it into the world.
    return { ...structuredClone(actor), _id, folder: null, ownership: { default: 0, [user]: OWNER } };
  }

  const actors = [...new Set(characters.map((actor) => actor.type))].sort().flatMap((type) => {
    const [first, second] = characters.filter((actor) => actor.type === type);
    return first ? [copy(first, USERS.player1), copy(second ?? first, USERS.player2)] : [];
  });
  // The demo is already set up, so its GM is neither asked the first-run questions nor has anything to migrate.
  const settings = { "tercet.welcomed": true, "tercet.format": { format: FORMAT } };
  return { Actor: actors, Setting: Object.entries(settings).map(([key, value]) => ({ key, value })) };
}
