/** A Task roll in words, for its card, its dialog and the recap. */
import { nameOf } from "../../../../core/actor-ref";
import type { BaseCardModel } from "../../../../core/data/card";
import type { WorkingLine } from "../../../../core/data/card-parts";
import { t } from "../../../../foundry/text";
import { amountOf, figure, rungName, verdictName } from "../../config";
import type { TaskRoll } from "../../dice/task-roll";
import type { Deed } from "./deed";
import { difficultyOf, type PoolFacts, poolOf, type RollerFacts } from "./roll-facts";
import { type ResolvedDeed, timeOf } from "./roll-resolution";

type Card = BaseCardModel & RollerFacts;

/** Past this many, dice are shown small and in order. */
export const MANY_DICE = 12;

export const shownFaces = ({ faces }: TaskRoll): number[] =>
  faces.length > MANY_DICE ? faces.sort((a, b) => b - a) : faces;

export const coreLine = ({ core, coreName }: PoolFacts): WorkingLine => ({
  label: coreName || t("task.unit.dice"),
  value: t("dice", { n: core }),
});

/** Where a deed's further dice and points came from, and what raised its difficulty. */
export function workingOf(facts: PoolFacts, deed: Deed): WorkingLine[] {
  const { adjustments } = poolOf(facts, deed);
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

const recountRoll = (name: string, roll: TaskRoll) =>
  `${name}: ${[...shownFaces(roll), ...roll.again, "→", figure(roll.total)].join(" ")}`;

export function recountDeed(card: Card, known: ResolvedDeed): string[] {
  const { deed, part, roll, meeting } = known;
  const lines = [
    roll ? recountRoll((part && deed.label) || t("task.unit.dice"), roll) : "",
    meeting ? recountRoll(rivalName(card, known), meeting.rival) : "",
    timeText(card, known),
  ];
  return lines.filter(Boolean);
}
