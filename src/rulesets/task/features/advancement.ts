/** What a hero can buy with Plot Points (T19). */
import { buy, type Order, whyCannotBuy } from "../../../core/ledger/purchases";
import { animate } from "../../../foundry/dice-so-nice";
import { storedScore } from "../../../foundry/documents";
import { logBug, refuseIf } from "../../../foundry/errors";
import { audienceFor, selectedMode } from "../../../foundry/modes";
import { t } from "../../../foundry/text";
import { task } from "../../../rules";
import { figure } from "../config";
import { TaskHeroModel } from "../data/actor/hero";
import { FocusModel, SkillModel, TalentModel } from "../data/item/items";
import type { TraitModel } from "../data/item/trait";
import { TaskRoll } from "../dice/task-roll";

interface Offer extends Order {
  key: string;
  /** For a specific Skill: it gains the sum of so many dice, and not one step. */
  dice?: number;
}

function oneStep(name: string, advance: task.Advance, from: number): Order {
  const label = t("task.advance.step", { name, from: figure(from), to: figure(from + 1) });
  return { label, currency: "plot", price: task.price(advance, from) };
}

function traitOffer(trait: TraitModel): Offer | undefined {
  // Its value no longer reaches a roll.
  if (trait.givesByOwnRule) return undefined;
  const { id, name, rating } = trait;
  const target = { key: id, item: id, path: "value" };
  if (trait instanceof TalentModel) return { ...target, ...oneStep(name, "talent", rating) };
  if (trait instanceof FocusModel) return { ...target, ...oneStep(name, "focus", rating) };
  if (!(trait instanceof SkillModel)) return undefined;
  if (trait.group) return { ...target, ...oneStep(name, "groupSkill", rating) };
  const dice = task.SKILL_DICE[trait.inFocus ? "withinFocus" : "outsideFocus"];
  return { ...target, label: t("task.advance.throw", { name, n: dice }), currency: "plot", price: 1, dice };
}

/** Priced from the stored scores, so that neither a wound nor an Active Effect changes a price. */
export function offersFor({ parent: actor, scores, traits }: TaskHeroModel): Offer[] {
  const core = { key: "core", path: "coreDice", ...oneStep(t("task.core"), "core", storedScore(actor, "coreDice")) };
  const stats = scores.map(({ key, label, lost }) => {
    const path = `stats.${key}`;
    return { key, path, ...oneStep(label, "stat", storedScore(actor, path) - lost) };
  });
  return [core, ...stats, ...traits.map(traitOffer).filter((offer) => !!offer)];
}

export async function advance(hero: TaskHeroModel, key: string): Promise<void> {
  const offer = offersFor(hero).find((each) => each.key === key);
  if (!offer) return;
  if (!offer.dice) return buy(hero, offer);
  refuseIf(whyCannotBuy(hero, offer));
  const roll = await TaskRoll.throwSeries("skill", offer.dice);
  const label = t("task.advance.thrown", { label: offer.label, faces: roll.faces.join(", "), n: roll.total });
  // Plot Points may have been spent while dice were entered by hand.
  await buy(TaskHeroModel.of(hero.parent) ?? hero, { ...offer, label, by: roll.total, thrown: true });
  // Only once it is saved, so that a reload cannot take a bad throw back.
  animate(roll, audienceFor(selectedMode()), hero.parent).catch(logBug);
}
