export type Words = Record<string, string | number | undefined>;

/** Translates a key under `TERCET`. With `n` at 1, a sibling key ending in `One` is used if there is one. */
export function t(key: string, words: Words = {}): string {
  const path = `TERCET.${key}`;
  const filled = Object.fromEntries(Object.entries(words).map(([name, word]) => [name, String(word ?? "")]));
  return game.i18n.format(words.n === 1 && game.i18n.has(`${path}One`) ? `${path}One` : path, filled);
}

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

/** Never rounds a chance to certain or impossible unless it is. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-12) return "<1%";
  return rounded === 100 && chance < 1 - 1e-12 ? ">99%" : `${rounded}%`;
}

/** Something the user asked for that cannot be done. Its message is translated, and names the cause. */
export class Refusal extends RangeError {
  constructor(key: string, words?: Words) {
    super(t(key, words));
  }
}

/** Goes through `format`, the one route on which Foundry escapes a notification. */
export function say(text: string, level: "info" | "warn" | "error" = "info"): void {
  ui.notifications?.[level]("TERCET.say", { format: { text } });
}

export function report(error: unknown): void {
  if (error instanceof RangeError) say(error.message, "warn");
  else say(t("error.failed", { cause: error instanceof Error ? error.message : String(error) }), "error");
}

/** Foundry enriches `[[…]]`, `@UUID[…]` and URLs even in escaped text; a word joiner breaks each pattern unseen. */
export const inert = (text: string): string => foundry.utils.escapeHTML(text.replace(/[[@&:]/g, "$&\u2060"));
