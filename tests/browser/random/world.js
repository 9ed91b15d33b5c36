import { demoWorld } from "../../../tools/demo.js";
import { readPacks, USERS } from "../../../tools/table/index.js";

const HEAD_START = { actionCharacter: { stress: 3, edge: 3 }, doublesCharacter: { advancements: 12 } };

/** The demo's party with something to spend, a crew, a clock, and the GM's extras on unlinked tokens. */
export async function busyWorld(system) {
  const world = await demoWorld(system);
  for (const actor of world.Actor) actor.system.bases = { ...HEAD_START[actor.type] };
  const { documents } = (await readPacks(system)).characters;
  const extras = documents
    .filter(({ name }) => ["Night guard", "Hired duellist"].includes(name))
    .map((actor) => ({ ...actor, folder: null, ownership: { default: 0 } }));
  const members = world.Actor.filter(({ type }) => type === "doublesCharacter");
  const crew = {
    _id: "crew000000000000",
    name: "The Lantern Company",
    type: "doublesCrew",
    ownership: { [USERS.player1]: 3, [USERS.player2]: 3 },
    system: { members: Object.fromEntries(members.map(({ _id }) => [`Actor_${_id}`, `Actor.${_id}`])) },
  };
  const clock = { _id: "clock00000000000", name: "The alarm", type: "actionClock", ownership: { default: 2 } };
  const tokens = extras.map(({ _id, name }, n) => ({
    _id: `token0000000000${n}`,
    name,
    actorId: _id,
    actorLink: false,
  }));
  return {
    ...world,
    Actor: [...world.Actor, ...extras, crew, clock],
    Scene: [{ _id: "scene00000000000", name: "The docks", active: true, tokens }],
  };
}
