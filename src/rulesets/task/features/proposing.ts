/** What a proposal keeps of the roll dialog. One click will roll it, so that is nothing that costs something. */
import { fitName } from "../../../core/text-limits";
import { REQUEST_KINDS } from "../config";
import { TaskHeroModel } from "../data/actor/hero";
import type { DialogState } from "./deed-drafts";
import { type Occasion, pickedPower, usesChip } from "./roll-planning";

export function proposalFor(state: DialogState, occasion: Occasion) {
  const { character } = occasion;
  const { label, work, dice, points, named } = state;
  const picks = { ...state.picks };
  const boosts = { ...state.boosts };
  const paidPower = usesChip(state, occasion) && pickedPower(state, occasion);
  for (const trait of character?.traits ?? []) {
    if (trait === paidPower || (trait.price && character instanceof TaskHeroModel)) picks[trait.id] = false;
    if (trait.usesLeft) boosts[trait.id] = false;
  }
  return {
    label,
    using: character?.scores.find(({ key }) => picks[key])?.key ?? "",
    kind: REQUEST_KINDS.find((kind) => kind === state.kind) ?? "task",
    work,
    plan: { picks, boosts, dice, points, named: named.map((each) => ({ ...each, name: fitName(each.name) })) },
  };
}
