/** A hero's choice to put a blow on Stats, and spare their Core Dice (T16). */
import { ask } from "../../../core/applications/question-dialog";
import { saveCard } from "../../../core/chat/save";
import { t, toOptions } from "../../../foundry/text";
import { task } from "../../../rules";
import { clamp } from "../../../rules/numbers";
import { SOAKING_STATS } from "../config";
import { blowOf, damageField } from "../data/message/damage";
import type { TaskRollModel } from "../data/message/roll";
import { statList } from "../settings";

export async function askToSoak(card: TaskRollModel): Promise<void> {
  const { stats, soak } = card;
  const blow = blowOf(card);
  if (!blow) return;
  const { min, max } = damageField();
  const amounts = SOAKING_STATS.filter((key) => key in stats).map((key) => {
    const room = (stats[key] ?? 0) - task.WORST_STAT;
    const range = { min, max: clamp(Math.min(blow.dice, room), min, max) };
    return { name: key, label: statList.labelOf(key), value: blow.onStats[key], range };
  });
  const options = toOptions(Object.keys(stats), (key) => statList.labelOf(key));
  const lose = { name: "lose", label: t("task.soak.lose"), value: soak.lose || (options[0]?.value ?? ""), options };
  await ask({
    id: `soak-${card.id}`,
    ruleSet: "task",
    title: t("task.soak.title"),
    intro: t("task.soak.intro", { n: blow.dice }),
    fields: blow.mortal ? [...amounts, lose] : amounts,
    submit: (answers) => saveCard(card, { soak: answers }),
  });
}
