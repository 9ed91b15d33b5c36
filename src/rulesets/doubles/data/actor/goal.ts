/** Goals, which a character and a crew keep alike (D19). */
import type { BaseActorModel } from "../../../../core/data/actor";
import { shortText } from "../../../../core/data/fields";
import { type DataOf, flag, int, list, map, shape } from "../../../../foundry/fields";

const HIGHEST_AWARD = 99;

export const awardField = () => int(0, HIGHEST_AWARD);

const goalSchema = () => ({
  name: shortText(),
  /** In Advancements. */
  award: awardField(),
  met: flag(),
  /** The UUIDs of a crew's members when it was met, kept if it is reopened. On a met goal, none means all. */
  earners: list(shortText()),
});

export const goalsField = () => map(shape(goalSchema()));

type StoredGoal = DataOf<typeof goalSchema>;

export interface Goal extends StoredGoal {
  key: string;
}

/** A character or a crew. */
export type GoalKeeper = BaseActorModel & { goals: Record<string, StoredGoal> };

export const goalsOf = ({ goals }: GoalKeeper): Goal[] =>
  Object.entries(goals).map(([key, goal]) => ({ key, ...goal }));
