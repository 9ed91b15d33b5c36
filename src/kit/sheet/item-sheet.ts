import { SYSTEM } from "../../platform/system";
import { html, loadTemplates } from "../../platform/templates";
import { ruleSetOf } from "../rule-set";
import { fieldView } from "../ui/ask";
import { morph } from "../ui/morph";
import { wire } from "../ui/wire";
import { saveControl } from "./fields";
import { ItemModel } from "./item";

export class TercetItemSheet extends foundry.applications.sheets.ItemSheetV2 {
  static override DEFAULT_OPTIONS = { classes: [`${SYSTEM}-window`], position: { width: 400 } };

  get #buttons() {
    return ruleSetOf(this.document)?.itemButtons?.(this.document) ?? {};
  }

  protected override async _renderHTML(): Promise<string> {
    await loadTemplates();
    const item = this.document;
    const system: unknown = item.system;
    const stored = item.toObject();
    const questions = system instanceof ItemModel && !item.limited ? system.questions() : [];
    return html("kit/item-sheet", {
      ruleSet: ruleSetOf(item)?.id,
      item: stored,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      limited: item.limited,
      buttons: Object.keys(this.#buttons),
      fields: questions.map((question) => {
        const name = `system.${question.name}`;
        const value = foundry.utils.getProperty(stored, name);
        return fieldView({ ...question, name, value: typeof value === "boolean" ? value : String(value ?? "") });
      }),
    });
  }

  protected override _replaceHTML(markup: string, content: HTMLElement): void {
    if (!content.firstElementChild) wire(content, (action) => this.#buttons[action]?.());
    morph(content, markup);
  }

  protected override _onChangeForm(_: unknown, { target }: Event): void {
    void saveControl(this.document, target, () => this.render());
  }

  protected override async _onSubmitForm(_: unknown, event: Event): Promise<void> {
    event.preventDefault();
  }
}
