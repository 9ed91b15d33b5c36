import { html } from "../../platform/templates";
import { Refusal } from "../../platform/text";
import { openRule } from "../habits/rule-link";
import { type Control, isControl, valueOf } from "../input";
import { isElement } from "./dom";
import { Panel, type PanelSpec } from "./panel";
import { whileBusy } from "./wire";

export interface FormSpec<State> extends Omit<PanelSpec, "view"> {
  ruleSet: string;
  /** The type of card whose page of the rules it links to, if not that of the rule set's roll. */
  topic?: string;
  /** Each control's `name` is a path in here. Actions change it directly. */
  state: State;
  /** The label of the submit button. */
  verb: string;
  /** A further template, between the body and the submit button. */
  footer?: string;
  /** The template's context, beside `state`. A `refusal` in it is shown, and stops the form from being submitted. */
  view(state: State): { refusal?: string | false | null; [name: string]: unknown };
  changed?(state: State, name: string): void;
  /** If this throws, the form stays open with all that was typed. */
  submit(state: State): unknown;
}

/** A dialog that redraws as it is filled in. Enter submits it once; Escape and closing do nothing at all. */
class Form<State extends object> extends Panel {
  /** Text that could not be read, by control. The state keeps its last good value meanwhile. */
  readonly #faults = new Map<string, { typed: string; message: string; shown: boolean }>();
  #submitted = false;

  constructor(readonly dialog: FormSpec<State>) {
    super({
      ...dialog,
      view: () => ({}),
      actions: { ...dialog.actions, rule: () => openRule(dialog.ruleSet, dialog.topic) },
    });
  }

  protected override markup(): string {
    const { state, template, footer, ruleSet, verb } = this.dialog;
    const view = { state, ...this.dialog.view(state) };
    const faults = [...this.#faults.values()].flatMap(({ message, shown }) => (shown ? message : []));
    return html("kit/form", {
      ruleSet,
      verb,
      body: html(template, view),
      footer: footer && html(footer, view),
      faults: view.refusal ? [...faults, view.refusal] : faults,
    });
  }

  protected override _replaceHTML(markup: string, content: HTMLElement): void {
    super._replaceHTML(markup, content);
    for (const [name, { typed }] of this.#faults) {
      const control = content.querySelector(`[name="${name}"]`);
      if (isControl(control)) Object.assign(control, { value: typed, ariaInvalid: "true" });
      else if (this.#faults.delete(name)) void this.refresh();
    }
  }

  protected override listen(content: HTMLElement): void {
    super.listen(content);
    for (const type of ["input", "change"]) {
      content.addEventListener(type, ({ target }) => isControl(target) && this.#read(target, type === "change"));
    }
    // Leaving a faulty field shows its message, which would move the button from under the pointer.
    content.addEventListener("mousedown", (event) => {
      if (isElement(event.target) && event.target.matches("[type=submit]") && this.#faults.size) event.preventDefault();
    });
    content.addEventListener("submit", (event) => {
      event.preventDefault();
      void whileBusy(content.querySelector("[type=submit]"), () => this.#submit());
    });
  }

  /** A fault is not shown while it is being typed: a lone minus is on its way to a number. */
  #read(control: Control, finished: boolean): void {
    const { state } = this.dialog;
    try {
      const value = valueOf(control);
      const isNew = value !== foundry.utils.getProperty(state, control.name);
      foundry.utils.setProperty(state, control.name, value);
      this.#faults.delete(control.name);
      if (isNew) this.dialog.changed?.(state, control.name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#faults.set(control.name, { typed: control.value, message: error.message, shown: finished });
    }
    void this.refresh();
  }

  async #submit(): Promise<void> {
    if (this.#submitted) return;
    for (const fault of this.#faults.values()) fault.shown = true;
    const { state } = this.dialog;
    const text = [...this.#faults.values()][0]?.message ?? this.dialog.view(state).refusal;
    if (text) {
      await this.refresh();
      throw new Refusal("say", { text });
    }
    await this.dialog.submit(state);
    this.#submitted = true;
    await this.close({ animate: false });
  }
}

export const openForm = <State extends object>(spec: FormSpec<State>): Promise<void> => new Form(spec).open();
