// A scene of 20 messages in all three rule sets, played through sheets, dialogs and cards.
import path from "node:path";
import { readJson } from "../command.js";
import { demoWorld } from "../demo.js";

/** @typedef {import("./seat.js").Seat} Seat */
/** @typedef {import("./worlds.js").Character} Character */
/** @typedef {import("./worlds.js").Message} Message */

/**
 * Wraps each roll and each click. `move` makes it, and gives the id of the card that it posted or was made on.
 * @typedef {(name: string, move: () => Promise<string>) => Promise<void>} Watcher
 */

/**
 * @param {string} id
 * @param {string} action
 */
export const buttonOn = (id, action) => `#chat tercet-card[data-card="${id}"] [data-action="${action}"]`;

/**
 * Player 1's and Player 2's characters of a rule set.
 * @param {Character[]} actors
 * @param {string} ruleSet
 */
export function castOf(actors, ruleSet) {
  const [one, two] = actors.filter(({ type }) => type === `${ruleSet}Character`);
  if (!one || !two) throw new Error(`The demo world lacks two ${ruleSet} characters.`);
  return /** @type {const} */ ([one, two]);
}

/**
 * @param {Seat} seat
 * @param {Watcher} watch
 */
function movesOf(seat, watch) {
  /**
   * @param {string} name
   * @param {() => Promise<unknown>} act
   */
  async function post(name, act) {
    const before = seat.table.writes.length;
    await watch(name, async () => {
      await act();
      const created = seat.table.writes.slice(before).some(({ action }) => action === "create");
      if (!created) throw new Error(`"${name}" posted nothing.`);
      return seat.call("newestMessage");
    });
    return seat.call("newestMessage");
  }
  /** @typedef {Record<string, string | boolean>} Fields */
  /** @type {(fields: Fields, faces: number[]) => Promise<void>} */
  const submit = async (fields, faces) => {
    await seat.call("fill", fields);
    await seat.call("click", ".tercet.form [type=submit]", faces);
  };
  return {
    post,
    /** @type {(typed: string) => Promise<string>} */
    say: (typed) => post(typed.startsWith("/") ? "request" : "talk", () => seat.call("say", typed)),
    /** @type {(actor: Character, key: string, fields: Fields, faces: number[]) => Promise<string>} */
    roll: (actor, key, fields, faces) =>
      post("roll", () => seat.call("attempt", actor._id, key).then(() => submit(fields, faces))),
    /** @type {(actor: Character, request: string, fields: Fields, faces: number[]) => Promise<string>} */
    answer: (actor, request, fields, faces) =>
      post("answer", async () => {
        await seat.call("click", `${buttonOn(request, "answer")}[data-uuid="Actor.${actor._id}"]`);
        await submit(fields, faces);
      }),
    /** @type {(id: string, actions: string[], faces?: number[]) => Promise<void>} */
    async press(id, actions, faces) {
      for (const action of actions) {
        await watch(action, () => seat.call("click", buttonOn(id, action), faces).then(() => id));
      }
    },
  };
}

/**
 * Plays the scene. Gives the ids of the cards that hold a choice, and of those that hold an applied effect.
 * @param {Seat} seat
 * @param {Character[]} actors
 * @param {Watcher} watch
 */
export async function playScene(seat, actors, watch) {
  const { post, say, roll, answer, press } = movesOf(seat, watch);

  const [wren, osric] = castOf(actors, "action");
  await say("The toll keeper reaches under the counter.");
  const stakes = await say("/action Grab the knife; +Take the knife; !Get cut");
  const cut = await answer(wren, stakes, { action: "assault" }, [5, 1, 2, 3, 2, 1]);
  await press(cut, ["placeBest", "confirm", "apply", "undo", "apply"]);
  await press(await answer(osric, stakes, { action: "study" }, [6, 5, 4, 3, 2, 1]), ["placeBest"]);
  await press(stakes, ["closeRequest"]);
  const outcomes = { "drafts.0.name": "Find the ledger", "drafts.1.name": "Wake the dog" };
  const search = await roll(osric, "study", { label: "Search the back room", ...outcomes }, [6, 4, 2, 3, 2, 1]);
  await press(search, ["placeBest", "confirm"]);

  const [juno, bram] = castOf(actors, "task");
  await say("The floor gives way beneath you both.");
  const fall = await say("/task vs 3 Catch the beam");
  await answer(juno, fall, { "picks.dexterity": true }, [5, 4, 3, 3, 2, 4, 1]);
  await answer(bram, fall, { "picks.strength": true }, [2, 1, 3, 2, 6, 4, 5]);
  await press(fall, ["closeRequest"]);
  const lock = await roll(juno, "dexterity", { label: "Pick the lock" }, [2, 2, 3, 1, 4, 4, 5]);
  await press(lock, ["pickUp", "reroll"], [6]);
  const punch = { label: "Throw a punch", kind: "contest", rival: `Actor.${bram._id}`, attack: "physical" };
  const blow = await answer(bram, await roll(juno, "core", punch, [5, 5, 4, 4]), {}, [2, 2, 2, 2, 2, 2]);
  await press(blow, ["apply", "undo", "apply"]);

  const [ilse, tobin] = castOf(actors, "doubles");
  await say("The roof ends three strides ahead.");
  const gap = await say("/doubles vs 2 Leap the gap");
  await answer(ilse, gap, { score: "physique" }, [4, 4, 1, 2, 5]);
  await answer(tobin, gap, { score: "physique" }, [1, 2, 5]);
  await press(gap, ["closeRequest"]);
  const haggle = await roll(tobin, "charm", { label: "Haggle with the fence", difficulty: "2" }, [3, 3, 6, 1, 2]);
  await press(haggle, ["spend"]);
  const lunge = { label: "Lunge", aim: "attack", rival: `Actor.${tobin._id}` };
  const attack = await roll(ilse, "physique", lunge, [3, 3, 1, 2, 4]);
  const hit = await post("undefended", () => seat.call("click", buttonOn(attack, "undefended")));
  await press(hit, ["apply", "undo", "apply"]);
  await say("Let us stop there for tonight.");

  return { search, haggle, fall, cut, blow, hit };
}

/**
 * Plays the scene in the demo world. Gives what the server then stores, and the writes of each move.
 * @param {import("./bench.js").Bench} bench
 */
export async function recordScene(bench) {
  const seed = await demoWorld(bench.system);
  const table = await bench.serve(seed);
  const seat = await bench.join(table);
  /** @type {{ name: string, writes: typeof table.writes }[]} */
  const moves = [];
  const cards = await playScene(seat, seed.Actor, async (name, move) => {
    const before = table.writes.length;
    await move();
    moves.push({ name, writes: table.writes.slice(before) });
  });
  await bench.clear();
  /** @type {import("./worlds.js").Played} */
  const world = {
    Actor: readJson(path.join(table.data, "Actor.json")),
    ChatMessage: readJson(path.join(table.data, "ChatMessage.json")),
    Setting: seed.Setting,
  };
  return { world, moves, cards };
}
