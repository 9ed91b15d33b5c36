import type { Data } from "../core/state";

type Field = HTMLInputElement;

function cast(value: unknown, dtype?: string): unknown {
  if (Array.isArray(value)) return value.map((item) => cast(item, dtype));
  if (value === null || !dtype || dtype === "String") return value;
  if (dtype === "Boolean") return value !== "false" && Boolean(value);
  if (dtype === "JSON") return JSON.parse(String(value));
  return value === "" || value === "null" ? null : Number(value);
}

function read(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field.type === "checkbox")
    return field.hasAttribute("value") ? cast(field.checked ? field.value : null, dtype) : field.checked;
  if (field.type === "number" || field.type === "range") return cast(field.value, dtype ?? "Number");
  if (field instanceof HTMLSelectElement && field.multiple)
    return cast(
      [...field.selectedOptions].map(({ value }) => value),
      dtype,
    );
  return cast(field.value, dtype);
}

export class FormDataExtended extends FormData {
  /** The form's values, typed, under their flat names. */
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const fields = ([...form.elements] as Field[]).filter((field) => {
      if (!field.name || field.matches("button, fieldset")) return false;
      return (disabled || !field.matches(":disabled")) && (readonly || !field.readOnly);
    });
    for (const name of new Set(fields.map((field) => field.name))) {
      const named = fields.filter((field) => field.name === name);
      const chosen = named.find((field) => field.checked);
      if (named[0].type === "radio") this.object[name] = chosen ? read(chosen) : null;
      else this.object[name] = named.length > 1 ? named.map(read) : read(named[0]);
      this.set(name, String(this.object[name]));
    }
  }
}
