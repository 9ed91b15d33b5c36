/** What is kept of an attack, and what the next one starts from. */
import { attackOptions, type SavedAttack, savedAttack } from "../../../core/combat/saved-attacks";
import type { Option } from "../../../foundry/text";
import { DEFENDED_BY } from "../config";
import { DoublesCharacterModel } from "../data/actor/character";
import type { PropModel } from "../data/item/prop";
import { chosenProp } from "./roll-pool";
import type { DialogState, Occasion } from "./roll-state";

/** The prop goes by its id, since its UUID differs from one token of an extra to the next. */
type Choices = Partial<Pick<DialogState, "label" | "score" | "traits" | "resilience" | "weapon" | "held">> & {
  prop?: string;
};

export function weaponsOf(actor: Actor): Option<string>[] {
  const weapons = DoublesCharacterModel.of(actor)?.weapons ?? [];
  return weapons.map(({ id, name }) => ({ value: id, label: name }));
}

/** A weapon is wielded with the Attribute that goes with what it strikes. The unarmed use their best. */
function firstAttack({ bestAttribute }: DoublesCharacterModel, weapon: PropModel | undefined): Choices {
  if (weapon) return { prop: weapon.id, score: DEFENDED_BY[weapon.strikes] };
  return { score: bestAttribute };
}

/** The attack under a key of `attackOptions` or, with none, the last one that can still be made. */
export function startingAttack(character: DoublesCharacterModel, askedKey?: string): Partial<DialogState> {
  const actor = character.parent;
  const key = askedKey ?? attackOptions(actor, weaponsOf(actor))[0]?.value;
  const saved = key === undefined ? undefined : savedAttack(actor, key);
  const weapon = character.weapons.find(({ id }) => id === key);
  const { prop, ...choices }: Choices = saved?.choices ?? firstAttack(character, weapon);
  const tool = character.tools.find(({ id }) => id === prop)?.parent.uuid ?? "none";
  return { ...choices, aim: "attack", tool };
}

/** Leaves out what costs something, as Powers and called attacks do, and what belongs to the moment or to the rival. */
export function attackToSave(state: DialogState, occasion: Occasion): SavedAttack | undefined {
  const { character } = occasion;
  if (!character) return undefined;
  const { label, score, resilience, weapon, held, rival } = state;
  const prop = chosenProp(state, occasion);
  const isOwnTrait = ([key]: [string, number]) => character.traits.some(({ id }) => id === key);
  const traits = Object.fromEntries(Object.entries(state.traits).filter(isOwnTrait));
  const choices: Choices = { label, score, traits, resilience, weapon, held, prop: prop?.id };
  if (prop?.weapon) return { weapon: prop.id, label: prop.name, rival, choices };
  const rating = character.ratings.find(({ key }) => key === score);
  return { label: label || (rating?.label ?? ""), rival, choices };
}
