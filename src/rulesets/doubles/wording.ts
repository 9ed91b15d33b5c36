/** The system's own words among the names that a roll stores, so that each reader gets them in their language. */

import { t, type TextKey } from "../../foundry/text";

const TEXTS = {
  physique: "doubles.score.physique",
  charm: "doubles.score.charm",
  wits: "doubles.score.wits",
  resources: "doubles.score.resources",
  influence: "doubles.score.influence",
  spirit: "doubles.score.spirit",
  heldDice: "doubles.heldDice",
  otherDice: "doubles.otherDice",
  spent: "doubles.working.spent",
  spare: "doubles.working.spare",
  prone: "status.prone",
  quick: "doubles.use.quick",
  quiet: "doubles.use.quiet",
  learn: "doubles.use.learn",
} satisfies Record<string, TextKey>;

export type Word = keyof typeof TEXTS;

export const isWord = (key: string): key is Word => Object.hasOwn(TEXTS, key);

export const wordFor = (word: Word): string => t(TEXTS[word]);

/** The `wording` of a card that this user rolls with these words. */
export const wordingOf = (words: Word[]): Record<string, string> =>
  Object.fromEntries(words.map((word) => [word, wordFor(word)]));

/** A name that a person gave, or one on a card with no `wording`, stays as it is stored. */
export function inReadersWords({ wording = {} }: { wording?: Record<string, string> }, name: string): string {
  const word = Object.keys(wording)
    .filter(isWord)
    .find((key) => wording[key] === name);
  return word ? wordFor(word) : name;
}
