/** The Items that act on a deed by a rule of their own. */
import { type BoostPicks, pickedBoosts } from "../../../core/applications/boost-picker";
import type { Boost } from "../../../core/data/boost";
import { isInForce } from "../../../core/data/item-rule";
import type { TaskCharacterModel } from "../data/actor/character";
import { statOccasion } from "../data/item/item-rules";
import { type Adjustment, otherAdjustment } from "../data/message/deed";
import { type Terms, termsOf } from "../data/message/terms";
import type { DeedDraft } from "./deed-drafts";

type Character = TaskCharacterModel | undefined;

/** Which of `itemRules.occasions` hold. Whoever is `given` the terms of an attack is its target. */
export function occasionsOf(draft: DeedDraft, character: Character, given: Terms | undefined): string[] {
  const { kind, attack } = termsOf(given ?? draft);
  const stat = character?.scores.find(({ key }) => draft.picks[key]);
  const occasions: string[] = [kind];
  if (stat) occasions.push(statOccasion(stat.key));
  if (kind === "contest" && attack !== "none") occasions.push(given ? "defence" : "attack");
  return occasions;
}

/** A weapon's rule acts only while that weapon is picked, and then without asking, unless it takes a use. */
export function boostPicksOf({ picks, boosts }: DeedDraft, character: Character): BoostPicks {
  const weapons = character?.traits.filter(({ weapon, rule }) => weapon && isInForce(rule)) ?? [];
  const wielded = weapons.map(({ id, usesLeft }) => [id, !!picks[id] && (!usesLeft || !!boosts[id])]);
  return { ...boosts, ...Object.fromEntries(wielded) };
}

export const itemBoosts = (draft: DeedDraft, character: Character, given: Terms | undefined): Boost[] =>
  pickedBoosts(character?.parent, occasionsOf(draft, character, given), boostPicksOf(draft, character));

/** As an adjustment, a boost is in the pool, the odds, the working and the recap like any other. */
export const boostAdjustment = ({ name, gives, amount }: Boost): Adjustment[] =>
  gives === "dice" || gives === "points" ? otherAdjustment(name, amount, gives, "boost") : [];

/** A deed's `ownRules`. */
export function ownRulesOf({ boosts: picks }: DeedDraft, boosts: Boost[]): Record<string, boolean> {
  const unticked = Object.entries(picks).filter(([, isPicked]) => !isPicked);
  const acting = boosts.filter(({ source }) => source === "item").map(({ id }) => [id, true]);
  return Object.fromEntries([...unticked, ...acting]);
}
