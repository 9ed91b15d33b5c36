import { type PostOptions, postRequest } from "../../core/chat/post";
import type { Command } from "../../core/chat/split-command";
import * as input from "../../core/input";
import { Refusal } from "../../foundry/errors";
import { rangeOf } from "../../foundry/fields";
import { t } from "../../foundry/text";
import { roll } from "./api";
import { POOL_RANGE, USUAL_DIFFICULTY } from "./config";
import { DoublesRequestModel } from "./data/message/request";
import { DoublesRollModel } from "./data/message/roll";

/** `/doubles 6 vs 3 Leap the gap` */
export async function command(typed: Command, options: PostOptions): Promise<unknown> {
  const { pool, label, parts } = typed;
  if (parts.length) throw new Refusal("command.noParts");
  input.refuseStrayNumber(typed);
  const versus = typed.versus ?? USUAL_DIFFICULTY;
  const difficulty = input.number(t("doubles.difficulty"), versus, rangeOf(DoublesRollModel, "difficulty"));
  if (pool === undefined) return postRequest(DoublesRequestModel, { label, difficulty });
  return roll({ label, difficulty, pool: input.number(t("doubles.pool"), pool, POOL_RANGE) }, options);
}
