/** From an Action Roll's dice and choices to what comes of each Outcome. */
import { LOOSE } from "../../../../core/chat/placing";
import { IllegalCard } from "../../../../core/data/illegal-card";
import { action, type Grade } from "../../../../rules";
import { GRADES } from "../../../../rules/action/grade";
import { clamp, sum, times } from "../../../../rules/numbers";
import { HIGHEST_LEVEL, type Payment } from "../../config";
import type { ActionRoll } from "../../dice/action-roll";
import type { Outcome } from "./outcome";
import { resistanceSeries } from "./resistance";
import { hasBackedOut, perilOf, type RollFacts } from "./roll-facts";

export interface ResolvedOutcome extends Outcome {
  index: number;
  /** The index of the result that is placed on it, or `LOOSE`. */
  die: number;
  face: number | undefined;
  pushed: boolean;
  critsOn: number;
  /** Before the GM's ruling. */
  earnedGrade: Grade | undefined;
  earnedEffect: number;
  /** After it. */
  grade: Grade | undefined;
  finalEffect: number;
  /** The level of Harm, or the ticks of a clock, that land. */
  level: number;
}

export interface ResolvedPush {
  key: string;
  pay: Payment;
  price: string;
  /** Of a Resistance Roll. */
  faces: number[];
  cost?: { stress: number; edge: number };
}

/** The dice and where they lie. */
interface Table {
  roll: ActionRoll;
  /** Whether dice were rolled and not backed out of. */
  played: boolean;
  peril: number;
  /** For each result, the index of its Outcome or `LOOSE`. */
  places: number[];
  /** For each crit, the index of the Outcome that it is used on. */
  crits: (number | undefined)[];
}

export interface ActionResolution extends Table {
  outcomes: ResolvedOutcome[];
  pushes: ResolvedPush[];
  /** Whether every Outcome has a die. */
  complete: boolean;
  /** Whether nothing is left to choose. */
  settled: boolean;
}

/** The grade that needs no die: of an automatic success (A9), or of doing nothing while in danger (A3, A8). */
function gradeWithoutDice(facts: RollFacts, { kind }: Outcome): Grade | undefined {
  if (facts.attempt === "automatic") return "success";
  return facts.inDanger && kind === "consequence" ? "failure" : undefined;
}

/** An Outcome's Effect, once its shifts and crits have moved it the player's way. */
export function effectOn(
  { shifts, peril }: Pick<RollFacts, "shifts" | "peril">,
  outcome: Outcome,
  index: number,
  crits = 0,
): number {
  const favour = crits + sum(shifts.filter((shift) => shift.outcome === index).map(({ by }) => by));
  const base = outcome.effect ?? peril;
  return outcome.kind === "benefit" ? Math.max(0, base + favour) : clamp(base - favour, 0, HIGHEST_LEVEL);
}

function resolveOutcome(facts: RollFacts, table: Table, outcome: Outcome, index: number): ResolvedOutcome {
  const die = table.places.indexOf(index);
  const thrown = table.played ? table.roll.grades[die] : gradeWithoutDice(facts, outcome);
  const pushed = table.played && !!facts.pushes[index];
  const earnedGrade = thrown && pushed ? action.lift(thrown) : thrown;
  const grade = GRADES.find((each) => each === facts.ruling[`grade${index}`]) ?? earnedGrade;

  const critsOn = table.crits.filter((target) => target === index).length;
  const earnedEffect = effectOn({ shifts: facts.shifts, peril: table.peril }, outcome, index, critsOn);
  const finalEffect = Number(facts.ruling[`effect${index}`] ?? earnedEffect);

  const level = grade ? action.landed({ kind: outcome.kind, grade, effect: finalEffect }) : 0;
  const face = table.roll.results[die];
  return { ...outcome, index, die, face, pushed, critsOn, earnedGrade, earnedEffect, grade, finalEffect, level };
}

export function resolveRoll(facts: RollFacts, rollOf: (series: string) => ActionRoll): ActionResolution {
  const roll = rollOf("pool");
  const played = facts.attempt === "rolled" && !hasBackedOut(facts);
  const places = roll.results.map((_face, die) => (played ? (facts.placement[die] ?? LOOSE) : LOOSE));
  const taken = places.filter((place) => place !== LOOSE);
  if (new Set(taken).size < taken.length || taken.some((place) => place >= facts.outcomes.length)) {
    throw new IllegalCard("Each Outcome takes one die");
  }
  const crits = times(played ? roll.crits : 0, (index) => facts.crits[index]);
  const table = { roll, played, peril: perilOf(facts), places, crits };

  const outcomes = facts.outcomes.map((outcome, index) => resolveOutcome(facts, table, outcome, index));
  const pushes = Object.entries(facts.pushes).map(([key, push]) => {
    const resistance = push.pay === "resist" ? rollOf(resistanceSeries(facts, key)) : undefined;
    return { key, ...push, faces: resistance?.faces ?? [], cost: resistance?.resistanceCost };
  });
  const complete = taken.length === outcomes.length;
  const settled = !played || (complete && facts.stage === "confirmed" && facts.among === places.length);
  return { ...table, outcomes, pushes, complete, settled };
}
