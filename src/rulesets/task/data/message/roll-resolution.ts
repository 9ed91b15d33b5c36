/** What comes of a deed, on a plain roll or a split one. */
import type { Trigger } from "../../../../core/data/card-parts";
import { task } from "../../../../rules";
import { isSuccess, VERDICTS } from "../../config";
import type { Meeting } from "../../dice/meeting";
import type { TaskRoll } from "../../dice/task-roll";
import type { Deed } from "./deed";
import { difficultyOf, type RollerFacts } from "./roll-facts";

export interface ResolvedDeed {
  deed: Deed;
  /** Ends the names of this deed's series, corrections and rulings: its index on a split roll, else blank. */
  part: string;
  /** Missing if a Chip spared the roll, or while the dice are being placed. */
  roll?: TaskRoll;
  /** Before the GM's ruling. Missing on a challenge, since its answer holds the contest. */
  earned?: Meeting;
  /** After it. */
  meeting?: Meeting;
}

export interface TaskResolution {
  deeds: ResolvedDeed[];
}

export function withRuling({ ruling }: RollerFacts, resolved: Omit<ResolvedDeed, "meeting">): ResolvedDeed {
  const { part, earned } = resolved;
  const ruled = VERDICTS.find((verdict) => verdict === ruling[`result${part}`]);
  return { ...resolved, meeting: earned && { ...earned, verdict: ruled ?? earned.verdict } };
}

/** What a failed Task leaves for another attempt (T12). */
export interface Failure {
  deed: Deed;
  /** Its rung, after any correction. */
  difficulty: number;
  target: number;
  carry: number;
}

export function failureOf(card: RollerFacts & { resolution: TaskResolution }, part = ""): Failure | undefined {
  const { deed, roll, meeting } = card.resolution.deeds.find((each) => each.part === part) ?? {};
  if (deed?.kind !== "task" || !roll || !meeting || isSuccess(meeting.verdict)) return undefined;
  const target = meeting.rival.total;
  return { deed, difficulty: difficultyOf(card, deed, part).level, target, carry: task.carry(roll.total, target) };
}

/** The turns that a successful Task takes (T13), before any ruling on them. */
export function turnsOf({ deed, meeting }: ResolvedDeed): number | undefined {
  if (deed.kind !== "task" || !meeting || !isSuccess(meeting.verdict)) return undefined;
  const target = meeting.rival.total;
  return task.time(target + meeting.difference, target);
}

/** How long a successful Task takes, after the GM's ruling. */
export function timeOf(facts: RollerFacts, resolved: ResolvedDeed): { turns: number; unit: task.TimeUnit } | null {
  const { deed, part } = resolved;
  const turns = turnsOf(resolved);
  if (!turns) return null;
  const unit = task.timeUnit(deed.work, difficultyOf(facts, deed, part).level);
  return { turns: Number(facts.ruling[`turns${part}`] ?? turns), unit };
}

/** Whether the character chose to do it, and so acts on its total (T15). A defence or a Saving Throw is forced on them. */
export function isDeclared({ kind, attack, rival }: Deed): boolean {
  if (kind === "contest") return !!rival || attack === "none";
  return kind === "task";
}

/** Whether it was declared in a combat on a total of 0 or less, and so does not happen (T15). */
export function isIdle(facts: RollerFacts, { deed, roll }: ResolvedDeed): boolean {
  return !!facts.round && !!roll && !task.acts(roll.total) && isDeclared(deed);
}

/** A stalemate is neither a success nor a failure. */
export function triggersOfVerdict(verdict: task.Result | undefined): Trigger[] {
  if (!verdict || verdict === "stalemate") return [];
  return [isSuccess(verdict) ? "success" : "failure"];
}

function rollResult({ total, faces, again, critical }: TaskRoll) {
  return { total, faces, again, critical };
}

/** A deed's part of a card's public `result`. */
export function deedResult(facts: RollerFacts, known: ResolvedDeed) {
  const { deed, roll, meeting } = known;
  return {
    kind: deed.kind,
    own: roll ? rollResult(roll) : null,
    rival: meeting ? rollResult(meeting.rival) : null,
    verdict: meeting?.verdict ?? null,
    difference: meeting?.difference ?? null,
    time: timeOf(facts, known),
  };
}
