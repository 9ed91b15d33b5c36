/** An Action Item is a name and a description. Its type says what it can do for a roll (A15). */
import { BaseItemModel, type ItemMetadata } from "../../../../core/data/item";

export class ActionItemModel extends BaseItemModel {
  static override metadata: ItemMetadata = { ruleSet: "action" };
}

/** Adds a die. */
export class AbilityModel extends ActionItemModel {}

/** Shifts an Effect. */
export class AptitudeModel extends ActionItemModel {}

/** Shifts an Effect. */
export class KnowledgeModel extends ActionItemModel {}

export class ActionGearModel extends ActionItemModel {}
