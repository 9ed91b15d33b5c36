/** T19: what a hero can buy with Plot Points. */
import { systemOf } from "../kit/ledger/ledger";
import { buy, type Order, whyNotBuy } from "../kit/ledger/purchases";
import { animate } from "../platform/dice";
import { audience, selectedMode } from "../platform/modes";
import { t } from "../platform/text";
import { task } from "../rules";
import { sum } from "../rules/numbers";
import { Character } from "./character";
import { TaskRoll } from "./roll/facts";
import { figure } from "./roll/view";

/** `dice` is the throw that a specific Skill gains. */
type Offer = Order & { key: string; dice?: number };

const step = (key: string, name: string, advance: task.Advance, from: number, target: Partial<Order>): Offer => ({
  key,
  label: t("task.advance.step", { name, from: figure(from), to: figure(from + 1) }),
  currency: "plot",
  price: task.price(advance, from),
  ...target,
});

function offers(hero: Character): Offer[] {
  // Neither a wound nor an Active Effect changes a price.
  const stored = (path: string) => Number(foundry.utils.getProperty(hero.parent._source, `system.${path}`) ?? 0);
  const stats = hero.scores.map(({ key, label, lost }) =>
    step(key, label, "stat", stored(`stats.${key}`) - lost, { path: `stats.${key}` }),
  );
  const traits = hero.traits.flatMap(({ id, name, category, rating, group, inFocus }) => {
    const target = { item: id, path: "value" };
    if (category === "talent" || category === "focus") return step(id, name, category, rating, target);
    if (category !== "skill") return [];
    if (group) return step(id, name, "groupSkill", rating, target);
    const dice = task.SKILL_DICE[inFocus ? "withinFocus" : "outsideFocus"];
    return { key: id, label: t("task.advance.throw", { name, n: dice }), currency: "plot", price: 1, dice, ...target };
  });
  return [step("core", t("task.core"), "core", stored("coreDice"), { path: "coreDice" }), ...stats, ...traits];
}

export const offersView = (hero: Character) =>
  offers(hero).map((offer) => ({ ...offer, whyNot: whyNotBuy(hero, offer) }));

export async function advance(hero: Character, { key }: DOMStringMap): Promise<void> {
  const offer = offers(hero).find((each) => each.key === key);
  if (!offer) return;
  if (!offer.dice) return buy(hero, offer);
  const roll = await TaskRoll.throw("skill", offer.dice, false);
  await animate(roll, audience(selectedMode()));
  const by = sum(roll.faces);
  const label = t("task.advance.thrown", { label: offer.label, faces: roll.faces.join(", "), n: by });
  // Plot Points may have been spent while the dice fell.
  return buy(systemOf(Character, hero.parent) ?? hero, { ...offer, label, by });
}
