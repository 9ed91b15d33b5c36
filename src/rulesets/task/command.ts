import { type PostOptions, postRequest } from "../../core/chat/post";
import type { Command } from "../../core/chat/split-command";
import { eitherWay } from "../../core/data/fields";
import * as input from "../../core/input";
import { Refusal } from "../../foundry/errors";
import { LIMITS } from "../../rules";
import { readDifficulty, roll } from "./api";
import { MEDIUM_DIFFICULTY } from "./config";
import { TaskRequestModel } from "./data/message/request";

/** `4d+2d−1`: the first term is dice, and so is any later one that says so. The others are points. */
function readPool(pool: string): { dice: number; points: number } {
  const total = { dice: 0, points: 0 };
  for (const [index, term] of pool.split(/(?=[-+−＋－])/).entries()) {
    const unit = index === 0 || /[dｄ]/i.test(term) ? "dice" : "points";
    total[unit] += input.number(unit, term, eitherWay(LIMITS[unit]));
  }
  return total;
}

/** `/task 4d+2 vs 3 Pick the lock` */
export async function command(typed: Command, options: PostOptions): Promise<unknown> {
  const { pool, label, parts } = typed;
  if (parts.length) throw new Refusal("command.noParts");
  input.refuseStrayNumber(typed);
  const difficulty = readDifficulty(typed.versus ?? MEDIUM_DIFFICULTY);
  if (pool === undefined) return postRequest(TaskRequestModel, { label, difficulty });
  return roll({ label, difficulty, ...readPool(pool) }, options);
}
