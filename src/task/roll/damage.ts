/** T16. A blow is on the card of whoever takes it, so its victim makes the choices. */
import { type Effect, receiptOf } from "../../kit/ledger/effects";
import { systemOf } from "../../kit/ledger/ledger";
import { ask } from "../../kit/ui/ask";
import type { Who } from "../../kit/who";
import { t } from "../../platform/text";
import { LIMITS, task } from "../../rules";
import { Character, SOAKING } from "../character";
import { statList } from "../settings";
import type { RollCard } from "./result";

/** With `ruled` false, the blow as the dice had it. */
export function blowOf({ facts, result }: RollCard, ruled = true): task.Damage | undefined {
  const [{ meeting }] = result.deeds;
  const { attack, core, stats, hero, soak, ruling } = facts;
  if (attack === "none" || meeting?.result !== "failure") return undefined;
  return task.damage({
    // A tie or a ruling can be a hit with no Difference behind it.
    difference: Math.max(1, -meeting.difference),
    core,
    stats,
    attack,
    onStats: hero ? soak : {},
    ruled: ruled && ruling.damage ? Number(ruling.damage) : undefined,
  });
}

export const severity = ({ mortal, survived, knockout }: task.Damage) =>
  survived ? "survived" : mortal ? "mortal" : knockout ? "knockout" : undefined;

/** The card knows the Stats as they were when it was rolled. Another blow may have lowered one since. */
function tooWeak(card: RollCard, on: Who, key: string, n: number): boolean {
  const hurt = systemOf(Character, on.uuid)?.counter(`hurt_${key}`);
  const own = receiptOf(card, "damage", on)?.changes.find(({ counter }) => counter === hurt?.name)?.by ?? 0;
  return !!hurt && Math.max(0, hurt.value - own) + n > hurt.max;
}

export function damageEffect(card: RollCard): Effect[] {
  const { actor: on, stats, soak } = card.facts;
  const blow = blowOf(card);
  if (!on || !blow?.dice) return [];
  const soaked = SOAKING.filter((key) => blow.onStats[key]);
  const changes: Record<string, number> = { core: -blow.onCore };
  const parts = blow.onCore || !soaked.length ? [t("task.effect.core", { n: blow.onCore })] : [];
  for (const key of soaked) {
    changes[`hurt_${key}`] = blow.onStats[key];
    parts.push(t("task.effect.stat", { n: blow.onStats[key], name: statList.labelOf(key) }));
  }
  const lose = soak.lose in stats ? soak.lose : soaked[0];
  if (blow.survived && lose) {
    changes[`lost_${lose}`] = 1;
    parts.push(t("task.effect.lost", { name: statList.labelOf(lose) }));
  }
  const tag = severity(blow) === "mortal" ? "mortal" : "knockout";
  if (blow.knockout) parts.push(t(`task.effect.${tag}`));
  const mark = blow.knockout ? { kind: "down", name: "", tag, value: 0 } : undefined;
  const weak = soaked.find((key) => tooWeak(card, on, key, blow.onStats[key]));
  const unfit = weak && t("task.why.soak", { name: statList.labelOf(weak) });
  return [{ key: "damage", on, label: parts.join(", "), changes, mark, unfit }];
}

export function soak(card: RollCard) {
  const { stats, soak: chosen } = card.facts;
  const blow = blowOf(card);
  const options = Object.keys(stats).map((value) => ({ value, label: statList.labelOf(value) }));
  const amounts = SOAKING.filter((key) => key in stats).map((name) => ({
    name,
    label: statList.labelOf(name),
    value: blow?.onStats[name] ?? 0,
    min: 0,
    max: Math.max(0, Math.min(LIMITS.dice, blow?.dice ?? 0, (stats[name] ?? 0) - task.WORST_STAT)),
  }));
  const lose = { name: "lose", label: t("task.soak.lose"), value: chosen.lose || (options[0]?.value ?? ""), options };
  return ask({
    id: `soak-${card.id}`,
    ruleSet: "task",
    title: t("task.soak.title"),
    intro: t("task.soak.intro", { n: blow?.dice }),
    questions: blow?.mortal ? [...amounts, lose] : amounts,
    submit: (answers) => card.save({ soak: answers }),
  });
}
