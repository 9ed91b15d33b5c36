/** The context of an Action Roll's template. */
import { diceInHand, trayContext } from "../../../core/chat/placing";
import type { CardContext } from "../../../core/data/card-parts";
import { t } from "../../../foundry/text";
import { paymentOptions, perilTag } from "../config";
import { describeOutcome } from "../data/message/outcome";
import type { ActionRollModel } from "../data/message/roll";
import { stressorsOf } from "../data/message/roll-effects";
import { PUSH_TO_ACT } from "../data/message/roll-facts";
import type { ResolvedOutcome } from "../data/message/roll-resolution";
import {
  actionName,
  describePush,
  endingOf,
  fillInLines,
  lapseOf,
  verdictOf,
  workingOf,
} from "../data/message/roll-text";
import { sparingContext } from "./sparing";

const isChoosing = (card: ActionRollModel) => card.isEditable && !card.resolution.settled;

const hasUnusedCrit = (card: ActionRollModel) => card.resolution.crits.includes(undefined);

function nextStep(card: ActionRollModel): string {
  const { played, settled, complete, outcomes } = card.resolution;
  if (!played) return endingOf(card);
  if (settled) return "";
  if (!card.isEditable) return t("action.step.waiting", { name: card.chooserName });
  if (diceInHand(card).length) return t("action.step.place");
  if (!complete) return t(outcomes.length > 1 ? "action.step.pick" : "action.step.pickOne");
  return t(hasUnusedCrit(card) ? "action.step.crit" : "action.step.confirm");
}

function diceContext(card: ActionRollModel) {
  const { roll, places, outcomes, complete, played } = card.resolution;
  const notes = places.map((place) => outcomes[place]?.name ?? (complete ? t("action.discarded") : undefined));
  const isPlaced = (die: number) => outcomes.some((outcome) => outcome.die === die);
  return trayContext(card, roll.results, notes).map((die) => ({
    ...die,
    discarded: (complete || !played) && !isPlaced(die.index),
  }));
}

function outcomeContext(card: ActionRollModel, outcome: ResolvedOutcome) {
  const { pushed, earnedGrade, harms, level } = outcome;
  return {
    ...outcome,
    ...describeOutcome({ ...outcome, effect: outcome.finalEffect }),
    verdict: verdictOf(outcome),
    push: describePush(card, card.resolution, outcome.index),
    whyNotTakeBack: pushed && card.whyCannotTakeBack(String(outcome.index)),
    mayPush: isChoosing(card) && !pushed && !!earnedGrade && earnedGrade !== "success",
    mayCrit: isChoosing(card) && hasUnusedCrit(card),
    mayNameHarm: card.isEditable && card.resolution.settled && harms && level > 0 && !!card.actor,
  };
}

export function rollContext(card: ActionRollModel): CardContext {
  const { peril, crits, outcomes, played, complete, settled } = card.resolution;
  const dice = diceContext(card);
  return {
    tags: [actionName(card), perilTag(peril), card.inDanger && t("action.inDanger")],
    working: [...workingOf(card), ...fillInLines(card.resolution)],
    choosing: isChoosing(card),
    played,
    complete,
    dice,
    discards: dice.filter(({ discarded }) => discarded),
    holding: diceInHand(card).length > 0,
    crits: crits.length,
    outcomes: outcomes.map((outcome) => outcomeContext(card, outcome)),
    toAct: describePush(card, card.resolution, PUSH_TO_ACT),
    payments: paymentOptions().map((option) => ({
      ...option,
      price: t(`action.priceOf.${option.value}`),
      whyNot: card.whyCannotPush(option.value),
    })),
    step: nextStep(card),
    mayBackOut: isChoosing(card) && card.mayBackOut,
    whyNotBackOut: card.whyCannotBackOut,
    lapse: lapseOf(card),
    ...sparingContext(card, stressorsOf(card)),
    mayChange: card.isEditable && settled && card.attempt === "rolled",
  };
}
