/** Reads the controls that the templates in `core/fields` draw. */
import type { Range } from "../../foundry/fields";
import { LIMITS } from "../../rules/limits";
import { clamp } from "../../rules/numbers";
import { readNumber } from "../../rules/typed";
import type { FormField } from "../data/form-field";
import * as input from "../input";
import { isElement } from "./dom";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const isControl = (node: unknown): node is Control =>
  isElement(node) && node.matches("input[name], select[name], textarea[name]");

export const rangeOn = ({ dataset }: HTMLElement): Range => ({ min: Number(dataset.min), max: Number(dataset.max) });

const labelOf = (control: Control): string =>
  control.ariaLabel ?? control.labels?.[0]?.firstElementChild?.textContent ?? control.name;

/** Refuses what it cannot read, by the control's label. A number that is optional and blank is null. */
export function readControl(control: Control): FormField["value"] {
  if ("checked" in control && control.type === "checkbox") return control.checked;
  const { dtype, min, optional, longest } = control.dataset;
  const isBlank = !control.value.trim();
  if (dtype === "Number") return isBlank ? null : Number(control.value);
  if (min !== undefined) {
    return isBlank && optional !== undefined ? null : input.number(labelOf(control), control.value, rangeOn(control));
  }
  const usualLimit = control.type === "textarea" ? LIMITS.narration : LIMITS.name;
  return input.text(labelOf(control), control.value, Number(longest ?? usualLimit));
}

/** Shows the number that a − or + leads to, and gives its control. */
export function showStep(button: HTMLElement): HTMLInputElement | undefined {
  const control = button.parentElement?.querySelector("input");
  if (!control) return undefined;
  const range = rangeOn(control);
  const reading = readNumber(control.value || control.placeholder, range);
  const current = "value" in reading ? reading.value : 0;
  control.value = String(clamp(current + Number(button.dataset.by), range.min, range.max));
  return control;
}

/** In a dialog, a − or + acts as if the new number had been typed. */
export function stepNumber(button: HTMLElement): void {
  showStep(button)?.dispatchEvent(new Event("change", { bubbles: true }));
}
