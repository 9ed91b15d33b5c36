import { BaseItemModel, type ItemMetadata } from "../../../../core/data/item";
import { type DataOf, int, oneOf, type Schema } from "../../../../foundry/fields";
import { t, toOptions } from "../../../../foundry/text";
import { HIGHEST_SCORE, POWER_KINDS, powerCounter, type PowerCounter } from "../../config";

export const powerKindOptions = () => toOptions(POWER_KINDS, (kind) => t(`doubles.power.${kind}`));

const schema = () => ({
  kind: oneOf(POWER_KINDS),
  /** The dice that it rolls, or the size of its pool. */
  rating: int(0, HIGHEST_SCORE, 2),
});

export interface DoublesPowerModel extends DataOf<typeof schema> {}

/** Either a rating that is rolled in place of a score, or a pool of extra dice to draw on (D16). */
export class DoublesPowerModel extends BaseItemModel {
  static override metadata: ItemMetadata = { ruleSet: "doubles" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** What is left of its pool is counted on its owner, where a card can pay from it. */
  get counterName(): PowerCounter {
    return powerCounter(this.id);
  }

  override formFields() {
    return [
      { name: "kind", label: t("doubles.item.kind"), options: powerKindOptions() },
      { name: "rating", label: t("doubles.item.rating") },
    ];
  }
}
