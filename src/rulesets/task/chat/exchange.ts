/** What the sentence on an attack or a contest says. Both cards read it from the answer, so that they agree. */
import { counterChange } from "../../../core/chat/exchange";
import type { Exchange } from "../../../core/data/card-parts";
import { type EffectLine, effectLines } from "../../../core/ledger/effect-lines";
import { t } from "../../../foundry/text";
import { isSuccess } from "../config";
import { challengeTo } from "../data/message/base-roll";
import { TaskRollModel } from "../data/message/roll";
import type { Meeting } from "../dice/meeting";

type Outcome = Pick<Exchange, "verb" | "details">;

/** The blow, once it is on its victim just as the card now has it. */
export const appliedBlow = (defence: TaskRollModel): EffectLine | undefined =>
  effectLines(defence).find(({ key, state }) => key === "damage" && state === "applied");

function blowDetails(defence: TaskRollModel): unknown[] {
  const blow = defence.knownBlow;
  if (!blow) return [];
  const lost = appliedBlow(defence)?.receipt?.changes.find(({ counter, by }) => counter === "core" && by);
  // A small blow may take the last of the Core Dice, if others have landed since the defence was rolled (T25).
  const severity = blow.severity ?? (lost?.after === 0 && "knockout");
  return [
    t("task.exchange.damage", { n: blow.dice }),
    lost && counterChange(defence, "damage", "core", t("task.core")),
    severity && t(`task.exchange.${severity}`),
  ];
}

function attackOutcome(defence: TaskRollModel, { verdict }: Meeting): Outcome {
  if (verdict === "failure") return { verb: "hits", details: blowDetails(defence) };
  if (defence.undefended) return { verb: "misses" };
  const stat = defence.adjustments.find(({ category }) => category === "stat");
  const isDodge = defence.attack === "physical" && stat?.key !== "strength";
  return { verb: isDodge ? "dodged" : "stopped" };
}

function contestOutcome({ verdict, difference }: Meeting): Outcome {
  if (verdict === "stalemate") return { verb: "ties" };
  const details = [difference && t("task.exchange.difference", { n: Math.abs(difference) })];
  return { verb: isSuccess(verdict) ? "loses" : "wins", details };
}

/** Nothing for a roll against a difficulty, an answer that does not count, or one whose challenge is out of sight. */
export function exchangeOf(card: TaskRollModel): Exchange | undefined {
  const opener = card.rival ? card : card.hostCard;
  const to = card.rival ?? card.actor;
  const challenge = challengeTo(to?.uuid, opener);
  if (!opener || !challenge) return undefined;

  const sides = { from: opener.actor, to };
  const isAttack = challenge.deed.attack !== "none";
  if (challenge.isIdle)
    return { ...sides, verb: isAttack ? "misses" : "challenges", details: [t("task.exchange.idle")] };

  const answer = card.rival ? card.answers.find((each) => each instanceof TaskRollModel) : card;
  const meeting = answer?.isVisible && answer.knownDeed.meeting;
  if (!meeting) return { ...sides, verb: isAttack ? "attacks" : "challenges" };
  return { ...sides, ...(isAttack ? attackOutcome(answer, meeting) : contestOutcome(meeting)) };
}
