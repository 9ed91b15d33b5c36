/** Turns what people type, or pass from a macro, into values. A refusal names the field and the cause. */
import { Refusal } from "../foundry/errors";
import type { Range } from "../foundry/fields";
import { LIMITS } from "../rules/limits";
import { readFaces, type Reading, readNumber } from "../rules/typed";
import type { Command } from "./chat/split-command";

function accept<T>(field: string, reading: Reading<T>): T {
  if ("value" in reading) return reading.value;
  throw new Refusal(`input.${reading.fault}`, { field, text: reading.text, limit: reading.limit });
}

export const number = (field: string, input: unknown, range: Range): number => accept(field, readNumber(input, range));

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

/** A signed number at the start of a label, or a "vs 3" inside it. */
const STRAY_NUMBER = /^[-+−] ?\p{Nd}+|(?<=^| )vs\.? ?\p{Nd}+/iu;

/** A command's difficulty, if it gives one. A number out of place would pass for a label, and so is refused. */
export function versus({ versus, label }: Command): string | undefined {
  if (versus !== undefined) return versus;
  const stray = STRAY_NUMBER.exec(label);
  if (stray) throw new Refusal("command.stray", { text: stray[0] });
  return undefined;
}
