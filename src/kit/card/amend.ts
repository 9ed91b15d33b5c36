/** Corrections by the roller or the GM, and the GM's rulings. Neither rerolls, and the card shows both. */
import { t } from "../../platform/text";
import { ask, type Question } from "../ui/ask";
import { type Card, cardAt } from "./card";

export const correctionsOf = (card: Card): Question[] =>
  (card.kind.corrections?.(card) ?? []).filter(({ secret }) => !secret || !card.veiled);

export const rulingsOf = (card: Card): Question[] => (card.veiled ? [] : (card.kind.rulings?.(card) ?? []));

function amended(key: string, questions: Question[], values: Record<string, string | number>): string[] {
  return questions.flatMap(({ name, label, value, options }) => {
    const worded = (given: unknown) => options?.find((option) => `${option.value}` === `${given}`)?.label ?? `${given}`;
    return name in values ? t(key, { label, from: worded(value), to: worded(values[name]) }) : [];
  });
}

export const amendments = (card: Card): string[] => [
  ...amended("card.corrected", correctionsOf(card), card.facts.correction),
  ...amended("card.overruled", rulingsOf(card), card.facts.ruling),
];

/** Saves only the answers that were changed, so that someone else's change to another one survives. */
function amend(
  card: Card,
  part: "correction" | "ruling",
  shown: Question[],
  stored: (index: number, answer: unknown) => unknown,
) {
  return ask({
    id: `${part}-${card.id}`,
    title: t(`card.${part}`),
    ruleSet: card.kind.ruleSet,
    questions: shown,
    submit(answers) {
      const changes = shown.flatMap(({ name, value }, index) =>
        answers[name] === value ? [] : [[`${part}.${name}`, stored(index, answers[name])]],
      );
      return cardAt(card.id)?.save(Object.fromEntries(changes));
    },
  });
}

export const amendActions = {
  correct(card: Card) {
    const rolled = correctionsOf(card);
    const shown = rolled.map((each) => ({ ...each, value: card.facts.correction[each.name] ?? each.value }));
    return amend(card, "correction", shown, (index, answer) => (answer === rolled[index]?.value ? undefined : answer));
  },
  overrule(card: Card) {
    const shown = rulingsOf(card).map((each) => ({
      ...each,
      value: card.facts.ruling[each.name] ?? "",
      optional: true,
      placeholder: each.value,
      options: each.options && [{ value: "", label: t("card.asRolled") }, ...each.options],
    }));
    return amend(card, "ruling", shown, (_, answer) => String(answer ?? "") || undefined);
  },
};
