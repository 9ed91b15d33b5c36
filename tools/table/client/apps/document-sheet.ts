import { expandObject, getProperty } from "../../shared/objects";
import { LEVELS } from "../../shared/permissions";
import { game, type Data } from "../core/state";
import type { Document } from "../documents/document";
import { mergeObject } from "../core/utils";
import { ApplicationV2, type AppOptions, type FormConfig, type RenderOptions } from "./application";
import { HTMLSecretBlockElement } from "./elements";
import { FilePicker } from "./file-picker";
import type { FormDataExtended } from "./form-data";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage: this.#editImage },
    form: { handler: this.#submit },
  };

  static async #submit(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    options: Data = {},
  ) {
    if (!this.isEditable) return;
    const { updateData, ...operation } = options;
    await this._processSubmitData(
      event,
      form,
      this._prepareSubmitData(event, form, data, updateData as Data),
      operation,
    );
  }

  static async #editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement) {
    if (!(target instanceof HTMLImageElement))
      throw new Error("The editImage action is available only for IMG elements.");
    if (!this.isEditable) return;
    const path = target.dataset.edit ?? "img";
    const current = getProperty(this.document._source, path) as string;
    await new FilePicker({ current, callback: (chosen) => this.document.update({ [path]: chosen }) }).browse();
  }

  _initializeApplicationOptions(options: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Document {
    return this.options.document as Document;
  }

  get title(): string {
    const { type, name, _class } = this.document;
    return `${_class.defaultName({ type })}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    return (
      !this.document.compendium?.locked &&
      this.document.testUserPermission(game.user, this.options.editPermission as number)
    );
  }

  _canRender(_options: RenderOptions): boolean {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
    return true;
  }

  _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (getProperty(options.renderData, "name")) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const shared = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...shared };
  }

  // Registered here, so an override that forgets super is a sheet that never refreshes.
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (event.target instanceof HTMLSecretBlockElement) this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }

  /** Only a secret inside a named editor can be traced to its field. */
  _onRevealSecret(event: Event): unknown {
    const block = event.target as HTMLSecretBlockElement;
    const path = block.closest("prose-mirror")?.getAttribute("name");
    if (!path) return undefined;
    return this.document.update({ [path]: block.toggleRevealed(String(getProperty(this.document, path))) });
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, extra: Data = {}): Data {
    const changes = mergeObject(this._processFormData(event, form, data), extra);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, operation: Data = {}): Promise<void> {
    await this.document.update(changes, operation);
  }
}
