import { type DataOf, html, type Schema } from "../../foundry/fields";
import { notify, t } from "../../foundry/text";
import { VersionedModel } from "../../foundry/versioned-model";
import type { RuleSetId } from "../names";
import { BaseActorModel } from "./actor";
import type { FormField } from "./form-field";

export interface ItemMetadata {
  ruleSet: RuleSetId;
}

const schema = () => ({ description: html(), gmNotes: html() });

export interface BaseItemModel extends DataOf<typeof schema> {}

/** The base of every Item's data. Each type of Item has a subclass of its own. */
export class BaseItemModel extends VersionedModel<Item> {
  static metadata: ItemMetadata;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** The data of an actor's Items of this model, in their order on the sheet. */
  static ownedBy<Model>(this: new (...args: never[]) => Model, actor: Actor): Model[] {
    const systems: unknown[] = actor.items.contents.sort((a, b) => a.sort - b.sort).map(({ system }) => system);
    return systems.filter((system): system is Model => system instanceof this);
  }

  get metadata(): ItemMetadata {
    return (this.constructor as typeof BaseItemModel).metadata;
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  get name(): string {
    return this.parent.name;
  }

  /** A few words beside its name on a character's sheet. */
  get detail(): string {
    return "";
  }

  /** The controls of its sheet, each named by its path under `system`. The sheet adds the stored value, and the range. */
  formFields(): Omit<FormField, "value">[] {
    return [];
  }

  #whyNotOn(actor: Actor): string | undefined {
    const names = { item: this.name, name: actor.name };
    const holder = BaseActorModel.of(actor)?.metadata;
    if (holder && !holder.isCharacter) return t("error.carriesNothing", names);
    if (holder?.ruleSet === this.metadata.ruleSet) return undefined;
    return t("error.wrongRuleSet", { ...names, ruleSet: t(`${this.metadata.ruleSet}.name`) });
  }

  protected override async _preCreate(): Promise<boolean | undefined> {
    const reason = this.parent.actor && this.#whyNotOn(this.parent.actor);
    if (!reason) return undefined;
    notify(reason, "warn");
    return false;
  }
}
