import { type Tally, task } from "../../../rules";
import { TaskCharacterModel } from "../data/actor/character";
import { ConditionModel } from "../data/item/items";
import { currentRules } from "../settings";
import { usualAttack, usualDefence } from "./arms";

/** With their Conditions, which count on every roll. */
function adjustmentsFor({ scores, traits }: TaskCharacterModel, picks: Record<string, boolean>): task.Adjustment[] {
  const counted = traits.filter(
    (trait) => !trait.givesByOwnRule && (picks[trait.id] || trait instanceof ConditionModel),
  );
  return [
    ...scores.filter(({ key }) => picks[key]).map(({ value }) => ({ category: "stat" as const, value })),
    ...counted.map(({ category, rating, countsIn }) => ({ category, value: rating, unit: countsIn })),
  ];
}

function fighterOf(actor: Actor): task.Fighter {
  const character = TaskCharacterModel.of(actor);
  if (!character) return { core: 0 };
  return {
    core: character.counter("core").value,
    stats: Object.fromEntries(character.scores.map(({ key, value }) => [key, value])),
    attack: adjustmentsFor(character, usualAttack(character)),
    defence: adjustmentsFor(character, usualDefence(character, "physical")),
  };
}

export function rehearsal(heroes: Actor[], foes: Actor[]): (fights: number) => Tally {
  const [sides, rules] = [{ heroes: heroes.map(fighterOf), foes: foes.map(fighterOf) }, currentRules()];
  return (fights) => task.rehearse({ ...sides, fights }, Math.random, rules);
}
