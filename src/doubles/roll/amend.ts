import type { Question } from "../../kit/ui/ask";
import { t } from "../../platform/text";
import { LIMITS } from "../../rules";
import { BEST_WEAPON, HARDEST, optionsOf } from "../scores";
import { hasDice } from "./facts";
import type { RollCard } from "./result";

const number = (name: string, label: string, value: number, min: number, max: number): Question => ({
  name,
  label: t(`doubles.${label}`),
  value,
  min,
  max,
});

export const difficultyQuestion = (value: number): Question => ({
  ...number("difficulty", "difficulty", value, 1, HARDEST),
  secret: true,
});

export function corrections({ facts, result }: RollCard): Question[] {
  if (!hasDice(facts)) return [];
  const dice = number("dice", "forgotten", 0, -LIMITS.dice, LIMITS.dice);
  if (facts.aim === "attack") return [dice, number("weapon", "item.weapon", facts.strike.weapon, 0, BEST_WEAPON)];
  return facts.aim === "difficulty" ? [dice, difficultyQuestion(result.asked)] : [dice];
}

export function rulings({ facts, result: { fate, thrown } }: RollCard): Question[] {
  const { aim, tool } = facts;
  const questions = hasDice(facts) ? [number("result", "result", thrown.result, 0, HARDEST)] : [];
  if (fate) {
    const options = optionsOf("verdict", fate.verdicts);
    questions.push({ name: "verdict", label: t("doubles.verdict.name"), value: fate.earned.verdict, options });
    if (aim === "difficulty") questions.push(number("amount", "outcome", fate.earned.amount, -99, 99));
    else if (aim !== "contest") questions.push(number("amount", "damage", fate.earned.amount, 0, 99));
  }
  // D3
  if (tool.state === "missing" || tool.state === "damaged") {
    const options = optionsOf("tool", ["waived"]);
    questions.push({ name: "tool", label: t("doubles.tool.name"), value: t(`doubles.tool.${tool.state}`), options });
  }
  return questions;
}
