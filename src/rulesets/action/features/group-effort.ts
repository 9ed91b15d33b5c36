/** A group effort's odds, verdicts and ticks (A23). None of it tells this user of a roll that they may not see. */
import type { CardEffect, GroupLine, Trigger } from "../../../core/data/card-parts";
import { t } from "../../../foundry/text";
import { action, type Grade } from "../../../rules";
import { certainly, groupGrade, groupOdds } from "../../../rules/action/group";
import type { ActionRequestModel } from "../data/message/request";
import { ActionRollModel, triggersOf } from "../data/message/roll";
import { ticksFrom } from "../data/message/roll-effects";
import { knownForecast } from "./forecast";

type Member = ActionRequestModel["members"][number];

const benefitsOf = ({ outcomes }: ActionRequestModel) =>
  outcomes.map((outcome, index) => ({ ...outcome, index })).filter(({ kind }) => kind === "benefit");
type Benefit = ReturnType<typeof benefitsOf>[number];

export const seesEveryAnswer = ({ answers }: ActionRequestModel): boolean =>
  answers.every(({ isVisible, resultHidden }) => isVisible && !resultHidden);

/** On a roll that was made before the stakes changed, a benefit may be in another place, or missing. */
function shareOf({ resolution: { outcomes } }: ActionRollModel, { name, index }: Benefit) {
  return [outcomes[index], ...outcomes].find((each) => each?.kind === "benefit" && each.name === name);
}

/** Until all its dice are placed, they count best first. A member who did nothing, or backed out, has failed. */
function gradeOn(roll: ActionRollModel, benefit: Benefit): Grade {
  const { played, complete, outcomes, roll: dice } = roll.resolution;
  const share = shareOf(roll, benefit);
  if (!share || !played || complete) return share?.grade ?? "failure";
  const die = action.bestInOrder(dice.results, outcomes.length)[share.index] ?? 0;
  return dice.grades[die] ?? "failure";
}

/** The group's grade for each benefit, once every member has confirmed. */
function verdicts(request: ActionRequestModel) {
  const { group, members } = request;
  const rolls = members.map(({ answer }) => answer).filter((answer) => answer instanceof ActionRollModel);
  const isOver = rolls.length > 0 && rolls.length === members.length && !rolls.some((roll) => roll.isUnresolved);
  if (group === "none" || !isOver || !seesEveryAnswer(request)) return [];
  return benefitsOf(request).map((benefit) => {
    const grade = groupGrade(
      rolls.map((roll) => gradeOn(roll, benefit)),
      group,
    );
    // Members' Effects can differ. Of those who have the group's grade, the greatest counts.
    const deciding = rolls.filter((roll) => gradeOn(roll, benefit) === grade);
    return { ...benefit, grade, level: Math.max(...deciding.map((roll) => shareOf(roll, benefit)?.level ?? 0)) };
  });
}

function oddsLines(request: ActionRequestModel): GroupLine[] {
  const { group, members } = request;
  if (group === "none" || !members.length || request.isCalledOff || !seesEveryAnswer(request)) return [];
  const chancesOf = ({ actor, answer }: Member, benefit: Benefit) =>
    answer instanceof ActionRollModel
      ? certainly(gradeOn(answer, benefit))
      : knownForecast(actor, request)?.odds[benefit.index];

  const lines: GroupLine[] = [];
  for (const benefit of benefitsOf(request)) {
    const known = members.map((member) => chancesOf(member, benefit)).filter((chances) => !!chances);
    if (known.length < members.length) return [];
    const { partial, success } = groupOdds(known, group);
    lines.push(
      { label: t("action.group.partial", { name: benefit.name }), chance: partial },
      { label: t("action.group.success", { name: benefit.name }), chance: success },
    );
  }
  return lines;
}

export function groupLines(request: ActionRequestModel): GroupLine[] {
  const settled = verdicts(request);
  if (!settled.length) return oddsLines(request);
  return settled.map(({ name, grade }) => ({ label: name, verdict: t(`action.benefit.${grade}`), tone: grade }));
}

export const groupTriggers = (request: ActionRequestModel): Trigger[] => triggersOf(verdicts(request));

export const groupTicks = (request: ActionRequestModel): CardEffect[] =>
  verdicts(request)
    .filter(({ level }) => level)
    .map(ticksFrom);
