/** The Stats and Items that the roll dialog offers, in rows, and which of them it remembers. */
import { aboutEntry } from "../../../core/applications/about";
import { signed, t } from "../../../foundry/text";
import { ITEM_TYPES } from "../config";
import { ConditionModel, InvestmentModel, PowerModel } from "../data/item/items";
import type { TraitModel } from "../data/item/trait";
import { statList } from "../settings";
import type { DeedDraft, Habit } from "./deed-drafts";
import { type Occasion, pickedTraits } from "./roll-planning";

interface Choice {
  key: string;
  name: string;
  detail: string;
  /** The key of its tooltip. */
  about: string;
  img?: string | null;
  /** Whether it adds nothing. */
  isIdle?: boolean;
  picked: boolean;
  habitual: boolean;
}

interface Shelf {
  title: string;
  /** Whether a roll counts only one of its choices (T4). */
  onlyOne: boolean;
  choices: Choice[];
}

/** Conditions come and go, a bond is at stake only now and then, and a Power costs a Chip or raises the difficulty. */
const isHabitual = (trait: TraitModel): boolean =>
  !trait.price && ![ConditionModel, InvestmentModel, PowerModel].some((Model) => trait instanceof Model);

function statShelf({ picks }: DeedDraft, { character }: Occasion): Shelf {
  const choices = (character?.scores ?? []).map(({ key, label, value }) => ({
    key,
    name: label,
    detail: signed(value),
    isIdle: !value,
    about: aboutEntry(statList, key, "stat"),
    picked: !!picks[key],
    habitual: true,
  }));
  return { title: t("task.stats"), onlyOne: true, choices };
}

function itemShelves(draft: DeedDraft, occasion: Occasion): Shelf[] {
  const allTraits = occasion.character?.traits.filter(({ isPick }) => isPick) ?? [];
  const picked = pickedTraits(draft, occasion);
  return ITEM_TYPES.map((type) => {
    const traits = allTraits.filter(({ parent }) => parent.type === type);
    const choices = traits.map((trait) => ({
      key: trait.id,
      name: trait.name,
      detail: trait.detail,
      about: `items.${type}.about`,
      img: trait.parent.img,
      picked: picked.includes(trait),
      habitual: isHabitual(trait),
    }));
    return { title: t(`items.${type}.title`), onlyOne: traits.some(({ category }) => category !== "other"), choices };
  });
}

export const shelvesFor = (draft: DeedDraft, occasion: Occasion): Shelf[] =>
  [statShelf(draft, occasion), ...itemShelves(draft, occasion)].filter(({ choices }) => choices.length);

/** Where only one choice counts, a new pick replaces the old. */
export function untickOthers(draft: DeedDraft, occasion: Occasion, pickedKey: string): void {
  const shelf = shelvesFor(draft, occasion).find(({ choices }) => choices.some(({ key }) => key === pickedKey));
  if (!shelf?.onlyOne) return;
  for (const { key } of shelf.choices) if (key !== pickedKey) draft.picks[key] = false;
}

export function habitOf(draft: DeedDraft, occasion: Occasion): Habit {
  const choices = shelvesFor(draft, occasion).flatMap((shelf) => shelf.choices);
  const keys = choices.filter(({ picked, habitual }) => picked && habitual).map(({ key }) => key);
  return { kind: (occasion.terms ?? draft).kind, keys };
}

/** Ticks a habit's picks again, around what was clicked. What picked a lock is no answer to a Gut Check. */
export function recallHabit(draft: DeedDraft, occasion: Occasion, { kind, keys }: Habit): void {
  if (occasion.terms && occasion.terms.kind !== kind) return;
  for (const { onlyOne, choices } of shelvesFor(draft, occasion)) {
    if (onlyOne && choices.some(({ picked }) => picked)) continue;
    for (const { key, habitual } of choices) if (habitual && keys.includes(key)) draft.picks[key] = true;
  }
}
