/** The contexts of the partials that a plain roll and a split roll both use. */
import { trayContext } from "../../../core/chat/placing";
import type { WorkingLine } from "../../../core/data/card-parts";
import { whyCannotChange } from "../../../core/ledger/effect-lines";
import { signed, t } from "../../../foundry/text";
import { task } from "../../../rules";
import { figure, isSuccess, verdictName } from "../config";
import { TaskHeroModel } from "../data/actor/hero";
import type { BaseTaskRollModel } from "../data/message/base-roll";
import { rerollSeries } from "../data/message/roll-facts";
import { isIdle, type ResolvedDeed } from "../data/message/roll-resolution";
import { MANY_DICE, rivalName, shownFaces, timeText } from "../data/message/roll-text";
import type { TaskRoll } from "../dice/task-roll";

/** The CSS class of each verdict. */
const TONES = { success: "success", bareSuccess: "success", stalemate: "partial", failure: "failure" } as const;

/** For `side`. */
export function sideContext(roll: TaskRoll, name: string) {
  const { faces, critical, again } = roll;
  return {
    name,
    total: figure(roll.total),
    many: faces.length > MANY_DICE,
    faces: shownFaces(roll),
    // A bare target has nothing to add its points to.
    points: roll.kind === "difficulty" ? 0 : roll.points,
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
  return {
    dice,
    many,
    mayReroll: card.isEditable && card.counts && canPay && dice.length > 0,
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

function whyCannotRetry({ difficultyHidden, actor }: BaseTaskRollModel): string | undefined {
  if (difficultyHidden) return t("task.why.reveal");
  return actor ? whyCannotChange({ on: actor }) : undefined;
}

/** For `verdict` and `outcome`. */
export function outcomeContext(card: BaseTaskRollModel, known: ResolvedDeed) {
  const { deed, part, roll, meeting } = known;
  const idle = isIdle(card, known);
  if (!roll || !meeting) return { idle };
  const { verdict, difference, overturned, rival } = meeting;
  const mayRetry = card.isEditable && deed.kind === "task" && !isSuccess(verdict);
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
    retry: mayRetry && { carry: task.carry(roll.total, rival.total), whyNot: whyCannotRetry(card) },
  };
}
