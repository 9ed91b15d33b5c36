import type { PostOptions } from "../kit/card/post";
import * as input from "../kit/input";
import { systemOf } from "../kit/ledger/ledger";
import type { Command } from "../kit/rule-set";
import { requesting } from "../kit/ui/request-dialog";
import { Refusal, t } from "../platform/text";
import { LIMITS } from "../rules";
import { readOutcomes } from "./api";
import { ActionCharacter } from "./character";
import { requestCard } from "./request/card";
import { rollCard } from "./roll/card";

function readPart(part: string) {
  const [, sign, name] = /^([-+!−])(.+)$/s.exec(part) ?? [];
  if (!sign) throw new Refusal("action.why.sign", { text: part.slice(0, 40) });
  return { name, kind: sign === "+" ? "benefit" : "consequence", harms: sign === "!" };
}

/** `/action 2 Grab the knife; +Take it; !Get cut` */
export async function command({ pool, versus, label, parts }: Command, options: PostOptions): Promise<unknown> {
  if (versus !== undefined) throw new Refusal("command.noVersus");
  const plain = { name: label || t("action.plainOutcome"), kind: "benefit" };
  const facts = { label, outcomes: readOutcomes(parts.length ? parts.map(readPart) : [plain]) };
  if (pool === undefined) {
    const request = requesting([]);
    return requestCard.post({ ...facts, ...request.facts }, request.options);
  }
  const dots = input.number(t("action.dots"), pool, 0, LIMITS.dice);
  const character = systemOf(ActionCharacter, options.actor);
  const own = character && { peril: character.peril, ratings: character.ratings };
  return rollCard.post({ ...facts, dots, ...own }, { ...options, actor: character?.parent });
}
