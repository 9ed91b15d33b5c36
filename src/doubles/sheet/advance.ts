/** D20: what Advancements can buy. */
import { buy, type Order, whyNotBuy } from "../../kit/ledger/purchases";
import { ask } from "../../kit/ui/ask";
import { Refusal, t } from "../../platform/text";
import { doubles } from "../../rules";
import { characterOf, type DoublesCharacter } from "../character";
import { POWER_KINDS } from "../items";
import { ATTRIBUTES, HIGHEST_SCORE, optionsOf, SCORES } from "../scores";
import { prices } from "../settings";

type Offer = Order & { key: string };

const offer = (key: string, purchase: doubles.Purchase, label: string, current = 0): Offer => ({
  key,
  label,
  currency: "advancements",
  price: doubles.price(purchase, current, prices()),
});

function step(key: string, purchase: doubles.Purchase, name: string, current: number, what: Partial<Order>): Offer[] {
  const label = t("doubles.advance.step", { name, n: current + 1 });
  return current < HIGHEST_SCORE ? [{ ...offer(key, purchase, label, current), ...what }] : [];
}

function offers(character: DoublesCharacter): Offer[] {
  const named = (key: doubles.Purchase) => offer(key, key, t(`doubles.advance.${key}`));
  return [
    ...SCORES.flatMap((key, index) => {
      const path = `scores.${key}`;
      const stored = Number(foundry.utils.getProperty(character.parent._source, `system.${path}`));
      return step(key, index < ATTRIBUTES.length ? "attribute" : "standing", t(`doubles.score.${key}`), stored, {
        path,
      });
    }),
    ...character
      .powers()
      .flatMap(({ id, name, rating }) => step(id, "power", name, rating, { item: id, path: "rating" })),
    named("trait"),
    ...(character.traits.length ? [named("reword")] : []),
    named("newPower"),
  ];
}

export const offersView = (character: DoublesCharacter) =>
  offers(character).map((each) => ({ ...each, whyNot: whyNotBuy(character, each) }));

export function advance(character: DoublesCharacter, { key }: DOMStringMap): unknown {
  const order = offers(character).find((each) => each.key === key);
  if (!order || order.path) return order && buy(character, order);
  const traits = character.traits.map(({ id, name }) => ({ value: id, label: name }));
  const options = key === "reword" ? traits : key === "newPower" ? optionsOf("power", POWER_KINDS) : [];
  const which = options
    .slice(0, 1)
    .map(({ value }) => ({ name: "which", label: t(`doubles.advance.${key}Which`), value, options }));
  return ask({
    id: `advance-${character.parent.uuid}`,
    ruleSet: "doubles",
    title: order.label,
    verb: t("doubles.advance.spend", { n: order.price }),
    questions: [{ name: "name", label: t("sheet.name"), value: "" }, ...which],
    submit({ name, which: chosen }) {
      if (!name) throw new Refusal("input.blank", { field: t("sheet.name") });
      const create =
        key === "trait" ? { name, type: "doublesTrait" } : { name, type: "doublesPower", system: { kind: chosen } };
      const what = key === "reword" ? { item: String(chosen), rename: String(name) } : { create };
      return buy(characterOf(character.parent) ?? character, { ...order, ...what, label: `${order.label}: ${name}` });
    },
  });
}
