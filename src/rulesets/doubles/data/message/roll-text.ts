/** A Doubles roll in words, for its card, its dialog and the recap. */
import type { WorkingLine } from "../../../../core/data/card-parts";
import { signed, t } from "../../../../foundry/text";
import { describeThrow } from "../../dice/doubles-roll";
import { hasDice, type PoolFacts, poolOf, traitsOf } from "./roll-facts";
import { spentNudges, useLabel } from "./roll-nudges";
import type { RollCard } from "./roll-resolution";
import { describeVerdict, knownVerdict } from "./roll-verdict";

/** What its dice show, or why it has none. */
export const describeDice = (card: RollCard): string =>
  hasDice(card) ? describeThrow(card.resolution.reading) : t(`doubles.aim.${card.aim}`);

export function summarise(card: RollCard): string {
  const known = knownVerdict(card);
  const verdict = known && describeVerdict(card, known);
  return [verdict?.words, verdict?.detail, describeDice(card)].filter(Boolean).join(" · ");
}

export function recountRoll(card: RollCard): string[] {
  if (!hasDice(card)) return [];
  const spent = spentNudges(card).map(({ use }) => t("doubles.spentOn", { name: useLabel(card, use) }));
  return [t("doubles.rolled", { faces: card.resolution.roll.faces.join(", ") }), ...spent];
}

function toolLabel({ name, state }: PoolFacts["tool"]): string {
  if (state === "missing") return t("doubles.working.missing");
  if (state === "damaged") return t("doubles.working.damagedProp", { name });
  return name ? t("doubles.working.helpsProp", { name }) : t("doubles.working.helps");
}

/** Circumstances count only from the second, and then for one die in all (D4). */
function circumstanceLine({ named }: PoolFacts, side: "favouring" | "opposing", dice: number): WorkingLine {
  const names = named[side];
  return {
    label: t(`doubles.working.${side}`, { name: names.join(", ") }),
    value: signed(names.length > 1 ? dice : 0),
  };
}

/** Where each die came from, and where it went. */
export function workingOf(facts: PoolFacts): WorkingLine[] {
  const { score, named, tool, modifiers, held, correction } = facts;
  const { helping, hindering } = traitsOf(facts);
  const lines: WorkingLine[] = [{ label: score.name || t("doubles.pool"), value: score.dice }];
  const add = (label: string, dice: number) => lines.push({ label, value: signed(dice) });

  for (const name of helping) add(name, 1);
  for (const name of hindering) add(name, -1);
  if (tool.state !== "none") add(toolLabel(tool), poolOf(facts).working.tool);
  if (named.favouring.length) lines.push(circumstanceLine(facts, "favouring", 1));
  if (named.opposing.length) lines.push(circumstanceLine(facts, "opposing", -1));
  for (const { name, dice } of modifiers) add(name, dice);
  if (correction?.dice) add(t("doubles.working.correction"), correction.dice);
  if (held) add(t("doubles.working.held"), -held);
  return lines;
}
