import * as check from "../check";

type RungKey =
  "easy" | "medium" | "hard" | "veryHard" | "extremelyHard" | "brutal" | "unbelievable" | "impossible" | "absurd";

/** A difficulty: dice to roll, or a fixed target to use instead. */
export interface Rung {
  readonly key: RungKey;
  readonly dice: number;
  readonly target: number;
}

const ABSURD: Rung = { key: "absurd", dice: 9, target: 30 };

/** T10 */
export const LADDER: readonly Rung[] = [
  { key: "easy", dice: 1, target: 2 },
  { key: "medium", dice: 2, target: 4 },
  { key: "hard", dice: 3, target: 6 },
  { key: "veryHard", dice: 4, target: 9 },
  { key: "extremelyHard", dice: 5, target: 12 },
  { key: "brutal", dice: 6, target: 16 },
  { key: "unbelievable", dice: 7, target: 20 },
  { key: "impossible", dice: 8, target: 25 },
  ABSURD,
];

/** T10: the rung for a number of Difficulty Dice, with how many levels it lies `beyond` Absurd. */
export function rung(dice: number): Rung & { beyond: number } {
  const beyond = Math.max(0, check.dice("dice", dice, 1) - ABSURD.dice);
  const { key, target } = LADDER[dice - 1] ?? ABSURD;
  return { key, dice, target: target + 6 * beyond, beyond };
}

/** T18: the Difficulty Dice that a Power meets when no Chip pays for it. */
export const POWER_DIFFICULTY = { extraordinary: 5, supernatural: 6, fantastic: 7 } as const;
