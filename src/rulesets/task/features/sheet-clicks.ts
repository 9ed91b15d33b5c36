/** What a click on the sheet changes in a roll dialog that is already open. All else stays as it was typed. */
import { savedAttack } from "../../../core/combat/saved-attacks";
import { isInForce } from "../../../core/data/item-rule";
import type { RollOpening } from "../../../core/rule-sets";
import { ROLL_KINDS } from "../config";
import { statOccasion } from "../data/item/item-rules";
import { weaponsOf } from "./arms";
import { attackState } from "./attacks";
import { type DialogState, isSplit } from "./deed-drafts";
import { givenTerms, type Occasion } from "./roll-planning";
import { habitOf, untickOthers } from "./shelves";

/** The `key` of the sheet's button that rolls the Core Dice alone. */
export const CORE_ALONE = "core";

/** A weapon opens its attack, wherever it was clicked. */
export function attackFor({ actor, key, answering, attack }: RollOpening): RollOpening["attack"] {
  const isWeapon = !!actor && !answering && weaponsOf(actor).some(({ id }) => id === key);
  return isWeapon ? { key } : attack;
}

/** Conditions, bonds and whatever costs something were chosen for this very roll, and so stay. */
function untickHabits(state: DialogState, occasion: Occasion): void {
  for (const key of habitOf(state, occasion).keys) state.picks[key] = false;
}

function tick(state: DialogState, occasion: Occasion, key: string): void {
  state.picks[key] = true;
  untickOthers(state, occasion, key);
}

/** Ticks the rule of an Item that was clicked, and the Stat or the kind of roll that it is for. */
export function tickOwnRule(state: DialogState, occasion: Occasion, key: string | undefined): void {
  const { character } = occasion;
  const trait = character?.traits.find(({ id }) => id === key);
  if (!character || !trait || !isInForce(trait.rule)) return;
  state.boosts[trait.id] = true;
  const { offered } = trait.rule;
  const stat = character.scores.find((score) => statOccasion(score.key) === offered);
  if (stat) tick(state, occasion, stat.key);
  if (!trait.weapon && !isSplit(state)) state.kind = ROLL_KINDS.find((kind) => kind === offered) ?? state.kind;
}

export function takeClick(state: DialogState, occasion: Occasion, opening: RollOpening): void {
  const { character } = occasion;
  const attack = attackFor(opening);
  const key = attack?.key ?? opening.key;
  // An answer or another attempt has its kind of roll already, so there a weapon is only one more pick.
  if (character && attack && !givenTerms(state, state, occasion)) {
    const { picks, label = "", ...terms } = attackState(character, savedAttack(character.parent, key), key);
    untickHabits(state, occasion);
    Object.assign(state, terms, { picks: { ...state.picks, ...picks }, label: state.label || label });
  } else if (key === CORE_ALONE) {
    untickHabits(state, occasion);
  } else if (key) {
    tick(state, occasion, key);
  }
  tickOwnRule(state, occasion, key);
}
