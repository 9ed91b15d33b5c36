/** D2, D4: the traits and circumstances that a player or the GM names in words. */
import { name } from "../kit/card/facts";
import { type DataOf, list } from "../platform/fields";

const SIDES = ["helping", "hindering", "favouring", "opposing"] as const;
const MOST_A_SIDE = 8;

export const named = () => ({
  helping: list(name()),
  hindering: list(name()),
  favouring: list(name()),
  opposing: list(name()),
});
export type Named = DataOf<typeof named>;

/** Joins several sets of names, leaving out the blanks. */
export function joined(...sets: (Named | undefined)[]): Named {
  const all: Named = { helping: [], hindering: [], favouring: [], opposing: [] };
  for (const side of SIDES) all[side] = sets.flatMap((set) => set?.[side] ?? []).filter(Boolean);
  return all;
}

export const includes = (all: Named, some: Named): boolean =>
  SIDES.every((side) => some[side].every((each) => all[side].includes(each)));

/** The view of `doubles/naming`. Each list ends in a blank line, and knows if it stands alone with the `given` ones. */
export const namingView = (typed: Named, given?: Named) =>
  SIDES.map((side, index) => ({
    side,
    lines: (typed[side].at(-1) === "" ? typed[side] : [...typed[side], ""])
      .slice(0, MOST_A_SIDE)
      .map((value, line) => ({ value, n: line + 1 })),
    alone: index > 1 && joined(typed, given)[side].length === 1,
  }));
