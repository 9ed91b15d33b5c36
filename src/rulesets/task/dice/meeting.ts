/** Two rolls meet. A contest is decided from the challenger's side, and whoever answers sees it mirrored. */
import type { task } from "../../../rules";
import { isSuccess } from "../config";
import type { Comparison, TaskRoll } from "./task-roll";

export interface Meeting extends Comparison {
  rival: TaskRoll;
}

export const meet = (own: TaskRoll, rival: TaskRoll, ties: task.Ties): Meeting => ({
  ...own.compare(rival, { ties }),
  rival,
});

/** What one side's verdict means for the other. Whoever wins with no Difference only just succeeds. */
export function oppositeVerdict(verdict: task.Result, difference: number): task.Result {
  if (isSuccess(verdict)) return "failure";
  if (verdict === "stalemate") return verdict;
  return difference ? "success" : "bareSuccess";
}

/** The same meeting, as the other side sees it. `rival` is the roll whose view it was. */
export const mirror = ({ verdict, difference, overturned }: Comparison, rival: TaskRoll): Meeting => ({
  verdict: oppositeVerdict(verdict, difference),
  // Plain negation would turn a tie into -0.
  difference: 0 - difference,
  overturned,
  rival,
});
