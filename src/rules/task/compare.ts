import * as check from "../check";
import { winnerBy, WINNERS, type Winner } from "../contest";
import { KINDS, readSide, sway, type Kind, type Side, type Throw } from "./side";

export interface Comparison {
  winner: Winner;
  difference: number;
  /** A critical overturned the totals, or broke their tie. */
  overturned: boolean;
  actor: Throw;
  rival: Throw;
}

/** T7, T9, T11 */
export function compare(actorSide: Side, rivalSide: Side): Comparison {
  const actor = readSide("actor", actorSide);
  const rival = readSide("rival", rivalSide);
  const lead = actor.total - rival.total;
  const swayed = Math.sign(sway(actor.critical, actorSide.kind) - sway(rival.critical, rivalSide.kind));
  const overturned = swayed !== 0 && swayed !== Math.sign(lead);
  const difference = overturned ? swayed : lead;
  return { winner: winnerBy(difference), difference, overturned, actor, rival };
}

export type Result = "success" | "bareSuccess" | "stalemate" | "failure";

/** T7: ties go by the kind of roll (the default), or always have one result for the actor. */
export const TIES = ["byKind", "bareSuccess", "stalemate", "failure"] as const;
export type Ties = (typeof TIES)[number];

/** T7: what a winner, or a tie, means for the actor. */
export function verdict(
  winner: Winner,
  kinds: { actor?: Kind; rival?: Kind } = {},
  settings: { ties?: Ties } = {},
): Result {
  const { actor = "character", rival = "character" } = check.object("kinds", kinds);
  const { ties = "byKind" } = check.object("settings", settings);
  check.oneOf("winner", winner, WINNERS);
  check.oneOf("actor", actor, KINDS);
  check.oneOf("rival", rival, KINDS);
  check.oneOf("ties", ties, TIES);
  if (winner !== "tie") return winner === "actor" ? "success" : "failure";
  return ties === "byKind" ? tieBetween(actor, rival) : ties;
}

function tieBetween(actor: Kind, rival: Kind): Result {
  if (actor === rival) return "stalemate";
  // A tied attack misses, so whoever it was aimed at just gets away.
  return actor === "character" ? "bareSuccess" : "failure";
}
