import { h, withHTML } from "../core/dom";
import { label } from "../core/i18n";
import type { Data } from "../core/state";
import { mergeObject } from "../core/utils";
import { ApplicationV2, type RenderOptions } from "./application";
import { FormDataExtended } from "./form-data";

interface Button {
  action: string;
  label: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface Config extends Data {
  buttons?: Button[];
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  rejectClose?: boolean;
  render?(event: Event, dialog: DialogV2): void;
  close?(event: Event, dialog: DialogV2): unknown;
  submit?(result: unknown, dialog: DialogV2): unknown;
}

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
  };

  static wait({ rejectClose, render, close, ...config }: Config = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog: DialogV2 = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const first = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait(mergeObject({ position: { width: 400 } }, { ...config, buttons: [first, ...buttons] }));
  }

  static input({ ok, ...config }: Config = {}): Promise<unknown> {
    const callback = (_: Event, button: HTMLButtonElement) =>
      new FormDataExtended(button.form as HTMLFormElement).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  static confirm({ yes, no, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const pair = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait(mergeObject({ position: { width: 400 } }, { ...config, buttons: [...pair, ...buttons] }));
  }

  get #buttons(): Button[] {
    return Object.values(this.options.buttons ?? []);
  }

  async _renderHTML(): Promise<HTMLFormElement> {
    if (!this.#buttons.length) throw new Error("A dialog must have at least one button.");
    const { content = "" } = this.options;
    const chosen = this.#buttons.find((button) => button.default) ?? this.#buttons[0];
    const buttons = this.#buttons.map((button) => {
      const { action, type = "submit", disabled } = button;
      return h(
        "button",
        { type, class: button.class, "data-action": action, disabled, autofocus: button === chosen },
        label(button.label),
      );
    });
    const body = withHTML(
      h("div", { class: "dialog-content standard-form" }),
      content instanceof Element ? content.innerHTML : String(content),
    );
    const onsubmit = (event: SubmitEvent) => this._onSubmit(event.submitter as HTMLButtonElement, event);
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
      body,
      h("footer", { class: "form-footer" }, ...buttons),
    );
  }

  _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLFormElement);
  }

  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    const element = this.element as HTMLDialogElement;
    element.addEventListener("close", () => void this.close());
    if (this.options.modal) element.showModal();
    else element.show();
  }

  _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (this.#buttons.some(({ action }) => action === target.dataset.action))
      void this._onSubmit(target as HTMLButtonElement, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.#buttons.find(({ action }) => action === target?.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await (this.options as Config).submit?.(result, this);
    return this.close({ submitted: true });
  }
}
