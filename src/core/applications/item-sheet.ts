import { isNumberField } from "../../foundry/fields";
import { templatePath } from "../../foundry/templates";
import { fieldContext, type FormField } from "../data/form-field";
import type { BaseItemModel } from "../data/item";
import type { RuleSetId } from "../names";
import { type AppOptions, type Parts, type RenderOptions, TercetApplicationMixin } from "./application";
import { NO_SUBMIT, saveControl, saveStep } from "./save-control";

/** An Item's name, the fields that its model lists, and its description. */
export class BaseItemSheet<Model extends BaseItemModel = BaseItemModel> extends TercetApplicationMixin(
  foundry.applications.sheets.ItemSheetV2,
) {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["tercet-window"],
    position: { width: 400 },
    window: { contentClasses: ["tercet", "sheet"] },
    form: NO_SUBMIT,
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

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.item.limited) options.parts = ["header"];
  }

  protected override async _prepareContext(options: never) {
    return {
      ...(await super._prepareContext(options)),
      typeLabel: game.i18n.localize(`TYPES.Item.${this.item.type}`),
      formFields: this.system.formFields().map((field) => this.#fieldContext(field)),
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

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    void saveControl(this, target);
  }

  override _onStep(button: HTMLElement): void {
    void saveStep(this, button);
  }
}
