/** A group effort (T24), as far as this user may know how it stands. */
import type { BaseCardModel } from "../../../../core/data/card";
import { task } from "../../../../rules";
import type { AnySide } from "../../dice/odds";
import { isSameThrow, sharedRoll } from "../../dice/shared-throw";
import type { TaskRoll } from "../../dice/task-roll";
import { isTaskRoll } from "./base-roll";
import type { Deed } from "./deed";
import { TaskRequestModel } from "./request";
import { difficultyOf, furtherDice, type PoolFacts } from "./roll-facts";

/** The deed that answered, which on a split roll is the first. */
const knownDeedOf = (answer: BaseCardModel) =>
  isTaskRoll(answer) && answer.isVisible ? answer.knownDeeds[0] : undefined;

/** The shared Difficulty Dice, once this user has seen an answer meet them. */
export function shownThrow(request: BaseCardModel | undefined): TaskRoll | undefined {
  if (!(request instanceof TaskRequestModel) || request.keepsDifficulty) return undefined;
  const { sharedThrow, difficulty, answers } = request;
  if (!sharedThrow) return undefined;
  const isMet = answers
    .map(knownDeedOf)
    .some((known) => known?.meeting && isSameThrow(known.deed.sharedThrow, sharedThrow));
  return isMet ? sharedRoll(sharedThrow, difficulty) : undefined;
}

/** What a deed is up against, for its odds: dice that are yet to fall, or the total that its group has been shown. */
export function difficultyInView(facts: PoolFacts, deed: Deed, request: BaseCardModel | undefined, part = ""): AnySide {
  if (!deed.sharedThrow) return difficultyOf(facts, deed, part);
  const shown = shownThrow(request);
  const shared = shown ? { dice: 0, points: shown.total } : { dice: deed.difficulty };
  return { ...shared, further: furtherDice(facts, deed), kind: "difficulty" };
}

/** How a member fared, by their latest attempt (T12). Nothing while it is out of sight, or its dice are being placed. */
export function memberVerdict(answer: BaseCardModel): task.Result | undefined {
  const next = answer.nextAttempt();
  if (next) return memberVerdict(next);
  const known = knownDeedOf(answer);
  return known && isTaskRoll(answer) ? answer.verdictOn(known) : undefined;
}

/** The one verdict, with those that it comes from, once all have rolled. */
export function groupOutcome({ group, members, keepsDifficulty }: TaskRequestModel) {
  if (group === "none" || keepsDifficulty || !members.length) return undefined;
  const verdicts = members.map(({ answer }) => answer && memberVerdict(answer)).filter((verdict) => !!verdict);
  return verdicts.length === members.length ? { verdict: task.groupVerdict(verdicts, group), verdicts } : undefined;
}
