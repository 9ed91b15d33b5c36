/** What a roll is up against: the part that a request or a challenge decides for its answers. */
import { type DataOf, flag, int, oneOf } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { LIMITS } from "../../../../rules";
import { ATTACKS, MEDIUM_DIFFICULTY, ROLL_KINDS, WORKS } from "../../config";

export const difficultyField = () => int(1, LIMITS.dice, MEDIUM_DIFFICULTY);

export const termsSchema = () => ({
  kind: oneOf(ROLL_KINDS),
  /** In Difficulty Dice. */
  difficulty: difficultyField(),
  /** Whether the rung's fixed target stands in for its dice (T10). */
  fixed: flag(),
  work: oneOf(WORKS),
  /** How it hurts whoever loses a contest that they were drawn into, or fails a Saving Throw (T16). */
  attack: oneOf(ATTACKS),
});
export type Terms = DataOf<typeof termsSchema>;

export const defaultTerms = (): Terms => ({
  kind: "task",
  difficulty: MEDIUM_DIFFICULTY,
  fixed: false,
  work: "operation",
  attack: "none",
});

/** The terms alone, out of anything that has them. A dialog may still hold damage for a kind of roll that does none. */
export const termsOf = ({ kind, difficulty, fixed, work, attack }: Terms): Terms => ({
  kind,
  difficulty,
  fixed,
  work,
  attack: kind === "contest" || kind === "save" ? attack : "none",
});

export const haveSameTerms = (one: Terms, other: Terms): boolean =>
  JSON.stringify(termsOf(one)) === JSON.stringify(termsOf(other));

/** What sets these terms apart from a plain Task's, in a few words. */
export function termTags({ kind, attack }: Terms): string[] {
  const tags: string[] = [];
  if (kind !== "task") tags.push(t(`task.kind.${kind}`));
  if (attack !== "none") tags.push(t(`task.hurts.${attack}`));
  return tags;
}
