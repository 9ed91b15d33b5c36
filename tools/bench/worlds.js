// Long campaigns, made by repeating the recorded scene.
import path from "node:path";
import { readJson, writeJson } from "../command.js";
import { USERS } from "../table/index.js";

/** @typedef {{ _id: string, type: string }} Character */
/** @typedef {{ changes: { counter: string, by: number }[] }} Receipt */
/** @typedef {Character & { ownership: Record<string, number>, system: Ledger }} Actor */
/** @typedef {{ receipts?: Record<string, Receipt>, bases?: Record<string, number> }} Ledger */
/** @typedef {{ _id: string, type: string, author: string, rolls: string[], speaker: { actor?: string } }} Message */
/** @typedef {{ Actor: Actor[], ChatMessage: Message[], Setting: Record<string, unknown>[] }} Played */

export const SMALL = 500;
export const LARGE = 5000;

const MINUTE = 60_000;
const WEEK = 7 * 24 * 60 * MINUTE;

/**
 * An evening of 100 messages, a minute apart, each week.
 * @param {number} later How many messages follow this one.
 */
const postedAt = (later) => Date.now() - Math.floor(later / 100) * WEEK - ((later % 100) + 1) * MINUTE;

/**
 * Every scene has ids of its own and leaves its receipts on the characters, who rest after it. The last scene keeps
 * the recorded ids. No message is ever deleted, and no receipt is folded away until a rest is played.
 * @param {{ world: Played }} scene
 * @param {number} length The number of messages.
 * @returns {Played}
 */
export function campaign({ world }, length) {
  const ids = new RegExp(world.ChatMessage.map(({ _id }) => _id).join("|"), "g");
  const scenes = Math.ceil(length / world.ChatMessage.length);
  /** @type {<T>(data: T) => T[]} */
  const repeat = (data) =>
    Array.from({ length: scenes }, (_, index) => {
      /** @param {string} id */
      const renamed = (id) => (index === scenes - 1 ? id : id.slice(0, -4) + String(index).padStart(4, "0"));
      return JSON.parse(JSON.stringify(data).replace(ids, renamed));
    });

  /** @param {Message} message */
  function playerOf({ speaker }) {
    const ownership = world.Actor.find(({ _id }) => _id === speaker.actor)?.ownership ?? {};
    return [USERS.player1, USERS.player2].find((user) => ownership[user]);
  }
  const played = world.ChatMessage.map((message) => ({ ...message, author: playerOf(message) ?? message.author }));

  /** @param {Actor} actor */
  function rested(actor) {
    const bases = { ...actor.system.bases };
    const receipts = repeat(actor.system.receipts ?? {}).flatMap((each) => Object.entries(each));
    for (const { counter, by } of receipts.flatMap(([, { changes }]) => changes)) {
      bases[counter] = (bases[counter] ?? 0) - by;
    }
    const cleared = Object.fromEntries(receipts.map(([key, receipt]) => [key, { ...receipt, mark: null }]));
    return { ...actor, system: { ...actor.system, bases, receipts: cleared } };
  }

  const messages = repeat(played).flat().slice(-length);
  return {
    ...world,
    Actor: world.Actor.map(rested),
    ChatMessage: messages.map((message, index) => ({ ...message, timestamp: postedAt(length - 1 - index) })),
  };
}

/**
 * The same messages and dice as they would be with no Tercet: no card data, plain Rolls and no characters.
 * @param {Played} world
 */
export function withoutTercet({ ChatMessage }) {
  /** @param {string} roll */
  const plain = (roll) => JSON.stringify({ ...JSON.parse(roll), class: "Roll", options: {} });
  return {
    ChatMessage: ChatMessage.map((each) => ({ ...each, type: "base", system: {}, rolls: each.rolls.map(plain) })),
  };
}

/**
 * Writes a system that has a manifest and nothing else.
 * @param {string} folder
 * @param {string} like A built system.
 */
export function emptySystem(folder, like) {
  const { version, compatibility } = readJson(path.join(like, "system.json"));
  writeJson(path.join(folder, "system.json"), { id: "empty", title: "Empty", version, compatibility });
  return folder;
}
