import { demoWorld } from "../../../tools/demo.js";
import { readPacks, USERS } from "../../../tools/table/index.js";

const HEAD_START = { actionCharacter: { stress: 3, edge: 3 }, doublesCharacter: { advancements: 12 } };

/** The demo's party with something to spend, a crew, a clock, the GM's extras on unlinked tokens, and a combat. */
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
  const combatants = [
    ...world.Actor.map(({ _id }) => ({ actorId: _id })),
    ...tokens.map(({ _id, actorId }) => ({ actorId, tokenId: _id, sceneId: "scene00000000000" })),
  ].map((combatant, n) => ({ ...combatant, _id: `combatant${String(n).padStart(7, "0")}` }));
  return {
    ...world,
    Combat: [{ _id: "combat0000000000", active: true, combatants }],
    Actor: [...world.Actor, ...extras, crew, clock],
    Scene: [{ _id: "scene00000000000", name: "The docks", active: true, tokens }],
  };
}
