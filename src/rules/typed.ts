// The one reader of what people type, for every dialog, sheet, command and macro. It never throws.
import { describe } from "./check";
import { LIMITS } from "./limits";

export type Fault = "blank" | "notNumber" | "notWhole" | "tooLow" | "tooHigh" | "badFace" | "tooMany";

/** A value, or why there is none. `text` is the part at fault, short enough to quote in a message. */
export type Reading<T> = { value: T } | { fault: Fault; limit?: number; text: string };

/** Room for a full pool with generous spacing. Longer text is refused unread. */
const LONGEST = LIMITS.dice * 10;
const NUMBER = /^([+-]?)\s*(\d*)([.,]\d*)?\s*(d6?)?$/i;

function refusal(fault: Fault, text: string, limit?: number): Reading<never> {
  return { fault, ...(limit !== undefined && { limit }), text: text.slice(0, 40) };
}

function textOf(input: unknown): string {
  if (typeof input === "string") return input;
  return input === undefined || input === null ? "" : describe(input);
}

/** Maps full-width forms and dashes to ASCII. Unicode's own NFKC would also read "2²" as 22. */
function plain(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2010-\u2014\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** Reads a whole number, such as ` 3 `, `+2`, `−1`, `３`, `2d` or `2D6`. */
export function readNumber(input: unknown, { min, max }: { min: number; max: number }): Reading<number> {
  const typed = textOf(input);
  if (typed.length > LONGEST) return refusal("notNumber", typed);
  const text = typed.trim();
  if (!text) return refusal("blank", text);
  const value = typeof input === "number" ? input : parse(plain(text));
  if (Number.isNaN(value)) return refusal("notNumber", text);
  if (Math.floor(value) !== value) return refusal("notWhole", text);
  if (value < min) return refusal("tooLow", text, min);
  if (value > max) return refusal("tooHigh", text, max);
  return { value: value + 0 };
}

function parse(text: string): number {
  const [, sign = "", digits = "", fraction = ""] = NUMBER.exec(text) ?? [];
  // "1.000" is one to some and a thousand to others, so nothing past "1.0" counts as whole.
  if (/[1-9]|00/.test(fraction)) return 0.5;
  return digits ? Number(sign + digits) : NaN;
}

/** Reads dice thrown by hand: `3 1 5`, `3,1,5`, `3; 1; 5`, `315`, or a list with one face in each entry. */
export function readFaces(input: unknown): Reading<number[]> {
  const text = textOf(input);
  if (text.length > LONGEST) return refusal("tooMany", text, LIMITS.dice);
  const entries: readonly unknown[] = Array.isArray(input) ? input : split(text);
  if (entries.length > LIMITS.dice) return refusal("tooMany", text, LIMITS.dice);
  if (!entries.length) return refusal("blank", "");
  const faces = [];
  for (const entry of entries) {
    const typed = textOf(entry);
    const face = typed.length > LONGEST ? typed : plain(typed);
    if (!/^[1-6]$/.test(face)) return refusal("badFace", face, 6);
    faces.push(Number(face));
  }
  return { value: faces };
}

/** A run of digits is one face each. Any other word stays in one piece, to be refused by name. */
function split(text: string): string[] {
  const words = plain(text).match(/[^ ,;、]+/g) ?? [];
  return words.flatMap((word) => (/^\d+$/.test(word) ? [...word] : word));
}
