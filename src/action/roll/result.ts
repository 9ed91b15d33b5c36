import type { Card } from "../../kit/card/card";
import { LOOSE } from "../../kit/card/placing";
import { action, type Grade } from "../../rules";
import { GRADES } from "../../rules/action/grade";
import { clamp, sum, times } from "../../rules/numbers";
import { MOST_PERIL } from "../character";
import { resistsWith, type RollFacts } from "./facts";

export type Result = ReturnType<typeof resolve>;
export type RollCard = Card<RollFacts, Result>;

/** A player may add to the GM's stakes, but neither change them nor grant their own success. */
function checkStakes({ facts, request, message }: Card<RollFacts>): void {
  const asked = request?.facts;
  const granted = asked ? "automatic" in asked && asked.automatic : facts.request || message.author?.isGM !== false;
  const kept = JSON.stringify(facts.outcomes.filter(({ added }) => !added));
  if (facts.attempt === "automatic" && !granted) throw new RangeError("No automatic success was granted");
  if (asked && "outcomes" in asked && JSON.stringify(asked.outcomes) !== kept) throw new RangeError("Other stakes");
}

/** The grade that needs no die: of an automatic success (A9), or of doing nothing while in danger (A3, A8). */
function unrolled(facts: RollFacts, kind: string): Grade | undefined {
  if (facts.attempt === "automatic") return "success";
  return facts.inDanger && kind === "consequence" ? "failure" : undefined;
}

export function resolve(card: Card<RollFacts>) {
  checkStakes(card);
  const { facts } = card;
  const fillIns = card.faces("fillIns");
  const pairs = times(fillIns.length / 2, (index) => fillIns.slice(index * 2, index * 2 + 2));
  const { results, crits: sixes } = action.read(card.faces("pool"), pairs);
  const played = facts.attempt === "rolled" && facts.stage !== "backedOut";
  const crits = times(played ? sixes : 0, (index) => facts.crits[index]);
  const places = results.map((_, die) => (played ? (facts.placement[die] ?? LOOSE) : LOOSE));
  const taken = places.filter((place) => place !== LOOSE);
  if (new Set(taken).size < taken.length || taken.some((place) => place >= facts.outcomes.length)) {
    throw new RangeError("Each Outcome takes one die");
  }
  const peril = clamp(facts.correction.peril ?? facts.peril, 0, MOST_PERIL);

  const outcomes = facts.outcomes.map((outcome, index) => {
    const die = places.indexOf(index);
    const face = results[die];
    const thrown = played ? face && action.grade(face) : unrolled(facts, outcome.kind);
    const pushed = played && !!facts.pushes[index];
    const earned = thrown ? (pushed ? action.lift(thrown) : thrown) : undefined;
    const grade = GRADES.find((each) => each === facts.ruling[`grade${index}`]) ?? earned;

    const critsOn = crits.filter((target) => target === index).length;
    const favour = critsOn + sum(facts.shifts.map((shift) => (shift.outcome === index ? shift.by : 0)));
    const base = outcome.effect ?? peril;
    const shifted = outcome.kind === "benefit" ? Math.max(0, base + favour) : clamp(base - favour, 0, MOST_PERIL);
    const effect = Number(facts.ruling[`effect${index}`] ?? shifted);
    const level = grade ? action.landed({ kind: outcome.kind, grade, effect }) : 0;
    return { ...outcome, index, die, face, pushed, earned, grade, critsOn, shifted, effect, level };
  });

  const rating = facts.ratings[resistsWith(facts)] ?? 0;
  const pushes = Object.entries(facts.pushes).map(([key, push]) => {
    const faces = card.faces(`resist${key}`);
    return { key, ...push, faces, cost: push.pay === "resist" ? action.resist(faces, rating) : undefined };
  });
  const complete = taken.length === outcomes.length;
  const settled = !played || (complete && facts.stage === "confirmed" && facts.among === results.length);
  return { results, pairs, crits, places, peril, outcomes, pushes, played, complete, settled };
}
