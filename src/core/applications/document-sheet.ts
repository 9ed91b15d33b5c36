import { updateDocument } from "../../foundry/documents";
import { pickImage } from "../../foundry/files";
import { enriched, openEditors } from "../../foundry/rich-text";
import { isGM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { type AppOptions, type MixedClass, type RenderOptions, TercetApplicationMixin } from "./application";
import { EFFECT_ACTIONS, effectsContext } from "./effect-list";
import { ask } from "./question-dialog";
import { NO_SUBMIT, saveControl, saveStep } from "./save-control";

type SheetDocument = Actor | Item;

/** For `core/fields/rich-text`. */
async function richTextContext(document: SheetDocument, field: "notes" | "description" | "gmNotes") {
  const name = `system.${field}`;
  const value = String(foundry.utils.getProperty(document._source, name) ?? "");
  return { name, value, label: t(`sheet.${field}`), html: await enriched(value, document), uuid: document.uuid };
}

/** What an actor's sheet and an Item's share: a picture, rich text, Active Effects, and saving one control at a time. */
export function TercetSheetMixin<Instance>(Base: abstract new (...args: never[]) => Instance): MixedClass<Instance> {
  const DocumentSheet = Base as unknown as typeof foundry.applications.api.DocumentSheetV2<SheetDocument>;

  class TercetSheet extends TercetApplicationMixin(DocumentSheet) {
    static override DEFAULT_OPTIONS: AppOptions = {
      classes: ["tercet-window"],
      window: { resizable: true, contentClasses: ["tercet", "sheet"] },
      form: NO_SUBMIT,
      actions: { ...EFFECT_ACTIONS, pickPortrait: this.#pickPortrait },
    };

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      if (this.document.limited) options.parts = ["header"];
    }

    protected override async _prepareContext(options: never) {
      const { document } = this;
      return {
        ...(await super._prepareContext(options)),
        typeLabel: game.i18n.localize(`TYPES.${document.documentName}.${document.type}`),
        whyReadOnly: this.#whyReadOnly,
        prose: await richTextContext(document, document instanceof Actor ? "notes" : "description"),
        gmProse: isGM() && (await richTextContext(document, "gmNotes")),
        effects: effectsContext(document),
      };
    }

    get #whyReadOnly(): string | undefined {
      if (this.isEditable || this.document.limited) return undefined;
      return t(this.document.pack ? "sheet.inCompendium" : "sheet.readOnly");
    }

    /** Foundry's own handler sees to a secret's Reveal button. */
    protected override _onChangeForm(config: never, event: Event): void {
      super._onChangeForm(config, event);
      void saveControl(this, event.target);
    }

    override _onStep(button: HTMLElement): void {
      void saveStep(this, button);
    }

    /** Escape or a slip must not throw a draft away. */
    override async close(options?: never): Promise<this> {
      const mayHaveDraft = this.rendered && openEditors(this.element).length > 0;
      if (!mayHaveDraft || !(await fromUuid(this.document.uuid))) return super.close(options);
      await ask({
        id: `draft-${this.id}`,
        ruleSet: undefined,
        title: this.title,
        intro: t("sheet.draft"),
        verb: t("sheet.discard"),
        submit: () => super.close(options),
      });
      return this;
    }

    /** Foundry's `editImage` would save by submitting the whole form. */
    static #pickPortrait(this: TercetSheet): Promise<unknown> {
      return pickImage(this.document.img ?? "", (img) => void updateDocument(this.document, { img }));
    }
  }

  return TercetSheet as unknown as MixedClass<Instance>;
}
