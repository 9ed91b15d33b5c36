/** Who is on which side of a fight, and whom each foe goes for. */
import { tokensInPlay } from "../../foundry/documents";
import { isStanding, partyMembers } from "../actors";
import { BaseActorModel } from "../data/actor";
import { ruleSetOf } from "../rule-sets";
import { savedAttack } from "./saved-attacks";

const canFight = (actor: Actor) => !!BaseActorModel.of(actor)?.metadata.isCharacter && !!ruleSetOf(actor)?.fight;

/** The combatants of the encounter in view or, with none, the tokens of the scene. */
function actorsInFight(): Actor[] {
  const combatants = game.combat?.combatants.contents ?? [];
  const actors = (combatants.length ? combatants : tokensInPlay()).map(({ actor }) => actor);
  return [...new Set(actors)].filter((actor) => !!actor).filter(canFight);
}

/** The GM's characters in the fight, less those whose tokens are friendly. */
export function foesInFight(): Actor[] {
  const friendly = tokensInPlay().filter(({ disposition }) => disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY);
  const isFriendly = (actor: Actor) => friendly.some((token) => token.actor === actor);
  return actorsInFight().filter((actor) => !actor.hasPlayerOwner && !isFriendly(actor));
}

/** Those of a foe's own game on the other side who are still up. With no one of them in the fight, the party. */
export function targetsFor(foe: Actor): Actor[] {
  const foes = foesInFight();
  const isOpponent = (actor: Actor) => canFight(actor) && ruleSetOf(actor) === ruleSetOf(foe) && !foes.includes(actor);
  const inFight = actorsInFight().filter(isOpponent);
  return (inFight.length ? inFight : partyMembers(isOpponent)).filter(isStanding);
}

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
  const attackersOf = (target: Actor) => [...assigned.values()].filter((each) => each === target).length;
  for (const foe of standing.filter((each) => !assigned.has(each))) {
    const [leastBeset] = targetsFor(foe).sort((a, b) => attackersOf(a) - attackersOf(b));
    if (leastBeset) assigned.set(foe, leastBeset);
  }
  return assigned;
}
