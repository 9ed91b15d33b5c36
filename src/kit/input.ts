/** Turns what people type, or pass from a macro, into values. A refusal names the field and the cause. */
import { Refusal } from "../platform/text";
import { LIMITS } from "../rules/limits";
import { readFaces, type Reading, readNumber } from "../rules/typed";
import type { Command } from "./habits/split-command";
import { isElement } from "./ui/dom";

function accept<T>(field: string, reading: Reading<T>): T {
  if ("value" in reading) return reading.value;
  throw new Refusal(`input.${reading.fault}`, { field, text: reading.text, limit: reading.limit });
}

export const number = (field: string, input: unknown, min: number, max: number): number =>
  accept(field, readNumber(input, { min, max }));

export const faces = (field: string, input: unknown): number[] => accept(field, readFaces(input));

export function text(field: string, input: unknown = "", limit: number = LIMITS.name): string {
  if (typeof input !== "string") throw new Refusal("input.notText", { field });
  if (input.trim().length > limit) throw new Refusal("input.tooLong", { field, limit });
  return input.trim();
}

export function word<T extends string>(field: string, input: unknown, words: readonly T[]): T {
  const found = words.find((candidate) => candidate === input);
  if (found === undefined) throw new Refusal("input.notOneOf", { field, words: words.join(", ") });
  return found;
}

export function record(field: string, input: unknown): Record<string, unknown> {
  if (typeof input !== "object" || !input || Array.isArray(input)) throw new Refusal("input.notObject", { field });
  return { ...input };
}

/** A command's difficulty, if it gives one. A number out of place would pass for a label, and so is refused. */
export function versus({ versus, label }: Command): string | undefined {
  const [stray] = (versus === undefined && /^[-+−] ?\p{Nd}+|(?<=^| )vs\.? ?\p{Nd}+/iu.exec(label)) || [];
  if (stray) throw new Refusal("command.stray", { text: stray });
  return versus;
}

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const isControl = (node: unknown): node is Control =>
  isElement(node) && node.matches("input[name], select[name], textarea[name]");

/** A control with `data-min` and `data-max` holds a number, or null if it is `data-optional` and blank. */
export function valueOf(control: Control): string | number | boolean | null {
  if ("checked" in control && control.type === "checkbox") return control.checked;
  const field = control.ariaLabel ?? control.labels?.[0]?.firstElementChild?.textContent ?? control.name;
  const { min, max, optional, most } = control.dataset;
  if (min === undefined) {
    return text(field, control.value, Number(most ?? (control.type === "textarea" ? LIMITS.narration : LIMITS.name)));
  }
  if (optional !== undefined && !control.value.trim()) return null;
  return number(field, control.value, Number(min), Number(max));
}
