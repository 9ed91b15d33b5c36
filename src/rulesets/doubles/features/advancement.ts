/** What Advancements can buy (D20). */
import { ask } from "../../../core/applications/question-dialog";
import type { FormField } from "../../../core/data/form-field";
import { buy, type Order } from "../../../core/ledger/purchases";
import { storedScore } from "../../../foundry/documents";
import { type Option, t } from "../../../foundry/text";
import type { doubles } from "../../../rules";
import { ATTRIBUTES, HIGHEST_SCORE, type Score, scoreName, STANDINGS } from "../config";
import { DoublesCharacterModel } from "../data/actor/character";
import { powerKindOptions } from "../data/item/power";
import { priceOf } from "../settings";

/** An order with a `path` is a step in a rating, and is complete. Any other still needs a name. */
interface Offer extends Order {
  key: string;
}

interface Step extends Pick<Order, "item" | "path"> {
  key: string;
  purchase: doubles.Purchase;
  name: string;
  current: number;
}

function stepOffers(character: DoublesCharacterModel): Offer[] {
  const stepIn = (key: Score, purchase: doubles.Purchase): Step => {
    const path = `scores.${key}`;
    return { key, purchase, path, name: scoreName(key), current: storedScore(character.parent, path) };
  };
  const steps: Step[] = [
    ...ATTRIBUTES.map((key) => stepIn(key, "attribute")),
    ...STANDINGS.map((key) => stepIn(key, "standing")),
  ];
  for (const { id, name, rating } of character.powers) {
    steps.push({ key: id, purchase: "power", item: id, path: "rating", name, current: rating });
  }
  return steps
    .filter(({ current }) => current < HIGHEST_SCORE)
    .map(({ purchase, name, current, ...target }) => ({
      ...target,
      label: t("doubles.advance.step", { name, n: current + 1 }),
      currency: "advancements",
      price: priceOf(purchase, current),
    }));
}

const namedOffer = (key: "trait" | "reword" | "newPower"): Offer => ({
  key,
  label: t(`doubles.advance.${key}`),
  currency: "advancements",
  price: priceOf(key),
});

export function offersFor(character: DoublesCharacterModel): Offer[] {
  const rewording = character.traits.length ? [namedOffer("reword")] : [];
  return [...stepOffers(character), namedOffer("trait"), ...rewording, namedOffer("newPower")];
}

const whichField = (label: string, options: Option[]): FormField => ({
  name: "which",
  label,
  value: options[0]?.value ?? "",
  options,
});

/** What must be asked besides the name: the trait to reword, or the kind of Power. */
function furtherFields({ traits }: DoublesCharacterModel, { key }: Offer): FormField[] {
  if (key === "newPower") return [whichField(t("doubles.advance.newPowerWhich"), powerKindOptions())];
  if (key !== "reword") return [];
  const options = traits.map(({ id, name }) => ({ value: id, label: name }));
  return [whichField(t("doubles.advance.rewordWhich"), options)];
}

function completeOrder(offer: Offer, name: string, which: string): Order {
  const order = { ...offer, label: `${offer.label}: ${name}` };
  // A wound that is reworded has become something to live with.
  if (offer.key === "reword") return { ...order, item: which, edit: { name, "system.wound": false } };
  if (offer.key === "trait") return { ...order, create: { name, type: "doublesTrait" } };
  return { ...order, create: { name, type: "doublesPower", system: { kind: which } } };
}

export async function advance(character: DoublesCharacterModel, key: string): Promise<void> {
  const offer = offersFor(character).find((each) => each.key === key);
  if (!offer) return;
  if (offer.path) return buy(character, offer);
  const actor = character.parent;
  await ask({
    id: `advance-${actor.uuid}`,
    ruleSet: "doubles",
    title: offer.label,
    verb: t("doubles.advance.spend", { n: offer.price }),
    fields: [{ name: "name", label: t("sheet.name"), value: "", required: true }, ...furtherFields(character, offer)],
    submit({ name, which }, id) {
      // Advancements may have been spent while the dialog was open.
      const buyer = DoublesCharacterModel.of(actor) ?? character;
      return buy(buyer, completeOrder({ ...offer, id }, String(name), String(which)));
    },
  });
}
