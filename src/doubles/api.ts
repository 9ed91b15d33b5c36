/** Rolls with no dialog: the macro call, and the chat command. */
import { macro, type MacroOptions, type PostOptions } from "../kit/card/post";
import * as input from "../kit/input";
import type { Command } from "../kit/rule-set";
import { requesting } from "../kit/ui/request-dialog";
import { Refusal, t } from "../platform/text";
import { LIMITS } from "../rules";
import { characterOf, isCharacter } from "./character";
import { requestCard } from "./request/card";
import { rollCard } from "./roll/card";
import { tableRules } from "./roll/plan";
import { HARDEST, USUAL_DIFFICULTY } from "./scores";

interface RollOptions extends MacroOptions {
  label?: string;
  pool: number;
  difficulty: number;
}

const readPool = (field: string, pool: unknown) => input.number(field, pool, -LIMITS.dice, LIMITS.dice);

const roll = (label: string, dice: number, difficulty: number, options: PostOptions) =>
  rollCard.post({ label, difficulty, score: { name: "", dice }, ...tableRules() }, options);

export const api = {
  roll: macro<RollOptions>(({ label, pool, difficulty }, options) => {
    if (options.actor && !isCharacter(options.actor)) {
      throw new Refusal("input.wrongActor", { ruleSet: t("doubles.name") });
    }
    const needed = input.number("difficulty", difficulty, 1, HARDEST);
    return roll(input.text("label", label), readPool("pool", pool), needed, options);
  }),
};

/** `/doubles 6 vs 3 Leap the gap` */
export async function command(typed: Command, options: PostOptions): Promise<unknown> {
  const { pool, label, parts } = typed;
  if (parts.length) throw new Refusal("command.noParts");
  const difficulty = input.number(t("doubles.difficulty"), input.versus(typed) ?? USUAL_DIFFICULTY, 1, HARDEST);
  if (pool === undefined) {
    const request = requesting([]);
    return requestCard.post({ label, difficulty, ...request.facts }, request.options);
  }
  const actor = characterOf(options.actor)?.parent;
  return roll(label, readPool(t("doubles.pool"), pool), difficulty, { ...options, actor });
}
