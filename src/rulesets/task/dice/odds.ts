import { task } from "../../../rules";
import { isSuccess } from "../config";
import type { Rules } from "../settings";
import { oppositeVerdict } from "./meeting";

/** A side that is yet to be thrown, or one that has been. */
export type AnySide = task.Unrolled | task.Side;

function verdictOnTie(own: AnySide, rival: AnySide, rules: Rules, challenged: boolean): task.Result {
  if (!challenged) return task.verdict("tie", { actor: own.kind, rival: rival.kind }, rules);
  return oppositeVerdict(task.verdict("tie", { actor: rival.kind, rival: own.kind }, rules), 0);
}

/** The exact odds, and the `chance` to succeed once ties are counted. A tie is judged from the challenger's side. */
export function oddsOf(own: AnySide, rival: AnySide, rules: Rules, { challenged = false } = {}) {
  const odds = task.odds(own, rival, rules);
  const onTie = verdictOnTie(own, rival, rules, challenged);
  return { ...odds, onTie, chance: odds.win + (isSuccess(onTie) ? odds.tie : 0) };
}
