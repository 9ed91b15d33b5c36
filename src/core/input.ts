/** Turns what people type, or pass from a macro, into values. A refusal names the field and the cause. */
import { Refusal } from "../foundry/errors";
import type { Range } from "../foundry/fields";
import { isWithin } from "../foundry/text-limits";
import { LIMITS } from "../rules/limits";
import { readFaces, type Reading, readNumber } from "../rules/typed";
import { type Command, strayNumber } from "./chat/split-command";

function accept<T>(field: string, reading: Reading<T>): T {
  if ("value" in reading) return reading.value;
  throw new Refusal(`input.${reading.fault}`, { field, text: reading.text, limit: reading.limit });
}

export const number = (field: string, input: unknown, range: Range): number => accept(field, readNumber(input, range));

export const faces = (field: string, input: unknown): number[] => accept(field, readFaces(input));

export function text(field: string, input: unknown = "", limit: number = LIMITS.name): string {
  if (typeof input !== "string") throw new Refusal("input.notText", { field });
  if (!isWithin(input.trim(), limit)) throw new Refusal("input.tooLong", { field, limit });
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

/** A number out of place would pass for part of the label, and something else would be rolled. */
export function refuseStrayNumber(command: Command, { hasDifficulty = true } = {}): void {
  const stray = strayNumber(command, { hasDifficulty });
  if (stray) throw new Refusal("command.stray", { text: stray });
}
