import type english from "../../lang/en.json";

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];

/** Every key under `TERCET` in the English file. A key that is missing there, even a computed one, does not compile. */
export type TextKey = Paths<(typeof english)["TERCET"]>;

/** What stands between two fixed parts of the keys that have them: `KeyPart<"mode.">` is each roll mode. */
export type KeyPart<
  Start extends string,
  End extends string = "",
  Key = TextKey,
> = Key extends `${Start}${infer Part}${End}` ? Part : never;

/** The values of a text's `{placeholders}`. */
export type Words = Record<string, string | number | undefined>;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u202b\u202e]/;

/** Fences in a right-to-left name, which would otherwise pull the words around it into its own order. */
const isolated = (word: string): string => (RIGHT_TO_LEFT.test(word) ? `\u2068${word}\u2069` : word);

/** In HTML those fences become `<bdi>`s, so that no unseen character is copied or spoken with a name. */
export const isolatesAsMarkup = (html: string): string =>
  html
    .replace(/<[^>]*>/g, (tag) => tag.replace(/[\u2068\u2069]/g, ""))
    .replaceAll("\u2068", "<bdi>")
    .replaceAll("\u2069", "</bdi>");

/** Translates a whole key. With `n` at 1, a sibling key ending in `One` is used if there is one. */
export function formatText(path: string, words: Words): string {
  const singular = `${path}One`;
  const filled = Object.entries(words).map(([name, word]) => [name, isolated(String(word ?? ""))]);
  return game.i18n.format(words.n === 1 && game.i18n.has(singular) ? singular : path, Object.fromEntries(filled));
}

/** Translates a key under `TERCET`. */
export const t = (key: TextKey, words: Words = {}): string => formatText(`TERCET.${key}`, words);

/** One entry of a drop-down list, or of a row of chips. */
export interface Option<Value extends string | number = string | number> {
  value: Value;
  label: string;
}

export function toOptions<Value extends string | number>(
  values: readonly Value[],
  labelOf: (value: Value) => string,
): Option<Value>[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

/** Never rounds a chance to certain or impossible unless it is. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-12) return "<1%";
  if (rounded === 100 && chance < 1 - 1e-12) return ">99%";
  return `${rounded}%`;
}

/** Goes through `format`, the one route on which Foundry escapes a notification. */
export function notify(text: string, level: "info" | "warn" | "error" = "info", { permanent = false } = {}): void {
  ui.notifications?.[level]("TERCET.say", { format: { text }, permanent });
}

/**
 * Foundry enriches `[[…]]`, `@UUID[…]` and URLs even in escaped text. With the character that starts each in an element
 * of its own, neither the markup nor any one text node holds the pattern.
 */
export const inertHTML = (text: string): string =>
  foundry.utils.escapeHTML(text).replace(/\[|:(?=\/\/)/g, "<span>$&</span>");
