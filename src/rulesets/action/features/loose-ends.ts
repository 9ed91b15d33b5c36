import type { CardLooseEnd } from "../../../core/data/card-parts";
import { ActionCharacterModel } from "../data/actor/character";

export function looseEndsOf(actor: Actor): CardLooseEnd[] {
  const character = ActionCharacterModel.of(actor);
  if (!character) return [];
  return [
    ...character.closedApproaches.map(({ key, name }) => ({ key, kind: "closed" as const, text: name })),
    ...character.harms.map(({ key, name }) => ({ key, kind: "harm" as const, text: name })),
  ];
}
