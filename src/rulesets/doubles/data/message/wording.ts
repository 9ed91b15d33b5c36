/** The system's own words among the names that a roll stores, so that each reader gets them in their language. */

import { t, type TextKey } from "../../../../foundry/text";
import { nudgeList } from "../../settings";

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

const isWord = (key: string): key is Word => Object.hasOwn(TEXTS, key);

export const wordFor = (word: Word): string => t(TEXTS[word]);

/** The `wording` of a card that this user rolls: its pool's words, and the built-in nudge uses that are not renamed. */
export function wordingOf(ofPool: Word[] = []): Record<string, string> {
  const uses = nudgeList.rows.filter(({ on, label }) => on && !label).map(({ key }) => key);
  return Object.fromEntries([...ofPool, ...uses.filter(isWord)].map((word) => [word, wordFor(word)]));
}

/** A name that a person gave, or one on a card with no `wording`, stays as it is stored. */
export function inReadersWords({ wording = {} }: { wording?: Record<string, string> }, name: string): string {
  const word = Object.keys(wording)
    .filter(isWord)
    .find((key) => wording[key] === name);
  return word ? wordFor(word) : name;
}
