/** What a character fights with when no one has chosen: a fitting Stat, and the Items that are marked for it. */
import type { task } from "../../../rules";
import { ATTACKING_STATS, DEFENDING_STATS } from "../config";
import type { TaskCharacterModel } from "../data/actor/character";
import { SkillModel, TaskGearModel } from "../data/item/items";
import type { TraitModel } from "../data/item/trait";
import type { DeedDraft } from "./deed-drafts";

type Picks = DeedDraft["picks"];

const AVERAGE_DIE = 3.5;

const worthOf = ({ rating, countsIn }: TraitModel) => (countsIn === "dice" ? rating * AVERAGE_DIE : rating);

const bestFirst = <Trait extends TraitModel>(traits: Trait[]) => traits.sort((a, b) => worthOf(b) - worthOf(a));

export const picksOf = (keys: (string | undefined)[]): Picks =>
  Object.fromEntries(keys.filter((key) => !!key).map((key) => [key, true]));

export const weaponsOf = (actor: Actor): TaskGearModel[] =>
  bestFirst(TaskGearModel.ownedBy(actor).filter(({ weapon }) => weapon));

/** Of equals, the first that is named. The GM may have taken any of them off the list of Stats. */
function bestStat({ scores }: TaskCharacterModel, keys: readonly string[]): string | undefined {
  const candidates = keys.map((key) => scores.find((score) => score.key === key)).filter((score) => !!score);
  return candidates.sort((a, b) => b.value - a.value)[0]?.key;
}

const fightingSkill = ({ parent }: TaskCharacterModel): string | undefined =>
  bestFirst(SkillModel.ownedBy(parent).filter(({ fighting, givesByOwnRule }) => fighting && !givesByOwnRule))[0]?.id;

/** With the weapon that was asked for, or else the best. */
export function usualAttack(character: TaskCharacterModel, weaponId?: string): Picks {
  const weapons = weaponsOf(character.parent);
  const weapon = weapons.find(({ id }) => id === weaponId) ?? weapons[0];
  return picksOf([bestStat(character, ATTACKING_STATS), fightingSkill(character), weapon?.id]);
}

/** Conditions are not named here, since they count on every roll. */
export function usualDefence(character: TaskCharacterModel, attack: task.Attack): Picks {
  const stat = bestStat(character, DEFENDING_STATS[attack]);
  if (attack !== "physical") return picksOf([stat]);
  const shields = TaskGearModel.ownedBy(character.parent).filter(({ shield }) => shield);
  return picksOf([stat, fightingSkill(character), ...shields.map(({ id }) => id)]);
}
