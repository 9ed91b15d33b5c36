import * as check from "../check";
import { sum } from "../numbers";

/** D19: the Advancements for a goal that is met. A crew's goal gives them to each member. */
export const AWARDS = { personal: 2, crew: 3 } as const;

/** D20: the default prices. Those of an Attribute, Standing or Power are for each point of the new rating. */
export const PRICES = { reword: 1, trait: 3, standing: 1, power: 1, attribute: 2, newPower: 8 } as const;
export type Purchase = keyof typeof PRICES;
const STEPS: readonly Purchase[] = ["attribute", "standing", "power"];

/** D20: the Advancements for a purchase. For a step in a score, `current` is its rating before the step. */
export function price(purchase: Purchase, current = 0, prices: Partial<Record<Purchase, number>> = {}): number {
  const usual = check.entry("purchase", purchase, PRICES);
  const { [purchase]: each = usual } = check.object("prices", prices);
  const newRating = check.count("current", current) + 1;
  return check.count(`prices.${purchase}`, each) * (STEPS.includes(purchase) ? newRating : 1);
}

const BUDGETS = { strong: 13, average: 11, weak: 9 };
export type Rank = keyof typeof BUDGETS;
const TRAITS = 5;

export interface Draft {
  ranks: Record<"attributes" | "standings" | "powers", Rank>;
  attributes: readonly number[];
  standings: readonly number[];
  traits: number;
}

export interface Guide {
  /** Each rank is used once. */
  ranked: boolean;
  /** Every Attribute is from 2 to 6. */
  inRange: boolean;
  /** Points and traits still to place; below 0 when there are too many. */
  left: Record<"attributes" | "standings" | "traits", number>;
}

/** D21: how a new character stands against the creation guide. It advises, and forbids nothing. */
export function guide(draft: Draft): Guide {
  const { ranks, attributes, traits } = check.object("draft", draft);
  check.object("ranks", ranks);
  const budget = (group: keyof typeof ranks) => check.entry(`ranks.${group}`, ranks[group], BUDGETS);
  const unspent = (group: "attributes" | "standings") =>
    budget(group) - sum(check.list(group, draft[group], check.points, 3, 3));
  const left = {
    attributes: unspent("attributes"),
    standings: unspent("standings"),
    traits: TRAITS - check.count("traits", traits),
  };
  return {
    ranked: new Set([budget("attributes"), budget("standings"), budget("powers")]).size === 3,
    inRange: attributes.every((score) => score >= 2 && score <= 6),
    left,
  };
}
