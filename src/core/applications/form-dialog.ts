import { orRefusal, Refusal, refuseIf } from "../../foundry/errors";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { whileBusy } from "./actions";
import type { AppOptions, Parts } from "./application";
import { BaseWindow } from "./base-window";
import { type Control, isControl, readControl } from "./controls";
import { isElement } from "./dom";
import { openRule } from "./rule-link";

/** Text that could not be read. The state keeps its last good value meanwhile. */
interface Fault {
  typed: string;
  message: string;
  /** Not while it is being typed: a lone minus is on its way to a number. */
  shown: boolean;
  /** The part of the state that the control wrote to. Its name alone may come to mean another row of a list. */
  holder: unknown;
}

/** A dialog that redraws as it is filled in. Enter submits it once; Escape and closing do nothing at all. */
export abstract class FormDialog<State extends object> extends BaseWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    tag: "form",
    window: { contentClasses: ["tercet", "form"] },
    form: { handler: this.#onSubmit, closeOnSubmit: false },
    actions: { rule: this.#openRule },
  };

  static override PARTS: Parts = { footer: { template: templatePath("core/applications/form-footer") } };

  #formState?: State;
  #isSubmitted = false;
  /** Until then, what is still missing is a next step and no fault. */
  #isTouched = false;

  /** By the control's name. */
  readonly #faults = new Map<string, Fault>();

  /** What the user has chosen so far. Each control's `name` is a path in here, and actions change it directly. */
  get formState(): State {
    return (this.#formState ??= this._initialState());
  }

  protected abstract _initialState(): State;

  /** Does what the dialog is for. If this throws, the dialog stays open with all that was typed. */
  protected abstract _commit(): unknown;

  /** The context of the subclass's own parts, beside `state`. */
  protected abstract _prepareFormContext(): object;

  /** Why the dialog cannot be submitted as it stands, if it cannot. It may also throw a Refusal. */
  protected _whyCannotSubmit(): string | undefined {
    return undefined;
  }

  /** Called when a control has given the state a new value. */
  protected _onStateChange(_name: string): void {}

  /** Called before the state is read, to drop choices that the world no longer offers. */
  protected _reconcileState(): void {}

  protected get submitLabel(): string {
    return t("save");
  }

  /** The type of card whose page of the rules it links to, if not that of the rule set's roll. */
  protected get ruleTopic(): string | undefined {
    return undefined;
  }

  /** Shown beside the submit button. Unlike a refusal, it stops nothing. */
  protected get warning(): string | undefined {
    return undefined;
  }

  /** Why it cannot be submitted, whatever is typed in its controls. */
  protected get refusal(): string | undefined {
    this._reconcileState();
    const reason = orRefusal(() => this._whyCannotSubmit());
    return reason instanceof Refusal ? reason.message : reason;
  }

  protected override async _prepareContext(): Promise<object> {
    const shownFaults = [...this.#faults.values()].filter(({ shown }) => shown).map(({ message }) => message);
    const { refusal } = this;
    const faults = [this.warning, ...shownFaults, this.#isTouched && refusal].filter(Boolean);
    const footer = { faults, nextStep: !this.#isTouched && refusal, label: this.submitLabel, hasRule: !!this.ruleSet };
    return { ...this._prepareFormContext(), state: this.formState, footer };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener(
      "input",
      ({ target }) => isControl(target) && this.#read(target, { finished: false }),
    );
    // Leaving a faulty field shows its message, which would move the button from under the pointer.
    this.element.addEventListener("mousedown", (event) => {
      if (this.#faults.size && isElement(event.target) && event.target.closest("button")) event.preventDefault();
    });
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    for (const [name, { typed }] of this.#faults) {
      const control = this.element.querySelector(`[name="${name}"]`);
      if (isControl(control)) Object.assign(control, { value: typed, ariaInvalid: "true" });
      else if (this.#faults.delete(name)) void this.refresh();
    }
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    if (isControl(target)) this.#read(target, { finished: true });
  }

  override async _runAction(_name: string, run: () => unknown): Promise<void> {
    await run();
    for (const [name, { holder }] of this.#faults) if (holder !== this.#holderOf(name)) this.#faults.delete(name);
    await this.refresh();
  }

  #holderOf(name: string): unknown {
    const path = name.split(".").slice(0, -1).join(".");
    return path ? foundry.utils.getProperty(this.formState, path) : this.formState;
  }

  #read(control: Control, { finished }: { finished: boolean }): void {
    const { name } = control;
    this.#isTouched = true;
    const value = orRefusal(() => readControl(control));
    if (value instanceof Refusal) {
      this.#faults.set(name, {
        typed: control.value,
        message: value.message,
        shown: finished,
        holder: this.#holderOf(name),
      });
    } else {
      const isNew = value !== foundry.utils.getProperty(this.formState, name);
      foundry.utils.setProperty(this.formState, name, value);
      this.#faults.delete(name);
      if (isNew) this._onStateChange(name);
    }
    void this.refresh();
  }

  async #submit(): Promise<void> {
    if (this.#isSubmitted) return;
    this.#isTouched = true;
    const faults = [...this.#faults.values()];
    for (const fault of faults) fault.shown = true;
    const reason = faults[0]?.message ?? this.refusal;
    if (reason) await this.refresh();
    refuseIf(reason);
    await this._commit();
    this.#isSubmitted = true;
    await this.close({ animate: false });
  }

  static #onSubmit(this: FormDialog<object>): Promise<void> {
    return whileBusy(this.element.querySelector("[type=submit]"), () => this.#submit());
  }

  static #openRule(this: FormDialog<object>): Promise<void> {
    return openRule(this.ruleSet, this.ruleTopic);
  }
}
