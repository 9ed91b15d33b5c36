/** A Doubles roll in words, for its card, its dialog and the recap. */
import { giving } from "../../../../core/data/boost";
import type { WorkingLine } from "../../../../core/data/card-parts";
import { signed, t } from "../../../../foundry/text";
import { describeLimits, describeThrow } from "../../dice/doubles-roll";
import { inReadersWords } from "./wording";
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

/** What the roll was up against, or struck with. */
function termsOf({ aim, resolution: { difficulty, weapon }, resultHidden }: RollCard): string[] {
  if (aim === "difficulty" && !resultHidden) return [t("doubles.against", { n: difficulty })];
  if (aim === "attack" && weapon) return [t("effect.line", { name: t("doubles.item.weapon"), label: signed(weapon) })];
  return [];
}

/** Damage that was bought for an attack that then missed was never done. */
function recountNudges(card: RollCard): string[] {
  const hasMissed = card.aim === "attack" && knownVerdict(card)?.verdict === "miss";
  const spent = spentNudges(card).map(({ use }) =>
    t(hasMissed && use === "result" ? "doubles.spentInVain" : "doubles.spentOn", { name: useLabel(card, use) }),
  );
  return card.resolution.reserved ? [t("doubles.reserved"), ...spent] : spent;
}

export function recountRoll(card: RollCard): string[] {
  if (card.aim === "undefended") return [];
  const working = workingOf(card).map(({ label, value }) => t("effect.line", { name: label, label: value }));
  if (!hasDice(card)) return working;
  const rolled = t("doubles.rolled", { faces: card.resolution.roll.faces.join(", ") });
  return [...working, describeLimits(poolOf(card)), ...termsOf(card), rolled, ...recountNudges(card)].filter(Boolean);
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
  const lines: WorkingLine[] = [{ label: inReadersWords(facts, score.name) || t("doubles.pool"), value: score.dice }];
  const add = (label: string, dice: number) => lines.push({ label: inReadersWords(facts, label), value: signed(dice) });

  for (const name of helping) add(name, 1);
  for (const name of hindering) add(name, -1);
  if (tool.state !== "none") add(toolLabel(tool), poolOf(facts).working.tool);
  if (named.favouring.length) lines.push(circumstanceLine(facts, "favouring", 1));
  if (named.opposing.length) lines.push(circumstanceLine(facts, "opposing", -1));
  for (const { name, dice } of modifiers) add(name, dice);
  for (const { name, amount } of giving(facts.boosts ?? [], "dice")) add(name, amount);
  for (const { name, amount } of giving(facts.boosts ?? [], "nudge")) {
    lines.push({ label: name, value: t("itemRule.gift.nudge", { n: Math.abs(amount), value: signed(amount) }) });
  }
  if (correction?.dice) add(t("doubles.working.correction"), correction.dice);
  if (held) add(t("doubles.working.held"), -held);
  return lines;
}
