/** What may be corrected on a Doubles roll, and what the GM may overrule. */
import { eitherWay } from "../../../../core/data/fields";
import type { FormField } from "../../../../core/data/form-field";
import { t, toOptions } from "../../../../foundry/text";
import { HIGHEST_PAIR, POOL_RANGE } from "../../config";
import { weaponField } from "../fields";
import { difficultyCorrection } from "./request";
import { answersAttack, hasDice } from "./roll-facts";
import type { Fate, RollCard } from "./roll-resolution";

/** The most Outcome, Complications or damage that a ruling may give. */
const MOST_RULED = 99;

export function rollCorrections(card: RollCard): FormField[] {
  if (!hasDice(card)) return [];
  const fields: FormField[] = [{ name: "dice", label: t("doubles.forgotten"), value: 0, range: POOL_RANGE }];
  if (card.aim === "attack") {
    fields.push({ name: "weapon", label: t("doubles.item.weapon"), value: card.strike.weapon, range: weaponField() });
  }
  if (card.aim === "difficulty") fields.push(difficultyCorrection(card.resolution.askedDifficulty));
  return fields;
}

function fateRulings(card: RollCard, { possible, earnedVerdict, earnedAmount }: Fate): FormField[] {
  const options = toOptions(possible, (verdict) => t(`doubles.verdict.${verdict}`));
  const verdict = { name: "verdict", label: t("doubles.verdict.name"), value: earnedVerdict, options };
  const amount = { name: "amount", value: earnedAmount };
  if (card.aim === "difficulty")
    return [verdict, { ...amount, label: t("doubles.outcome"), range: eitherWay(MOST_RULED) }];
  if (answersAttack(card))
    return [verdict, { ...amount, label: t("doubles.damage"), range: { min: 0, max: MOST_RULED } }];
  return [verdict];
}

export function rollRulings(card: RollCard): FormField[] {
  const { roll, fate } = card.resolution;
  const { state } = card.tool;
  const fields: FormField[] = [];
  if (hasDice(card)) {
    fields.push({ name: "result", label: t("doubles.result"), value: roll.pair, range: { min: 0, max: HIGHEST_PAIR } });
  }
  if (fate) fields.push(...fateRulings(card, fate));
  if (state === "missing" || state === "damaged") {
    const options = [{ value: "waived", label: t("doubles.tool.waived") }];
    fields.push({ name: "tool", label: t("doubles.tool.name"), value: t(`doubles.tool.${state}`), options });
  }
  return fields;
}
