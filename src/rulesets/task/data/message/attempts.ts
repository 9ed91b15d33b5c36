/** Multiple Attempts (T12). Each is a card of its own, and rests on a failure that may be corrected or overruled later. */
import { cardOf } from "../../../../core/data/card";
import type { Changes } from "../../../../foundry/documents";
import { type DataOf, int, maybeInt } from "../../../../foundry/fields";
import { signed, t } from "../../../../foundry/text";
import { LIMITS } from "../../../../rules";
import { figure } from "../../config";
import { checkPoints } from "../../dice/pool";
import { type BaseTaskRollModel, isTaskRoll } from "./base-roll";
import { carryAdjustment, type Deed } from "./deed";
import { type Failure, failureOf } from "./roll-resolution";

export const attemptSchema = () => ({
  /** Counts the tries at the same target. */
  attempt: int(1, LIMITS.points),
  /** What it took over from the attempt that it follows. Null if it took nothing, as after a long pause. */
  carry: maybeInt(-LIMITS.points, LIMITS.points),
});

type Attempt = BaseTaskRollModel & Deed & DataOf<typeof attemptSchema>;

/** A split roll is always a first attempt. */
const isAttempt = (card: BaseTaskRollModel): card is Attempt => "attempt" in card;

export const attemptNumber = (card: BaseTaskRollModel): number => (isAttempt(card) ? card.attempt : 1);

/** The attempt that this one follows, if this user may know how it went. The numbers fall, so no ring is followed. */
function attemptBefore(card: BaseTaskRollModel): BaseTaskRollModel | undefined {
  const before = cardOf(card.follows?.card);
  const isKnown = isTaskRoll(before) && before.isVisible && !before.resultHidden;
  return isKnown && attemptNumber(before) < attemptNumber(card) ? before : undefined;
}

/** Whether some earlier attempt has turned out to be no failure, so that there was nothing to try again. */
export function isNeedless(card: BaseTaskRollModel): boolean {
  const before = attemptBefore(card);
  return !!before && (!failureOf(before, card.follows?.part) || isNeedless(before));
}

/** The failure that it follows, if that now gives another target or carry than this attempt was rolled with. */
function changedFailure(card: BaseTaskRollModel): Failure | undefined {
  const before = attemptBefore(card);
  const failure = before && failureOf(before, card.follows?.part);
  // An attempt that a Chip paid for has no total to change.
  if (!failure || !isAttempt(card) || !card.resolution.deeds[0]?.roll) return undefined;
  const isCurrent = card.target === failure.target && (card.carry ?? failure.carry) === failure.carry;
  return isCurrent ? undefined : failure;
}

export function whyOutOfDate(card: BaseTaskRollModel): string | undefined {
  if (isNeedless(card)) return t("task.why.needless");
  const failure = changedFailure(card);
  return failure && t("task.why.earlierChanged", { carry: signed(failure.carry), target: figure(failure.target) });
}

/** The changes that bring an attempt in step with the one before it. Its dice stay as they fell. */
export function catchUpChanges(card: BaseTaskRollModel): Changes | undefined {
  const failure = changedFailure(card);
  if (!failure || !isAttempt(card)) return undefined;
  const terms = { target: checkPoints(failure.target), difficulty: failure.difficulty };
  if (card.carry === null) return terms;
  const carry = checkPoints(failure.carry);
  const others = card.adjustments.filter(({ key }) => key !== "carry");
  return { ...terms, carry, adjustments: [...others, ...carryAdjustment(carry)] };
}

/** A Plot Point is spent only on dice that still decide something. */
export function whyCannotReroll(card: BaseTaskRollModel): string | undefined {
  const isRetried = card.resolution.deeds.some(({ part }) => card.nextAttempt(part));
  return isRetried ? t("task.why.restsOnDice") : whyOutOfDate(card);
}

export function whyCannotRetry(card: BaseTaskRollModel, part: string): string | undefined {
  if (card.difficultyHidden) return t("task.why.reveal");
  if (!failureOf(card, part)) return t("task.why.noFailure");
  return card.nextAttempt(part) ? t("task.why.retried") : whyOutOfDate(card);
}
