/** Contexts for the partials that several sheets use. */
import { type KeyPart, t } from "../../foundry/text";
import { times } from "../../rules/numbers";
import { BaseItemModel } from "../data/item";

/** For `core/fields/boxes`. Tapping a box fills up to it; tapping the last full one empties it. */
export const boxesContext = (value: number, max: number) =>
  times(max, (index) => ({ n: index + 1, full: index < value, sets: index + 1 === value ? index : index + 1 }));

/** For `core/applications/items`: an actor's Items of one type. With `rolls`, a click on one rolls it by its id. */
export function itemListContext(actor: Actor, type: KeyPart<"items.", ".title">, { rolls = false } = {}) {
  return {
    type,
    title: t(`items.${type}.title`),
    empty: t(`items.${type}.empty`),
    add: t(`items.${type}.add`),
    items: BaseItemModel.ownedBy(actor)
      .filter((item) => item.parent.type === type)
      .map(({ id, name, detail }) => ({ id, name, detail, rolls })),
  };
}
