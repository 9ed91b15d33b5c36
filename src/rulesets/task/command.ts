import { type PostOptions, postRequest } from "../../core/chat/post";
import type { Command } from "../../core/chat/split-command";
import * as input from "../../core/input";
import { Refusal } from "../../foundry/errors";
import { readDifficulty, roll } from "./api";
import { MEDIUM_DIFFICULTY } from "./config";
import { TaskRequestModel } from "./data/message/request";

/** `4d+2`: the points start at the first sign that is not the dice's own. */
const DICE_AND_POINTS = /^(.+?)([-+−＋－].*)$/;

/** `/task 4d+2 vs 3 Pick the lock` */
export async function command(typed: Command, options: PostOptions): Promise<unknown> {
  const { pool, label, parts } = typed;
  if (parts.length) throw new Refusal("command.noParts");
  const difficulty = readDifficulty(input.versus(typed) ?? MEDIUM_DIFFICULTY);
  if (pool === undefined) return postRequest(TaskRequestModel, { label, difficulty });
  const [, dice = pool, points] = DICE_AND_POINTS.exec(pool) ?? [];
  return roll({ label, dice, points, difficulty }, options);
}
