import { type DataOf, html, type Schema, shape } from "../../foundry/fields";
import { notify, t } from "../../foundry/text";
import { VersionedModel } from "../../foundry/versioned-model";
import type { Counter } from "../ledger/counters";
import { type RuleSetId, usesCounter } from "../names";
import { BaseActorModel } from "./actor";
import type { FormField } from "./form-field";
import { itemRuleSchema } from "./item-rule";

export interface ItemMetadata {
  ruleSet: RuleSetId;
}

const schema = () => ({ description: html(), gmNotes: html(), rule: shape(itemRuleSchema()) });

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

  /** Whether its owner can use it now. */
  get isAtHand(): boolean {
    return true;
  }

  /** Whether its own rule says what it gives a roll, in place of what its type would. */
  get givesByOwnRule(): boolean {
    return this.rule.gives !== "nothing";
  }

  /** If its rule limits them, and it is a character's. */
  get usesLeft(): Counter | undefined {
    const owner = BaseActorModel.of(this.parent.actor);
    const name = usesCounter(this.id);
    return owner?.hasCounter(name) ? owner.counter(name) : undefined;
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
