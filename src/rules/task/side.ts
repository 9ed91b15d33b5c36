import * as check from "../check";
import { showing, sum } from "../numbers";

export const KINDS = ["character", "attacker", "difficulty"] as const;
export type Kind = (typeof KINDS)[number];
export type Critical = "success" | "failure" | null;

/** What a side brings besides its dice. A fixed target is a difficulty with points and no dice. */
export interface Terms {
  points?: number;
  kind?: Kind;
  /** False on a split roll (T14). */
  criticals?: boolean;
}

export interface Side extends Terms {
  faces: readonly number[];
  /** A critical's second roll. It is ignored when there is no critical, as after a reroll. */
  again?: readonly number[];
  /** Pairs of dice left unrolled by the High Dice Shortcut (T22). */
  pairs?: number;
}

export interface Throw {
  total: number;
  critical: Critical;
}

export const UNROLLED_PAIR = 7;

export function terms(name: string, side: Terms): Required<Terms> {
  const { points = 0, kind = "character", criticals = true } = check.object(name, side);
  return {
    points: check.points(`${name}.points`, points),
    kind: check.oneOf(`${name}.kind`, kind, KINDS),
    criticals: check.flag(`${name}.criticals`, criticals),
  };
}

/** T11: whether these faces call for a second roll. */
export function critical(faces: readonly number[]): Critical {
  const { length } = check.faces("faces", faces);
  if (length < 2) return null;
  if (showing(faces, 6) === length) return "success";
  return showing(faces, 1) === length ? "failure" : null;
}

/** T11: how a critical bears on who wins. The higher sway wins whatever the totals; 0 is no bearing. */
export function sway(critical: Critical, kind: Kind = "character"): number {
  if (critical === "failure" && kind !== "difficulty") return -1;
  return critical === "success" && kind === "character" ? 1 : 0;
}

export function readSide(name: string, side: Side): Throw {
  const { points, criticals } = terms(name, side);
  const { faces, again = [], pairs = 0 } = side;
  const first = sum(check.faces(`${name}.faces`, faces)) + UNROLLED_PAIR * check.dice(`${name}.pairs`, pairs) + points;
  const rolled = criticals ? critical(faces) : null;
  const second = sum(check.faces(`${name}.again`, again, rolled ? faces.length : undefined));
  if (!rolled) return { total: first, critical: null };
  return { total: rolled === "success" ? first + second : first - second, critical: rolled };
}

/** T6, T11: one side's total. */
export const read = (side: Side): Throw => readSide("side", side);
