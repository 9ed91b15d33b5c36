import { BaseItemModel, type ItemMetadata } from "../../../../core/data/item";
import { type DataOf, flag, type Schema } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";

const schema = () => ({ wound: flag() });

export interface TraitModel extends DataOf<typeof schema> {}

/** A few words that may help or hinder a roll (D2). A wound hinders unless the roller says otherwise. */
export class TraitModel extends BaseItemModel {
  static override metadata: ItemMetadata = { ruleSet: "doubles" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  override get detail(): string {
    return this.wound ? t("doubles.wound") : "";
  }

  override formFields() {
    return [{ name: "wound", label: t("doubles.item.wound") }];
  }
}
