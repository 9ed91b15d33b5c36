// How long an Active Effect lasts, in each generation's shape. Only combat passes time here: seconds never run down.
import { isPlain } from "../../shared/objects";
import { isV14, type Data } from "../core/state";
import { SchemaField, type Schema } from "../data/nested-fields";
import { BooleanField, DocumentIdField, StringField } from "../data/simple-fields";
import type { Combat } from "./combat";
import { integer } from "./fields";

export const UNITS = ["seconds", "minutes", "hours", "days", "rounds", "turns"];
export const EXPIRY_EVENTS = ["combatStart", "roundStart", "turnStart", "combatEnd", "roundEnd", "turnEnd"];
const OLD_UNITS = ["seconds", "rounds", "turns"];

export interface Clock {
  round: number;
  turn: number | null;
}

export function durationFields(): Schema {
  const counts = (...names: string[]) => Object.fromEntries(names.map((name) => [name, integer(null)]));
  const combat = new DocumentIdField();
  if (!isV14)
    return { duration: new SchemaField({ ...counts(...OLD_UNITS, "startTime", "startRound", "startTurn"), combat }) };
  return {
    start: new SchemaField({ ...counts("time", "round", "turn"), combat }, { nullable: true, initial: null }),
    duration: new SchemaField({
      value: integer(null),
      units: new StringField({ required: true, choices: UNITS, initial: "seconds" }),
      expiry: new StringField({ required: true, nullable: true, choices: EXPIRY_EVENTS, initial: null }),
      expired: new BooleanField(),
    }),
  };
}

/** Turns a duration of v13 into one of v14. */
export function migrateDuration({ duration }: Data): void {
  if (!isPlain(duration) || "value" in duration) return;
  const units = OLD_UNITS.find((name) => duration[name]);
  if (units) Object.assign(duration, { value: duration[units], units });
}

export function startOf(combat: Combat | null): Data {
  const { id = null, round = null, turn = null } = combat ?? {};
  if (isV14) return { start: { time: 0, combat: id, round, turn } };
  return { duration: { startTime: 0, combat: id, startRound: round, startTurn: turn } };
}

const counted = (count: number, units: string) =>
  `${count} ${units[0].toUpperCase()}${units.slice(1, count === 1 ? -1 : undefined)}`;

/** On v13, what remains of a combat's time is given as rounds, with turns as hundredths. */
export function remainingOnV13(duration: Data, combat: Combat | null): Data {
  const [seconds, rounds, turns, startRound, startTurn] = [...OLD_UNITS, "startRound", "startTurn"].map((key) =>
    Number(duration[key]),
  );
  if (seconds) return { type: "seconds", remaining: seconds, label: counted(seconds, "seconds") };
  if (!rounds && !turns) return { type: "none", remaining: null, label: "None" };
  const size = combat?.turns.length || 100;
  const passed = combat ? Math.max(0, (combat.round - startRound) * size + (combat.turn ?? 0) - startTurn) : 0;
  const left = Math.max(0, rounds * size + turns - passed);
  const [whole, part] = [Math.floor(left / size), left % size];
  const label = [whole && counted(whole, "rounds"), part && counted(part, "turns")].filter(Boolean).join(", ");
  return { type: "turns", remaining: whole + part / 100, label: label || "None" };
}

export function remainingOnV14(
  { value, units }: Data,
  start: Data | null,
  combat: Combat | null,
  now: Clock | null,
): Data {
  if (typeof value !== "number") return { remaining: Infinity, label: "None" };
  let passed = 0;
  if (start && combat && now?.round) {
    // An effect from before this combat counts from its first turn.
    const from = start.combat === combat.id && start.round ? (start as unknown as Clock) : { round: 1, turn: 0 };
    const rounds = now.round - from.round;
    if (units === "rounds") passed = rounds;
    if (units === "turns") passed = rounds * combat.turns.length + (now.turn ?? 0) - (from.turn ?? 0);
  }
  const remaining = value - Math.max(0, passed);
  return { remaining, label: counted(Math.max(0, remaining), String(units)) };
}
