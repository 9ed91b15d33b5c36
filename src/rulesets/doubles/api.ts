/** `game.system.api.doubles` */
import { type MacroOptions, rollMacro } from "../../core/chat/macro";
import { postCard, type PostOptions } from "../../core/chat/post";
import { importExtras } from "../../core/import/extras";
import * as input from "../../core/input";
import { rangeOf } from "../../foundry/fields";
import { POOL_RANGE } from "./config";
import { DoublesRollModel } from "./data/message/roll";
import { wordingOf } from "./data/message/wording";
import { extras } from "./features/extras";
import { tableRules } from "./settings";

interface RollOptions extends MacroOptions {
  pool: number;
  difficulty: number;
  label?: string;
}

export function roll(given: Record<string, unknown>, options: PostOptions): Promise<ChatMessage | undefined> {
  const facts = {
    difficulty: input.number("difficulty", given.difficulty, rangeOf(DoublesRollModel, "difficulty")),
    label: input.text("label", given.label),
    score: { name: "", dice: input.number("pool", given.pool, POOL_RANGE) },
    ...tableRules(),
    wording: wordingOf(),
  };
  return postCard(DoublesRollModel, facts, options);
}

export const api = {
  roll: rollMacro<RollOptions>("doubles", roll),
  importExtras: (text: string) => importExtras(text, extras),
};
