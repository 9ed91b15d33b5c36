/** Corrections by the roller or the GM, and the GM's rulings. Neither rerolls, and the card shows both. */
import { t } from "../../foundry/text";
import { ask } from "../applications/question-dialog";
import type { BaseCardModel } from "../data/card";
import type { FormField } from "../data/form-field";
import { saveCard } from "./save";

export const knownCorrections = (card: BaseCardModel): FormField[] =>
  card.corrections().filter(({ secret }) => !secret || !card.resultHidden);

export const knownRulings = (card: BaseCardModel): FormField[] => (card.resultHidden ? [] : card.rulings());

/** Each field that has been changed, with its old and new values in words. */
function changedFields(fields: FormField[], changes: Record<string, string | number>) {
  return fields
    .filter(({ name }) => name in changes)
    .map(({ name, label, value, options }) => {
      const inWords = (given: unknown) =>
        options?.find((option) => `${option.value}` === `${given}`)?.label ?? `${given}`;
      return { label, from: inWords(value), to: inWords(changes[name]) };
    });
}

export const amendmentLines = (card: BaseCardModel): string[] => [
  ...changedFields(knownCorrections(card), card.correction).map((change) => t("card.corrected", change)),
  ...changedFields(knownRulings(card), card.ruling).map((change) => t("card.overruled", change)),
];

/** Saves only the answers that were changed, so that someone else's change to another one survives. */
function askToAmend(
  card: BaseCardModel,
  part: "correction" | "ruling",
  fields: FormField[],
  toStore: (name: string, answer: FormField["value"] | undefined) => unknown,
): Promise<void> {
  return ask({
    id: `${part}-${card.id}`,
    title: t(`card.${part}`),
    ruleSet: card.metadata.ruleSet,
    fields,
    submit(answers) {
      const changed = fields.filter(({ name, value }) => `${answers[name] ?? ""}` !== `${value}`);
      const changes = changed.map(({ name }) => [`${part}.${name}`, toStore(name, answers[name])]);
      return saveCard(card, Object.fromEntries(changes));
    },
  });
}

export function askForCorrection(card: BaseCardModel): Promise<void> {
  const asRolled = knownCorrections(card);
  const fields = asRolled.map((field) => ({ ...field, value: card.correction[field.name] ?? field.value }));
  const isAsRolled = (name: string, answer: unknown) =>
    asRolled.some((each) => each.name === name && each.value === answer);
  return askToAmend(card, "correction", fields, (name, answer) => (isAsRolled(name, answer) ? undefined : answer));
}

export function askForRuling(card: BaseCardModel): Promise<void> {
  const fields = knownRulings(card).map((field) => ({
    ...field,
    value: card.ruling[field.name] ?? "",
    optional: true,
    placeholder: field.value,
    options: field.options && [{ value: "", label: t("card.asRolled") }, ...field.options],
  }));
  return askToAmend(card, "ruling", fields, (_name, answer) => String(answer ?? "") || undefined);
}
