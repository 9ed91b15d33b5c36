import { type PostOptions, postRequest } from "../../core/chat/post";
import type { Command } from "../../core/chat/split-command";
import * as input from "../../core/input";
import { Refusal } from "../../foundry/errors";
import { rangeOf } from "../../foundry/fields";
import { t } from "../../foundry/text";
import { readOutcomes, roll } from "./api";
import { ActionRequestModel } from "./data/message/request";
import { ActionRollModel } from "./data/message/roll";

/** `+` is a benefit, `-` a consequence, and `!` one that harms. */
function readPart(part: string) {
  const [, sign, name] = /^([-+!−])(.+)$/s.exec(part) ?? [];
  if (!sign) throw new Refusal("action.why.sign", { text: part.slice(0, 40) });
  return { name, kind: sign === "+" ? "benefit" : "consequence", harms: sign === "!" };
}

/** `/action 2 Grab the knife; +Take it; !Get cut` */
export async function command(typed: Command, options: PostOptions): Promise<unknown> {
  const { pool, versus, label, parts } = typed;
  if (versus !== undefined) throw new Refusal("command.noVersus");
  input.refuseStrayNumber(typed, { hasDifficulty: false });
  const outcomes = parts.length ? parts.map(readPart) : [{ name: label || t("action.plainOutcome"), kind: "benefit" }];
  if (pool === undefined) return postRequest(ActionRequestModel, { label, outcomes: readOutcomes(outcomes) });
  const dots = input.number(t("action.dots"), pool, rangeOf(ActionRollModel, "dots"));
  return roll({ label, dots, outcomes }, options);
}
