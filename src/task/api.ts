/** Rolls that need no dialog: the macro call, and the chat command. */
import { macro, type MacroOptions, type PostOptions } from "../kit/card/post";
import * as input from "../kit/input";
import type { Command } from "../kit/rule-set";
import { requesting } from "../kit/ui/request-dialog";
import { Refusal, t } from "../platform/text";
import { LIMITS } from "../rules";
import { isCharacter } from "./character";
import { requestCard } from "./request";
import { rollCard } from "./roll/card";
import { other } from "./roll/facts";
import { currentRules } from "./settings";
import { MEDIUM } from "./terms";

interface RollOptions extends MacroOptions {
  label?: string;
  dice: number;
  points?: number;
  /** A number of Difficulty Dice. */
  difficulty: number;
}

const readDifficulty = (given: unknown) => input.number("difficulty", given, 1, LIMITS.dice);

function roll(given: Record<string, unknown>, options: PostOptions) {
  if (options.actor && !isCharacter(options.actor)) throw new Refusal("input.wrongActor", { ruleSet: t("task.name") });
  const points = input.number("points", given.points ?? 0, -LIMITS.points, LIMITS.points);
  const facts = {
    label: input.text("label", given.label),
    core: Math.max(0, input.number("dice", given.dice, -LIMITS.dice, LIMITS.dice)),
    adjustments: other(t("task.unit.points"), points, "points", "points"),
    difficulty: readDifficulty(given.difficulty),
    rules: currentRules(),
  };
  return rollCard.post(facts, options);
}

export const api = { roll: macro<RollOptions>(roll) };

/** `/task 4d+2 vs 3 Pick the lock` */
export async function command(typed: Command, options: PostOptions): Promise<unknown> {
  const { pool, label, parts } = typed;
  if (parts.length) throw new Refusal("command.noParts");
  const difficulty = readDifficulty(input.versus(typed) ?? MEDIUM);
  if (pool === undefined) {
    const request = requesting([]);
    return requestCard.post({ label, difficulty, ...request.facts }, request.options);
  }
  const [, dice = pool, points] = /^(.+?)([-+−＋－].*)$/.exec(pool) ?? [];
  const actor = options.actor && isCharacter(options.actor) ? options.actor : undefined;
  return roll({ label, dice, points, difficulty }, { ...options, actor });
}
