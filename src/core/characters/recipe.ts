/** What a rule set says of a new character: what to fill in, its budgets, and the odds that a score buys. */

import type { KeyPart } from "../../foundry/text";
import { t } from "../../foundry/text";
import type { FormField } from "../data/form-field";

export type ItemType = KeyPart<"items.", ".title">;

/** Its `name` is a path under `system`, and its `value` is where it starts. With a `range`, it is a score. */
export interface RecipeField extends FormField {
  /** What this score comes to on a usual roll. */
  chance?(score: number): number;
}

/** A character as far as a budget cares: one that is being built, or one on a sheet. */
export interface Sketch {
  valueAt(path: string): unknown;
  countOf(type: ItemType): number;
}

export interface Advice {
  text: string;
  isMet: boolean;
}

export interface Recipe {
  /** The Actor type of a player's character. */
  type: string;
  groups(): { title: string; fields: RecipeField[] }[];
  /** In the order in which they are offered. */
  itemTypes: readonly ItemType[];
  /** It advises, and never blocks. */
  advice(sketch: Sketch): Advice[];
}

export const fieldsOf = (recipe: Recipe): RecipeField[] => recipe.groups().flatMap(({ fields }) => fields);

export function budget(name: string, spent: number, of: number): Advice {
  const words = { name, n: Math.abs(of - spent), spent, of };
  if (spent === of) return { text: t("builder.budget.met", words), isMet: true };
  return { text: t(spent < of ? "builder.budget.left" : "builder.budget.over", words), isMet: false };
}

export const itemBudget = ({ countOf }: Sketch, type: ItemType, of: number): Advice =>
  budget(t(`items.${type}.title`), countOf(type), of);

/** Says nothing while every score keeps to its limits. */
export function scoreLimits(name: string, scores: number[], min: number, max: number): Advice[] {
  const isKept = scores.every((score) => score >= min && score <= max);
  return isKept ? [] : [{ text: t("builder.budget.range", { name, min, max }), isMet: false }];
}

export const sketchOfActor = (actor: Actor): Sketch => ({
  valueAt: (path) => foundry.utils.getProperty(actor._source, `system.${path}`),
  countOf: (type) => actor.items.filter((item) => item.type === type && !Reflect.get(item.system, "wound")).length,
});
