import type { CardLooseEnd } from "../../../core/data/card-parts";
import { hurtCounter } from "../config";
import { TaskCharacterModel } from "../data/actor/character";
import { ConditionModel } from "../data/item/items";

/** Damaged Stats, and the Conditions that hinder. */
export function looseEndsOf(actor: Actor): CardLooseEnd[] {
  const character = TaskCharacterModel.of(actor);
  if (!character) return [];
  const lastBlowTo = (stat: string) =>
    Object.keys(character.receipts).findLast((key) =>
      character.receipts[key]?.changes.some(({ counter, by }) => counter === hurtCounter(stat) && by > 0),
    );
  const hurt = character.scores.filter((score) => score.hurt);
  const conditions = ConditionModel.ownedBy(actor).filter(({ rating }) => rating < 0);
  return [
    ...hurt.map(({ key, label }) => ({ key: `${lastBlowTo(key) ?? ""}-${key}`, kind: "harm" as const, text: label })),
    ...conditions.map(({ id, name }) => ({ key: id, kind: "harm" as const, text: name })),
  ];
}
