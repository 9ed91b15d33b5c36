/** From a card's facts to the dice that each side needs, and from their faces to that side's total. */
import type { Faces } from "../../kit/card/facts";
import { Refusal } from "../../platform/text";
import { LIMITS, task } from "../../rules";
import * as check from "../../rules/check";
import type { Deed, Roller, Thrown } from "./facts";

/** A dialog has these facts before there is a card. */
export type Snapshot = Pick<Roller, "core" | "coreName" | "rules" | "correction">;

/** T3-T6, with any correction counted in before the pool is held at 0. */
export function poolOf({ core, rules, correction }: Snapshot, deed: Deed, at = "") {
  const kind: task.Kind = deed.rival && deed.attack !== "none" ? "attacker" : "character";
  try {
    const pool = task.pool({ core, adjustments: deed.adjustments }, rules);
    const extra = pool.extra + (correction[`dice${at}`] ?? 0);
    const points = check.points("points", pool.points + (correction[`points${at}`] ?? 0));
    return { ...pool, kind, extra, points, dice: check.dice("dice", Math.max(0, core + extra)) };
  } catch {
    throw new Refusal("task.why.limits", LIMITS);
  }
}

/** T10: the Difficulty Dice, or a target and no dice. */
export function difficultyOf({ correction }: Snapshot, deed: Deed, at = "") {
  const asked = Math.min(LIMITS.dice, Math.max(deed.difficulty, deed.floor) + deed.against);
  const level = correction[`difficulty${at}`] ?? asked;
  const target = correction[`target${at}`] ?? deed.target ?? (deed.fixed ? task.rung(level).target : null);
  return { asked, level, dice: target === null ? level : 0, points: target ?? 0, kind: "difficulty" as const };
}

export const rerollDice = ({ rerolls }: Roller): Record<string, number> =>
  Object.fromEntries(Object.entries(rerolls).map(([key, dice]) => [`reroll${key}`, dice.length]));

/** T17: the faces of a series as they now lie. Only the roller's pool is ever rerolled. */
export function lying({ rerolls }: Roller, faces: Faces, series: string, count = Infinity): number[] {
  const shown = faces(series).slice(0, count);
  for (const [key, dice] of series === "pool" ? Object.entries(rerolls) : []) {
    const thrown = faces(`reroll${key}`);
    for (const [index, die] of dice.entries()) if (shown[die]) shown[die] = thrown[index] ?? shown[die];
  }
  return shown;
}

/** T11, T22: the dice that a side throws, and as many again on a critical. */
export function diceFor(facts: Roller, faces: Faces, series: string, { dice }: task.Unrolled): Record<string, number> {
  const { rolled } = task.shortcut(dice, facts.rules.shortcut);
  return {
    [series]: rolled,
    ...(series === "pool" && rerollDice(facts)),
    [`${series}Again`]: task.critical(lying(facts, faces, series, rolled)) ? rolled : 0,
  };
}

export const totalled = (side: task.Side): Thrown => ({ ...side, ...task.read(side) });

export function thrown(facts: Roller, faces: Faces, series: string, { dice, points, kind }: task.Unrolled): Thrown {
  const { pairs } = task.shortcut(dice, facts.rules.shortcut);
  return totalled({ faces: lying(facts, faces, series), again: faces(`${series}Again`), pairs, points, kind });
}
