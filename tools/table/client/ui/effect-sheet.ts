import { getProperty, setProperty } from "../../shared/objects";
import { DocumentSheetV2 } from "../apps/document-sheet";
import { FormDataExtended } from "../apps/form-data";
import { redraw } from "../apps/panel";
import { button, formGroup, h, iconButton, select } from "../core/dom";
import { isV14, type Data } from "../core/state";
import { EFFECT_MODES, type Change } from "../documents/active-effect";
import { EXPIRY_EVENTS, UNITS } from "../documents/effect-duration";

const CHANGES = isV14 ? "system.changes" : "changes";
const KINDS: Record<string, string> = isV14
  ? {
      add: "Add",
      subtract: "Subtract",
      multiply: "Multiply",
      downgrade: "Downgrade",
      upgrade: "Upgrade",
      override: "Override",
    }
  : { 1: "Multiply", 2: "Add", 3: "Downgrade", 4: "Upgrade", 5: "Override" };
const BLANK = { key: "", value: "", ...(isV14 ? { type: "add", phase: "initial" } : { mode: EFFECT_MODES.ADD }) };

const named = (values: string[]) => Object.fromEntries(values.map((value) => [value, value]));

/** Core's sheet for an Active Effect, on one page. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  get title(): string {
    return `Active Effect: ${this.document.name}`;
  }

  get #changes(): Change[] {
    return (getProperty(this.document._source, CHANGES) ?? []) as Change[];
  }

  async _renderHTML(): Promise<Node[]> {
    const stored = (name: string) => getProperty(this.document._source, name) as string | null;
    const input = (text: string, name: string, type = "text") => {
      const state = type === "checkbox" ? { checked: Boolean(stored(name)) } : { value: stored(name) };
      return formGroup(text, h("input", { type, name, ...state }));
    };
    const choice = (text: string, name: string, choices: Record<string, string>) =>
      formGroup(text, select({ name }, choices, stored(name)));
    const duration = isV14
      ? [
          input("Duration", "duration.value", "number"),
          choice("Units", "duration.units", named(UNITS)),
          choice("Expiry", "duration.expiry", { "": "", ...named(EXPIRY_EVENTS) }),
        ]
      : [
          input("Seconds", "duration.seconds", "number"),
          input("Rounds", "duration.rounds", "number"),
          input("Turns", "duration.turns", "number"),
        ];
    return [
      input("Name", "name"),
      input("Image", "img"),
      input("Suspended", "disabled", "checkbox"),
      ...(this.document.parent?.documentName === "Item" ? [input("Apply to actor", "transfer", "checkbox")] : []),
      ...duration,
      ...this.#changes.map((change, index) => this.#row(change, index)),
      button("Add a change", () => this.#edit((changes) => changes.push(BLANK))),
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Submit Changes")),
    ];
  }

  _replaceHTML(result: unknown, content: HTMLElement): void {
    redraw(content, result as Node[]);
  }

  _processFormData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const result = super._processFormData(event, form, data);
    const rows = Object.values((getProperty(result, CHANGES) ?? {}) as Record<string, Data>);
    setProperty(
      result,
      CHANGES,
      rows.map((row, index) => ({ ...this.#changes[index], ...row })),
    );
    return result;
  }

  #row(change: Change, index: number): HTMLElement {
    const field = (text: string, key: string) => ({
      "aria-label": `${text} ${index + 1}`,
      name: `${CHANGES}.${index}.${key}`,
    });
    return h(
      "div",
      { class: "effect-change" },
      h("input", { type: "text", ...field("Key", "key"), placeholder: "Key", value: change.key }),
      isV14
        ? select(field("Mode", "type"), KINDS, change.type)
        : select({ ...field("Mode", "mode"), "data-dtype": "Number" }, KINDS, change.mode),
      h("input", { type: "text", ...field("Value", "value"), placeholder: "Value", value: String(change.value ?? "") }),
      iconButton("delete", `Delete change ${index + 1}`, () => this.#edit((changes) => changes.splice(index, 1))),
    );
  }

  /** Saves the form as it stands, with a row more or less. */
  async #edit(alter: (changes: Data[]) => unknown): Promise<void> {
    const form = this.form as HTMLFormElement;
    const data = this._processFormData(new Event("change"), form, new FormDataExtended(form));
    alter(getProperty(data, CHANGES) as Data[]);
    await this.document.update(data);
  }
}
