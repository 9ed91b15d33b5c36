import { doubles, type Tally } from "../../../rules";
import { DEFENDED_BY, RESILIENCES } from "../config";
import { DoublesCharacterModel } from "../data/actor/character";
import { tableRules } from "../settings";

/** With their best weapon, or else unarmed. Each wound hinders. */
function fighterOf(actor: Actor): doubles.Fighter {
  const character = DoublesCharacterModel.of(actor);
  if (!character) return { pool: 0, resiliences: { health: 0 } };
  const [prop] = character.weapons;
  const { strikes = "health", weapon = 0 } = prop ?? {};
  const inRepair = prop?.damaged ? "damaged" : "helps";
  const { pool } = doubles.pool({
    score: character.scores[DEFENDED_BY[strikes]],
    tool: prop ? inRepair : "none",
    hindering: character.traits.filter(({ wound }) => wound).length,
  });
  // One who is up with a Resilience of 0 never had it, and falls to the first hit on it.
  const resiliences = Object.fromEntries(RESILIENCES.map((name) => [name, Math.max(1, character.counter(name).value)]));
  return { pool, weapon, strikes, resiliences };
}

export function rehearsal(heroes: Actor[], foes: Actor[]): (fights: number) => Tally {
  const [sides, rules] = [{ heroes: heroes.map(fighterOf), foes: foes.map(fighterOf) }, tableRules()];
  return (fights) => doubles.rehearse({ ...sides, fights }, Math.random, rules);
}
