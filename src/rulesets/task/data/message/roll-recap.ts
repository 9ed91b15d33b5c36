/** A deed for the recap: each side as a sum that adds up to its total. */
import type { BaseCardModel } from "../../../../core/data/card";
import { t } from "../../../../foundry/text";
import { task } from "../../../../rules";
import { sum } from "../../../../rules/numbers";
import { figure } from "../../config";
import type { TaskRoll } from "../../dice/task-roll";
import type { RollerFacts } from "./roll-facts";
import type { ResolvedDeed } from "./roll-resolution";
import { namedAdjustments, rivalName, shownFaces, timeText } from "./roll-text";

type Card = BaseCardModel & RollerFacts;

/** One term of a sum. A die needs no name. */
interface Term {
  value: number;
  name?: string;
}

function diceTerms(roll: TaskRoll): Term[] {
  const { again, critical, pairs } = roll;
  const secondThrow = {
    value: critical === "failure" ? -sum(again) : sum(again),
    name: t("task.recap.again", { faces: again.join(" + ") }),
  };
  const unrolled = { value: pairs * task.UNROLLED_PAIR, name: t("task.recap.unrolled", { n: pairs * 2 }) };
  return [...shownFaces(roll).map((value) => ({ value })), secondThrow, unrolled];
}

function termText({ value, name }: Term, index: number): string {
  const number = index ? `${value < 0 ? "−" : "+"} ${Math.abs(value)}` : figure(value);
  return name ? `${number} (${name})` : number;
}

function sumText(roll: TaskRoll, points: Term[]): string {
  const terms = [...diceTerms(roll), ...points].filter(({ value }) => value);
  const total = figure(roll.total);
  const isBare = terms.length <= 1 && !terms[0]?.name;
  return isBare ? total : `${terms.map(termText).join(" ")} = ${total}`;
}

function ownPoints(card: Card, { deed, part }: ResolvedDeed): Term[] {
  const points = namedAdjustments(card, deed).filter(({ unit }) => unit === "points");
  return [...points, { value: card.correction[`points${part}`] ?? 0, name: t("task.recap.corrected") }];
}

/** A rival's own card says where its points came from. Those of a difficulty are its target. */
const rivalPoints = ({ points, kind }: TaskRoll): Term[] => [
  { value: points, name: kind === "difficulty" ? "" : t("task.unit.points") },
];

export function recountDeed(card: Card, known: ResolvedDeed): string[] {
  const { deed, part, roll, meeting } = known;
  const line = (name: string, label: string) => t("effect.line", { name, label });
  const lines = [
    roll ? line((part && deed.label) || t("task.unit.dice"), sumText(roll, ownPoints(card, known))) : "",
    meeting ? line(rivalName(card, known), sumText(meeting.rival, rivalPoints(meeting.rival))) : "",
    meeting?.overturned ? t("task.overturned") : "",
    timeText(card, known),
  ];
  return lines.filter(Boolean);
}
