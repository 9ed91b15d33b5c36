/** An Action Item is a name and a description. Unless it has a rule of its own, its type says what it gives (A15). */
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

/** Shifts an Effect, beside any Aptitude or Knowledge (A22). */
export class ActionGearModel extends ActionItemModel {}
