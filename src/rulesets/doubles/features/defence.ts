/** Defending in one click (D10). */
import { isStanding } from "../../../core/actors";
import { inTurn } from "../../../core/applications/actions";
import { postCard } from "../../../core/chat/post";
import { savedAttack } from "../../../core/combat/saved-attacks";
import type { BaseCardModel } from "../../../core/data/card";
import { openRollDialog } from "../../../core/rule-sets";
import { Refusal } from "../../../foundry/errors";
import { doubles } from "../../../rules";
import { DEFENDED_BY } from "../config";
import { DoublesCharacterModel } from "../data/actor/character";
import { DoublesRollModel } from "../data/message/roll";
import { startingAttack } from "./attacks";
import { attacksAwaiting, factsFor, speakingFor, wholePool } from "./roll-planning";
import { defaultState, type DoublesOpening, HOLD_ALL } from "./roll-state";

/** The roll dialog's choices, if it were opened and left as it is. */
function usualPlan(actor: Actor, attack: DoublesRollModel) {
  const occasion = { character: DoublesCharacterModel.of(actor), challenge: attack };
  const state = { ...defaultState(occasion), score: DEFENDED_BY[attack.strike.resilience] };
  return { state, occasion };
}

/** Whether the usual defence would roll anything. */
export function hasDiceToSpare(actor: Actor, attack: DoublesRollModel): boolean {
  const { state, occasion } = usualPlan(actor, attack);
  if (!occasion.character || !isStanding(actor)) return false;
  const { acted } = occasion.character.diceInRound();
  return doubles.usualDefence({ pool: wholePool(state, occasion), acted }) > 0;
}

export function takeUndefended(actor: Actor | undefined, attack: DoublesRollModel, { byItself = false } = {}) {
  const facts = { ...speakingFor(actor, attack), label: attack.label, aim: "undefended" } as const;
  return postCard(DoublesRollModel, facts, { actor, answering: attack, byItself });
}

/** A character's defences take turns, so that quick clicks on two cards do not spend the same dice. */
export function defend(actor: Actor, { id }: BaseCardModel, { byItself }: { byItself: boolean }): Promise<unknown> {
  return inTurn(`defence-${actor.uuid}`, () => {
    const attack = DoublesRollModel.of(id);
    if (!attack) throw new Refusal("why.requestGone");
    if (!hasDiceToSpare(actor, attack)) return takeUndefended(actor, attack, { byItself });
    const { state, occasion } = usualPlan(actor, attack);
    return postCard(DoublesRollModel, factsFor(state, occasion), { actor, answering: attack, byItself });
  });
}

/** The score that fits the conflict: the one to meet an attack that is waiting, or that of the last one made. */
function guardingScore(character: DoublesCharacterModel): string | undefined {
  const waiting = attacksAwaiting(character.parent).at(-1);
  if (waiting) return DEFENDED_BY[waiting.strike.resilience];
  return savedAttack(character.parent) ? startingAttack(character).score : "physique";
}

/** One who has already acted gets the dialog, which warns that this replaces their held dice. */
export function defendOnly(character: DoublesCharacterModel): Promise<unknown> {
  const opening: DoublesOpening = {
    actor: character.parent,
    preset: { aim: "attack", held: HOLD_ALL, score: guardingScore(character) },
    atOnce: !character.diceInRound().acted,
  };
  return openRollDialog("doubles", opening);
}
