/** The traits and circumstances that a player or the GM names in words (D2, D4). */
import { shortText } from "../../../../core/data/fields";
import { type DataOf, list } from "../../../../foundry/fields";

/** Traits help or hinder; circumstances favour or oppose. */
export const SIDES = ["helping", "hindering", "favouring", "opposing"] as const;
export type Side = (typeof SIDES)[number];

export const namedSchema = () => ({
  helping: list(shortText()),
  hindering: list(shortText()),
  favouring: list(shortText()),
  opposing: list(shortText()),
});
export type Named = DataOf<typeof namedSchema>;

export const nothingNamed = (): Named => ({ helping: [], hindering: [], favouring: [], opposing: [] });

/** Leaves out the blanks. */
export function joinNamed(...sets: (Partial<Named> | undefined)[]): Named {
  const all = nothingNamed();
  for (const side of SIDES) all[side] = sets.flatMap((set) => set?.[side] ?? []).filter(Boolean);
  return all;
}

export const includesNamed = (all: Named, some: Named): boolean =>
  SIDES.every((side) => some[side].every((name) => all[side].includes(name)));
