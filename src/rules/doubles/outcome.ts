import * as check from "../check";
import { checkThrow, type Throw } from "./read";

/** D12 */
export const CALLED_SHOT_NUDGES = 2;

export interface Choices {
  /** The nudges put into this result: into the Outcome, or into an attack's damage. */
  spent?: number;
  /** A called shot, trip or push was declared. */
  called?: boolean;
}

export interface Spending {
  success: boolean;
  /** The nudges that were free to spend, once a called shot had taken its two. */
  nudges: number;
  /** How many of the nudges put into the result did something. */
  spent: number;
}

export interface Outcome extends Spending {
  outcome: number;
  complications: number;
}

export const checkDifficulty = (difficulty: number) => check.whole("difficulty", difficulty, 1, 5);

export const margin = ({ result, shortfall }: Throw, difficulty: number) => result - shortfall - difficulty;

/** D11, D12. Spending too much is no error: a correction can take away a nudge that was already spent. */
export function spend(hit: boolean, rolled: number, choices: Choices): Spending {
  const { spent = 0, called = false } = check.object("choices", choices);
  const needed = check.flag("called", called) ? CALLED_SHOT_NUDGES : 0;
  const success = hit && rolled >= needed;
  // A called shot is declared before the defence is rolled, so its nudges are gone even if it misses.
  const nudges = rolled >= needed ? rolled - needed : rolled;
  return { success, nudges, spent: Math.min(check.count("spent", spent), nudges) };
}

/** D8, D11, D12: a roll against a Difficulty. */
export function outcome(roll: Throw, difficulty: number, choices: Choices = {}): Outcome {
  const unnudged = margin(checkThrow("roll", roll), checkDifficulty(difficulty));
  const spending = spend(unnudged >= 0, roll.nudges, choices);
  if (spending.success) return { ...spending, outcome: unnudged + spending.spent, complications: 0 };
  // A called shot that lacks only its nudges does nothing at all, good or bad.
  const below = Math.max(0, -unnudged);
  const spent = Math.min(spending.spent, below);
  return { ...spending, spent, outcome: Math.min(0, unnudged), complications: below - spent };
}
