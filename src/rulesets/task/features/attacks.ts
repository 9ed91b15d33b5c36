/** What the roll dialog keeps of an attack, and how it starts the next one from that. */
import type { SavedAttack } from "../../../core/combat/saved-attacks";
import { t } from "../../../foundry/text";
import type { TaskCharacterModel } from "../data/actor/character";
import { picksOf, usualAttack, weaponsOf } from "./arms";
import { type DialogState, isSplit } from "./deed-drafts";
import { type Occasion, pickedWeapon } from "./roll-planning";
import { habitOf } from "./shelves";

/** An attack as it was last made. One that is new, or whose weapon is gone, starts from the usual picks. */
export function attackState(
  character: TaskCharacterModel,
  saved: SavedAttack | undefined,
  weaponId: string | undefined,
): Partial<DialogState> {
  const isDisarmed = !!saved?.weapon && !weaponsOf(character.parent).some(({ id }) => id === saved.weapon);
  if (saved && !isDisarmed) return { kind: "contest", ...saved.choices };
  return { kind: "contest", attack: "physical", picks: usualAttack(character, weaponId) };
}

export function attackToSave(state: DialogState, occasion: Occasion): SavedAttack | undefined {
  const { kind, attack, label, rival } = state;
  if (occasion.terms || isSplit(state) || kind !== "contest" || attack === "none") return undefined;
  const picks = picksOf(habitOf(state, occasion).keys);
  const weapon = pickedWeapon(state, occasion);
  return {
    weapon: weapon?.id,
    label: weapon?.name ?? (label || t(`task.unarmed.${attack}`)),
    rival,
    choices: { label, attack, picks },
  };
}
