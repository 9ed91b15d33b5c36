/** D19: goals, which a character and a crew keep alike. */
import { name } from "../kit/card/facts";
import type { Ledger } from "../kit/ledger/ledger";
import { ask } from "../kit/ui/ask";
import type { Changes } from "../platform/documents";
import { type DataOf, flag, int, list, map, shape } from "../platform/fields";
import { Refusal, t } from "../platform/text";

const MOST_AWARD = 99;

const goal = () => ({
  name: name(),
  award: int(0, MOST_AWARD),
  met: flag(),
  /** The UUIDs of a crew's members when it was met. None means all. */
  earners: list(name()),
});
export const goals = () => map(shape(goal()));

export type Goal = DataOf<typeof goal>;
export type Striver = Ledger & { goals: Record<string, Goal> };

export const goalsOf = (striver: Striver) => Object.entries(striver.goals).map(([key, each]) => ({ key, ...each }));

export const hasClaimed = (character: Ledger, key: string): boolean => `goal${key}` in character.receipts;

/** The award is a receipt under the goal's key, so it is given once. Its mark keeps it through a rest. */
export function claiming(character: Ledger, key: string, { name: label, award }: Goal): Changes {
  if (hasClaimed(character, key)) return {};
  const mark = { kind: "goal", name: label, tag: "", value: award };
  return character.recording({ [`goal${key}`]: { label, changes: { advancements: award }, mark } });
}

export const goalActions = (usualAward: number) => ({
  addGoal: (striver: Striver) =>
    ask({
      id: `goal-${striver.parent.uuid}`,
      ruleSet: "doubles",
      title: t("doubles.goal.add"),
      questions: [
        { name: "name", label: t("doubles.goal.name"), value: "" },
        { name: "award", label: t("doubles.advancements"), value: usualAward, min: 0, max: MOST_AWARD },
      ],
      submit(answers) {
        if (!answers.name) throw new Refusal("input.blank", { field: t("doubles.goal.name") });
        return striver.save({ [`goals.${foundry.utils.randomID()}`]: { ...answers, met: false } });
      },
    }),
  dropGoal: (striver: Striver, { key }: DOMStringMap) => striver.save({ [`goals.${key}`]: undefined }),
});
