/** What a roll is up against: the part that a request or a challenge decides for its answers. */
import { type DataOf, flag, int, oneOf } from "../platform/fields";
import { t } from "../platform/text";
import { LIMITS, task } from "../rules";

/** T1 */
export const KINDS = ["task", "contest", "save", "gut"] as const;
const ATTACKS = ["none", "physical", "mental", "emotional"] as const;
const WORKS = ["operation", "task", "research", "repair", "making"] as const;
export const MEDIUM = 2;

export const terms = () => ({
  kind: oneOf(KINDS),
  difficulty: int(1, LIMITS.dice, MEDIUM),
  /** T10: the rung's fixed target stands in for its dice. */
  fixed: flag(),
  work: oneOf(WORKS),
  /** T16: how it hurts whoever loses a contest that they were drawn into, or fails a Saving Throw. */
  attack: oneOf(ATTACKS),
});
export type Terms = DataOf<typeof terms>;

export const plainTerms = (): Terms => ({
  kind: "task",
  difficulty: MEDIUM,
  fixed: false,
  work: "operation",
  attack: "none",
});

export const termsOf = ({ kind, difficulty, fixed, work, attack }: Terms): Terms => ({
  kind,
  difficulty,
  fixed,
  work,
  attack: kind === "contest" || kind === "save" ? attack : "none",
});

/** The options of a list or a row of chips, labelled by `TERCET.task.<group>.<value>`. */
export const worded = (group: string, values: readonly string[]) =>
  values.map((value) => ({ value, label: t(`task.${group}.${value}`) }));

export function rungName(level: number): string {
  const { key, beyond } = task.rung(level);
  return t(`task.rung.${beyond ? "beyond" : key}`, { n: beyond });
}

export const termTags = ({ kind, attack }: Terms) => [
  kind !== "task" && t(`task.kind.${kind}`),
  attack !== "none" && t(`task.hurts.${attack}`),
];

/** The view of `task/terms`. Without `chanceAt`, the ladder shows no odds. */
export const termsView = ({ fixed }: Terms, kinds: readonly string[], chanceAt?: (level: number) => number) => ({
  kinds: worded("kind", kinds),
  attacks: worded("attack", ATTACKS),
  works: worded("work", WORKS),
  ladder: task.LADDER.map((rung) => ({ ...rung, fixed, rated: !!chanceAt, chance: chanceAt?.(rung.dice) })),
});
