/** A hero's choice to put a blow on Stats, and spare their Core Dice (T16). */
import { ask } from "../../../core/applications/question-dialog";
import { saveCard } from "../../../core/chat/save";
import { Refusal } from "../../../foundry/errors";
import { t, toOptions } from "../../../foundry/text";
import { task } from "../../../rules";
import { clamp } from "../../../rules/numbers";
import { SOAKING_STATS } from "../config";
import { blowOf, damageField } from "../data/message/damage";
import { TaskRollModel } from "../data/message/roll";
import { statList } from "../settings";

/** How far a Stat could fall when the blow fell. */
const roomOf = ({ stats }: TaskRollModel, key: string): number => (stats[key] ?? 0) - task.WORST_STAT;

/** Whether a Stat can still lose 1 for good, once its share of the blow is on it. */
function canLose(card: TaskRollModel, key: string, onStats: Record<string, number>): boolean {
  return roomOf(card, key) > (onStats[key] ?? 0);
}

/** It starts on a Stat that can pay however the blow is shared out, if there is one. */
function lossField(card: TaskRollModel, blow: task.Damage) {
  const keys = Object.keys(card.stats).filter((key) => canLose(card, key, {}));
  const atWorst = Object.fromEntries(SOAKING_STATS.map((key) => [key, blow.dice]));
  const chosen = keys.find((key) => key === card.soak.lose);
  const value = chosen ?? keys.find((key) => canLose(card, key, atWorst)) ?? keys[0] ?? "";
  return { name: "lose", label: t("task.soak.lose"), value, options: toOptions(keys, (key) => statList.labelOf(key)) };
}

function saveSoak(card: TaskRollModel, answers: object): Promise<void> {
  const soak = { ...card.soak, ...answers };
  const blow = blowOf(card, { soak });
  if (blow?.survived && soak.lose && !canLose(card, soak.lose, blow.onStats)) {
    throw new Refusal("task.why.tooWeak", { name: statList.labelOf(soak.lose) });
  }
  return saveCard(card, { soak: answers });
}

export async function askToSoak(card: TaskRollModel): Promise<void> {
  const { stats } = card;
  const blow = blowOf(card);
  if (!blow) return;
  const { min, max } = damageField();
  const amounts = SOAKING_STATS.filter((key) => key in stats).map((key) => {
    const range = { min, max: clamp(Math.min(blow.dice, roomOf(card, key)), min, max) };
    return { name: key, label: statList.labelOf(key), value: blow.onStats[key], range };
  });
  await ask({
    id: `soak-${card.id}`,
    ruleSet: "task",
    title: t("task.soak.title"),
    intro: t("task.soak.intro", { n: blow.dice }),
    fields: blow.mortal ? [...amounts, lossField(card, blow)] : amounts,
    submit: (answers) => saveSoak(TaskRollModel.of(card.id) ?? card, answers),
  });
}
