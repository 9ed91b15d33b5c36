/** The contexts of the partials that a plain roll and a split roll both use. */
import { trayContext } from "../../../core/chat/placing";
import type { WorkingLine } from "../../../core/data/card-parts";
import { whyCannotChange } from "../../../core/ledger/effect-lines";
import { signed, t } from "../../../foundry/text";
import { figure, TONES, verdictName } from "../config";
import { TaskHeroModel } from "../data/actor/hero";
import { whyCannotReroll, whyCannotRetry, whyOutOfDate } from "../data/message/attempts";
import type { BaseTaskRollModel } from "../data/message/base-roll";
import { rerollSeries } from "../data/message/roll-facts";
import { failureOf, isIdle, type ResolvedDeed } from "../data/message/roll-resolution";
import { MANY_DICE, rivalName, shownFaces, timeText } from "../data/message/roll-text";
import type { TaskRoll } from "../dice/task-roll";

/** For `side`. */
export function sideContext(roll: TaskRoll, name: string) {
  const { faces, critical, again } = roll;
  return {
    name,
    total: figure(roll.total),
    many: faces.length > MANY_DICE,
    faces: shownFaces(roll),
    // A bare target has nothing to add its points to.
    points: roll.kind === "difficulty" && !faces.length ? 0 : roll.points,
    unrolled: roll.unrolledText,
    critical: critical && { tone: critical, words: t(`task.critical.${critical}`), again },
  };
}

/** For `reroll` and the tray: the roller's dice, which can be picked up while a Plot Point could reroll them. */
export function handContext(card: BaseTaskRollModel, { faces }: TaskRoll, notes?: (string | undefined)[]) {
  const dice = trayContext(card, faces, notes);
  const many = dice.length > MANY_DICE;
  if (many) dice.sort((a, b) => b.face - a.face);
  const canPay = !!TaskHeroModel.of(card.actorDocument)?.canAfford({ plot: -1 });
  const couldReroll = card.isEditable && card.counts && canPay && dice.length > 0;
  const whyNot = couldReroll && whyCannotReroll(card);
  return {
    dice,
    many,
    mayReroll: couldReroll && !whyNot,
    // An attempt that is out of date says so already.
    whyNoReroll: !whyOutOfDate(card) && whyNot,
    holding: dice.filter(({ held }) => held).length,
  };
}

/** The first throw and each reroll, for the working. Nothing, if there was no reroll. */
export function rerollLines(card: BaseTaskRollModel): WorkingLine[] {
  const facesOf = (series: string) => card.facesInPlay(series).join(" ");
  const rerolls = Object.keys(card.rerolls).map((key, index) => ({
    label: t("task.rerollOf", { n: index + 1 }),
    value: facesOf(rerollSeries(key)),
  }));
  return rerolls.length ? [{ label: t("task.firstThrow"), value: facesOf("pool") }, ...rerolls] : [];
}

function retryContext(card: BaseTaskRollModel, part: string) {
  const failure = failureOf(card, part);
  if (!card.isEditable || !failure) return undefined;
  const whyNot = whyCannotRetry(card, part) ?? (card.actor && whyCannotChange({ on: card.actor }));
  return { carry: failure.carry, whyNot };
}

/** For `verdict` and `outcome`. */
export function outcomeContext(card: BaseTaskRollModel, known: ResolvedDeed) {
  const { part, roll, meeting } = known;
  const idle = isIdle(card, known);
  if (!roll || !meeting) return { idle };
  const { verdict, difference, overturned, rival } = meeting;
  return {
    idle,
    part,
    verdict: verdictName(verdict),
    tone: TONES[verdict],
    difference: difference ? signed(difference) : "0",
    overturned,
    rival: sideContext(rival, rivalName(card, known)),
    time: timeText(card, known),
    nextAttempt: card.nextAttempt(part)?.id,
    retry: retryContext(card, part),
  };
}
