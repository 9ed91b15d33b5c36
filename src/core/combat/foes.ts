/** Who is on which side of a fight, and whom each foe goes for. */
import { tokensInPlay } from "../../foundry/documents";
import { oncePerSnapshot } from "../../foundry/snapshot";
import { isStanding, partyMembers } from "../actors";
import { BaseActorModel } from "../data/actor";
import { ruleSetOf } from "../rule-sets";
import type { RuleSet } from "../rule-sets";
import { savedAttack } from "./saved-attacks";

const canFight = (actor: Actor) => !!BaseActorModel.of(actor)?.metadata.isCharacter && !!ruleSetOf(actor)?.fight;

/** The combatants of the encounter in view or, with none, the tokens of the scene. */
export function actorsInFight(): Actor[] {
  const combatants = game.combat?.combatants.contents ?? [];
  const actors = (combatants.length ? combatants : tokensInPlay()).map(({ actor }) => actor);
  return [...new Set(actors)].filter((actor) => !!actor).filter(canFight);
}

/** The GM's characters in the fight, less those whose tokens are friendly. */
export function foesInFight(): Actor[] {
  const tokens = tokensInPlay().filter(({ disposition }) => disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY);
  const friendly = new Set(tokens.map(({ actor }) => actor));
  return actorsInFight().filter((actor) => !actor.hasPlayerOwner && !friendly.has(actor));
}

/** Those of a game who are on the other side from its foes, up or down. With none of them in the fight, the party. */
export const heroesOf = oncePerSnapshot((ruleSet: RuleSet | undefined): Actor[] => {
  const foes = new Set(foesInFight());
  const isOpponent = (actor: Actor) => canFight(actor) && ruleSetOf(actor) === ruleSet && !foes.has(actor);
  const inFight = actorsInFight().filter(isOpponent);
  return inFight.length ? inFight : partyMembers(isOpponent);
});

export const targetsFor = (foe: Actor): Actor[] => heroesOf(ruleSetOf(foe)).filter(isStanding);

/** Each foe keeps to the target that was `chosen` for it, or to its last. The rest spread over those least beset. */
export function assignTargets(foes: Actor[], chosen: Map<Actor, string>): Map<Actor, Actor> {
  const assigned = new Map<Actor, Actor>();
  const standing = foes.filter(isStanding);
  for (const foe of standing) {
    const targets = targetsFor(foe);
    const preferred = [chosen.get(foe), savedAttack(foe)?.rival].map((uuid) =>
      targets.find((each) => each.uuid === uuid),
    );
    const kept = preferred.find((target) => !!target);
    if (kept) assigned.set(foe, kept);
  }
  const attackers = new Map<Actor, number>();
  const attackersOf = (target: Actor) => attackers.get(target) ?? 0;
  for (const target of assigned.values()) attackers.set(target, attackersOf(target) + 1);
  for (const foe of standing.filter((each) => !assigned.has(each))) {
    const [leastBeset] = targetsFor(foe).sort((a, b) => attackersOf(a) - attackersOf(b));
    if (!leastBeset) continue;
    assigned.set(foe, leastBeset);
    attackers.set(leastBeset, attackersOf(leastBeset) + 1);
  }
  return assigned;
}
