import { macro, type MacroOptions } from "../kit/card/post";
import * as input from "../kit/input";
import { systemOf } from "../kit/ledger/ledger";
import { Refusal, t } from "../platform/text";
import { LIMITS } from "../rules";
import { ActionCharacter, MODERATE_PERIL, MOST_PERIL } from "./character";
import { rollCard } from "./roll/card";
import { KINDS, type Outcome } from "./stakes";

interface RollOptions extends MacroOptions {
  dots: number;
  outcomes: { name: string; kind: Outcome["kind"]; effect?: number; harms?: boolean }[];
  bonus?: number;
  label?: string;
  peril?: number;
}

export function readOutcomes(given: unknown): Outcome[] {
  if (!Array.isArray(given) || !given.length) throw new Refusal("action.why.outcomes");
  if (given.length > LIMITS.outcomes) throw new Refusal("action.why.tooMany", { limit: LIMITS.outcomes });
  return Array.from(given, (entry, index) => {
    const field = `outcomes[${index}]`;
    const { name, kind, effect, harms } = input.record(field, entry);
    const outcome = {
      name: input.text(`${field}.name`, name),
      kind: input.word(`${field}.kind`, kind, KINDS),
      effect: effect === undefined ? null : input.number(`${field}.effect`, effect, 0, MOST_PERIL),
    };
    if (!outcome.name) throw new Refusal("input.blank", { field: `${field}.name` });
    return { ...outcome, harms: !!harms && outcome.kind === "consequence", clock: null, added: false };
  });
}

export const api = {
  roll: macro<RollOptions>((given, options) => {
    const character = systemOf(ActionCharacter, options.actor);
    if (options.actor && !character) throw new Refusal("input.wrongActor", { ruleSet: t("action.name") });
    const bonus = input.number("bonus", given.bonus ?? 0, -LIMITS.points, LIMITS.points);
    const facts = {
      label: input.text("label", given.label),
      dots: input.number("dots", given.dots, 0, LIMITS.dice),
      outcomes: readOutcomes(given.outcomes),
      peril: input.number("peril", given.peril ?? character?.peril ?? MODERATE_PERIL, 0, MOST_PERIL),
      ratings: character?.ratings ?? {},
    };
    return rollCard.post({ ...facts, modifiers: bonus ? [{ source: "other", name: "", dice: bonus }] : [] }, options);
  }),
};
