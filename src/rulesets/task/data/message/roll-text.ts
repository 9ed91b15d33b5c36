/** A Task roll in words, for its card and its dialog. */
import { nameOf } from "../../../../core/actor-ref";
import type { BaseCardModel } from "../../../../core/data/card";
import type { WorkingLine } from "../../../../core/data/card-parts";
import { t } from "../../../../foundry/text";
import { amountOf, figure, rungName, verdictName } from "../../config";
import type { TaskRoll } from "../../dice/task-roll";
import type { Adjustment, Deed } from "./deed";
import { difficultyOf, type PoolFacts, type RollerFacts } from "./roll-facts";
import { adjustmentName, coreDiceName } from "./roll-names";
import { type ResolvedDeed, timeOf } from "./roll-resolution";

type Card = BaseCardModel & RollerFacts;

/** Past this many, dice are shown small and in order. */
export const MANY_DICE = 12;

export const shownFaces = ({ faces }: TaskRoll): number[] =>
  faces.length > MANY_DICE ? faces.sort((a, b) => b - a) : faces;

export const coreLine = (facts: PoolFacts): WorkingLine => ({
  label: coreDiceName(facts),
  value: t("dice", { n: facts.core }),
});

/** A deed's adjustments, each in the unit that it counted in, and named in this user's language. */
export function namedAdjustments(facts: PoolFacts, deed: Deed): Adjustment[] {
  return deed.adjustments.map((adjustment) => ({
    ...adjustment,
    name: adjustmentName(adjustment, deed, facts),
    unit: facts.rules.allPoints ? "points" : adjustment.unit,
  }));
}

/** Where a deed's further dice and points came from, and what raised its difficulty. */
export function workingOf(facts: PoolFacts, deed: Deed): WorkingLine[] {
  const adjustments = namedAdjustments(facts, deed);
  const lines = adjustments.map(({ name, value, unit }) => ({ label: name, value: amountOf(value, unit) }));
  if (deed.floor) lines.push({ label: t("task.floor"), value: t("dice", { n: deed.floor }) });
  if (deed.against) lines.push({ label: t("task.againstBond"), value: amountOf(deed.against, "dice") });
  return lines;
}

export function rivalName(card: Card, { deed, part }: ResolvedDeed): string {
  if (deed.kind === "contest") return nameOf(deed.rival ?? card.requestCard?.actor) || t("rival.unnamed");
  const { level, dice } = difficultyOf(card, deed, part);
  return dice ? rungName(level) : t("task.targetOf", { name: rungName(level) });
}

export function timeText(card: Card, known: ResolvedDeed): string {
  const time = timeOf(card, known);
  return time ? t(`task.time.${time.unit}`, { n: time.turns }) : "";
}

export function summariseRoll(roll: TaskRoll, { meeting }: ResolvedDeed): string {
  const total = figure(roll.total);
  if (!meeting) return t("task.summary.total", { total });
  return t("task.summary.met", { result: verdictName(meeting.verdict), total, rival: figure(meeting.rival.total) });
}
