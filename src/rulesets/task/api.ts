/** `game.system.api.task` */
import { type MacroOptions, rollMacro } from "../../core/chat/macro";
import { postCard, type PostOptions } from "../../core/chat/post";
import { eitherWay } from "../../core/data/fields";
import { importExtras } from "../../core/import/extras";
import * as input from "../../core/input";
import { t } from "../../foundry/text";
import { LIMITS } from "../../rules";
import { adjustmentValueField, otherAdjustment } from "./data/message/deed";
import { TaskRollModel } from "./data/message/roll";
import { difficultyField } from "./data/message/terms";
import { extras } from "./features/extras";
import { currentRules } from "./settings";

interface RollOptions extends MacroOptions {
  label?: string;
  /** The whole pool. One below 1 rolls nothing, and totals its points (T6). */
  dice: number;
  points?: number;
  /** A number of Difficulty Dice. */
  difficulty: number;
}

export const readDifficulty = (given: unknown): number => input.number("difficulty", given, difficultyField());

export function roll(given: Record<string, unknown>, options: PostOptions): Promise<ChatMessage | undefined> {
  const points = input.number("points", given.points ?? 0, adjustmentValueField());
  const facts = {
    label: input.text("label", given.label),
    core: Math.max(0, input.number("dice", given.dice, eitherWay(LIMITS.dice))),
    adjustments: otherAdjustment(t("task.unit.points"), points, "points", "points"),
    difficulty: readDifficulty(given.difficulty),
    rules: currentRules(),
  };
  return postCard(TaskRollModel, facts, options);
}

export const api = {
  roll: rollMacro<RollOptions>("task", roll),
  importExtras: (text: string) => importExtras(text, extras),
};
