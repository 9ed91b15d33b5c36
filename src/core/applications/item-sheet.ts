import { isNumberField } from "../../foundry/fields";
import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { sendToChat } from "../chat/item-message";
import { LootCard } from "../chat/loot-card";
import { fieldContext, type FormField } from "../data/form-field";
import type { BaseItemModel } from "../data/item";
import { isInForce } from "../data/item-rule";
import type { RuleSetId } from "../names";
import { ruleSetNamed } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { TercetSheetMixin } from "./document-sheet";
import { itemRuleFields } from "./item-rule-fields";

/** An Item's name and picture, the fields that its model lists, its description and its Active Effects. */
export class BaseItemSheet<Model extends BaseItemModel = BaseItemModel> extends TercetSheetMixin(
  foundry.applications.sheets.ItemSheetV2,
) {
  static override DEFAULT_OPTIONS: AppOptions = {
    position: { width: 440 },
    actions: { sendToChat: this.#sendToChat, postLoot: this.#postLoot },
  };

  static override PARTS: Parts = {
    header: { template: templatePath("core/applications/item-header") },
    body: { template: templatePath("core/applications/item-body") },
  };

  get system(): Model {
    // A sheet is registered only for the types that have its model.
    return this.item.system as BaseItemModel as Model;
  }

  override get ruleSet(): RuleSetId {
    return this.system.metadata.ruleSet;
  }

  /** Readies a new Item for its name to be typed. */
  selectName(): void {
    const name = this.element.querySelector<HTMLInputElement>("[name=name]");
    name?.focus();
    name?.select();
  }

  protected override async _prepareContext(options: never) {
    return {
      ...(await super._prepareContext(options)),

      formFields: this.system.formFields().map((field) => this.#fieldContext(field)),
      mayLoot: isGM(),
      hasRule: isInForce(this.system.rule),
      ruleFields: itemRuleFields(this.system.rule, ruleSetNamed(this.ruleSet).itemRules).map((field) =>
        this.#fieldContext(field),
      ),
    };
  }

  /** With the stored value, so that no derived one is saved as its own base. */
  #fieldContext(field: Omit<FormField, "value">) {
    const stored = foundry.utils.getProperty(this.system._source, field.name);
    const dataField = this.system.schema.getField(field.name);
    return fieldContext({
      ...(isNumberField(dataField) && { range: dataField }),
      ...field,
      name: `system.${field.name}`,
      value: typeof stored === "boolean" ? stored : String(stored ?? ""),
    });
  }

  static #postLoot(this: BaseItemSheet): Promise<void> {
    return LootCard.post(this.item);
  }

  static #sendToChat(this: BaseItemSheet): Promise<void> {
    return sendToChat(this.item);
  }
}
