import { escapeHTML, notImplemented } from "../../shared/objects";
import { formGroup, h, withHTML } from "../core/dom";
import { label } from "../core/i18n";
import type { Data } from "../core/state";
import { DataField, choicesOf } from "../data/field";
import { BooleanField, HTMLField, NumberField, StringField } from "../data/simple-fields";
import { HTMLSecretBlockElement } from "./elements";
import { HTMLProseMirrorElement } from "./prose-mirror";

type Text = string | undefined;

export function selectOptions(choices: unknown, config: Data = {}): string {
  // An object of choices is keyed by its values; only the entries of a list carry their own.
  const { valueAttr = Array.isArray(choices) ? "value" : "", labelAttr = "label", blank, localize, sort } = config;
  const selected = (config.selected instanceof Set ? [...config.selected] : [config.selected].flat()).map(String);
  const options = Object.entries(choices ?? {}).map(([key, choice]) => {
    const entry: Data = choice instanceof Object ? choice : { [String(labelAttr)]: choice };
    const text = String(entry[String(labelAttr)]);
    return { value: String(entry[String(valueAttr)] ?? key), text: localize ? label(text) : text };
  });
  if (sort) options.sort((a, b) => a.text.localeCompare(b.text));
  if (typeof blank === "string") options.unshift({ value: "", text: localize ? label(blank) : blank });
  const markup = ({ value, text }: { value: string; text: string }) => {
    return `<option value="${escapeHTML(value)}"${selected.includes(value) ? " selected" : ""}>${escapeHTML(text)}</option>`;
  };
  return options.map(markup).join("");
}

function attributes(config: Data) {
  const { name, id, placeholder, classes } = config as Record<string, Text>;
  const dataset = Object.entries(config.dataset ?? {}).map(([key, value]) => [
    `data-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
    value,
  ]);
  const flags = {
    disabled: Boolean(config.disabled),
    readonly: Boolean(config.readonly),
    autofocus: Boolean(config.autofocus),
  };
  return { name, id, placeholder, class: classes ?? (config.class as Text), ...flags, ...Object.fromEntries(dataset) };
}

export const inputs = {
  createTextInput: (config: Data) =>
    h("input", { type: "text", value: String(config.value ?? ""), ...attributes(config) }),
  createTextareaInput: (config: Data) => h("textarea", attributes(config), String(config.value ?? "")),
  createCheckboxInput: (config: Data) =>
    h("input", { type: "checkbox", checked: Boolean(config.value), ...attributes(config) }),

  createNumberInput(config: Data) {
    const { min, max, step = "any" } = config as Record<string, Text>;
    return h("input", { type: "number", value: String(config.value ?? ""), min, max, step, ...attributes(config) });
  },

  createSelectInput(config: Data) {
    return withHTML(
      h("select", attributes(config)),
      selectOptions(config.options, { ...config, selected: config.value }),
    );
  },

  createFormGroup(config: Data) {
    const text = (key: string) => (config.localize ? label(config[key] as Text) : String(config[key] ?? ""));
    const input = config.input as HTMLElement;
    if (config.rootId) input.id ||= `${String(config.rootId)}-${input.getAttribute("name")}`;
    const group = formGroup(text("label"), input, text("hint"));
    group.classList.toggle("stacked", Boolean(config.stacked));
    return group;
  },
};

export function toInput(field: DataField, given: Data = {}): HTMLElement {
  const config: Data = { name: field.fieldPath, ...given };
  const options = config.options ?? config.choices ?? choicesOf(field);
  if (options) {
    const dataset = field instanceof NumberField ? { dtype: "Number" } : {};
    const blank = !field.required || (field instanceof StringField && field.blank) ? "" : undefined;
    return inputs.createSelectInput({ blank, dataset, ...config, options });
  }
  if (field instanceof BooleanField) return inputs.createCheckboxInput(config);
  if (field instanceof NumberField)
    return inputs.createNumberInput({
      min: field.min,
      max: field.max,
      step: field.integer ? 1 : field.step,
      ...config,
    });
  if (field instanceof HTMLField) return HTMLProseMirrorElement.create(config);
  if (field instanceof StringField) return inputs.createTextInput(config);
  return notImplemented(`An input for a ${field.constructor.name}`);
}

export function toFormGroup(field: DataField, group: Data = {}, input: Data = {}): HTMLElement {
  const config = { ...group, label: group.label ?? (field.label || field.fieldPath), hint: group.hint ?? field.hint };
  return inputs.createFormGroup({ ...config, input: toInput(field, input) });
}

export function installInputs(): void {
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  customElements.define("secret-block", HTMLSecretBlockElement);
  Object.assign(DataField.prototype, {
    toInput(this: DataField, config?: Data) {
      return toInput(this, config);
    },
    toFormGroup(this: DataField, group?: Data, input?: Data) {
      return toFormGroup(this, group, input);
    },
  });
}
