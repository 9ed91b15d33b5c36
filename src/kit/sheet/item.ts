import { text } from "../../platform/fields";
import { Model, withFields } from "../../platform/models";
import { say, t } from "../../platform/text";
import { ruleSetOf } from "../rule-set";
import type { Question } from "../ui/ask";

export type ItemKind = new (...args: never[]) => ItemModel;

/** The base of every Item's data. */
export class ItemModel extends withFields(Model<Item>, () => ({ description: text() })) {
  get id(): string {
    return this.parent.id ?? "";
  }

  get name(): string {
    return this.parent.name;
  }

  /** The controls of its sheet, each named by its path under `system`. The sheet shows the stored values. */
  questions(): Omit<Question, "value">[] {
    return [];
  }

  /** A few words beside its name on a character's sheet. */
  get detail(): string {
    return "";
  }

  /** Why this Item cannot go on an actor, if it cannot. */
  refusalOn(actor: Actor): string | undefined {
    const own = ruleSetOf(this.parent);
    if (ruleSetOf(actor)?.actors[actor.type]?.carriesNothing) {
      return t("error.carriesNothing", { item: this.name, name: actor.name });
    }
    if (own === ruleSetOf(actor)) return undefined;
    return t("error.wrongRuleSet", { item: this.name, ruleSet: t(`${own?.id}.name`), name: actor.name });
  }

  protected override async _preCreate(): Promise<boolean | undefined> {
    const why = this.parent.actor && this.refusalOn(this.parent.actor);
    if (why) say(why, "warn");
    return why ? false : undefined;
  }
}

/** The data of an actor's Items of one model, in their order on the sheet. */
export function itemsOf<M>(Kind: new (...args: never[]) => M, actor: Actor): M[] {
  return actor.items.contents
    .sort((a, b) => a.sort - b.sort)
    .flatMap(({ system }): M[] => (system instanceof Kind ? [system] : []));
}

/** The view of `kit/items`: an actor's Items of one type. With `rolls`, a click on one rolls it by its id. */
export function itemList(actor: Actor, type: string, rolls = false) {
  const items = itemsOf(ItemModel, actor).filter((item) => item.parent.type === type);
  return { type, rolls, title: t(`items.${type}.title`), empty: t(`items.${type}.empty`), items };
}
