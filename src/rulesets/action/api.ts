/** `game.system.api.action` */
import { type MacroOptions, rollMacro } from "../../core/chat/macro";
import { postCard, type PostOptions } from "../../core/chat/post";
import * as input from "../../core/input";
import { Refusal } from "../../foundry/errors";
import { rangeOf } from "../../foundry/fields";
import { MODERATE_PERIL, OUTCOME_KINDS, type OutcomeKind } from "./config";
import { ActionCharacterModel } from "./data/actor/character";
import { effectField, type Outcome } from "./data/message/outcome";
import { ActionRollModel } from "./data/message/roll";
import { modifierDiceField } from "./data/message/roll-facts";
import { checkOutcomeCount } from "./dice/action-roll";

interface RollOptions extends MacroOptions {
  dots: number;
  outcomes: { name: string; kind: OutcomeKind; effect?: number; harms?: boolean }[];
  bonus?: number;
  label?: string;
  peril?: number;
}

function readOutcome(given: unknown, index: number): Outcome {
  const field = `outcomes[${index}]`;
  const entry = input.record(field, given);
  const name = input.text(`${field}.name`, entry.name);
  const kind = input.word(`${field}.kind`, entry.kind, OUTCOME_KINDS);
  const effect = entry.effect === undefined ? null : input.number(`${field}.effect`, entry.effect, effectField());
  if (!name) throw new Refusal("input.blank", { field: `${field}.name` });
  return { name, kind, effect, harms: !!entry.harms && kind === "consequence", clock: null, added: false };
}

export function readOutcomes(given: unknown): Outcome[] {
  if (!Array.isArray(given) || !given.length) throw new Refusal("action.why.outcomes");
  checkOutcomeCount(given.length);
  return Array.from(given, readOutcome);
}

export function roll(given: Record<string, unknown>, options: PostOptions): Promise<ChatMessage | undefined> {
  const character = ActionCharacterModel.of(options.actor);
  const bonus = input.number("bonus", given.bonus ?? 0, modifierDiceField());
  const peril = given.peril ?? character?.peril ?? MODERATE_PERIL;
  const facts = {
    label: input.text("label", given.label),
    dots: input.number("dots", given.dots, rangeOf(ActionRollModel, "dots")),
    outcomes: readOutcomes(given.outcomes),
    peril: input.number("peril", peril, rangeOf(ActionRollModel, "peril")),
    ratings: character?.ratings ?? {},
    modifiers: bonus ? [{ source: "other" as const, name: "", dice: bonus }] : [],
  };
  return postCard(ActionRollModel, facts, options);
}

export const api = { roll: rollMacro<RollOptions>("action", roll) };
