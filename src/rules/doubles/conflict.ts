import * as check from "../check";
import { winnerBy, type Winner } from "../contest";
import { margin, spend, type Choices, type Spending } from "./outcome";
import { checkThrow, type Throw } from "./read";

const UNDEFENDED = 1;

/** D9: above 0 when the actor wins, below when the rival does. */
export function lead(actor: Throw, rival: Throw): number {
  // Having any pair comes before shortfalls, and nudges cannot part two sides that have none.
  if (!actor.result || !rival.result) return actor.result - rival.result;
  return margin(actor, 0) - margin(rival, 0) || actor.nudges - rival.nudges;
}

/** D9, D10 */
export function connects(roll: Throw, defence: Throw | null): boolean {
  return defence ? lead(roll, defence) > 0 : margin(roll, UNDEFENDED) >= 0;
}

/** D9 */
export function contest(actor: Throw, rival: Throw): { winner: Winner } {
  return { winner: winnerBy(lead(checkThrow("actor", actor), checkThrow("rival", rival))) };
}

/** D14: what a hit does, with `spent` nudges put into it. */
export const damage = (weapon: number, spent: number): number =>
  1 + check.whole("weapon", weapon, 0, 3) + check.count("spent", spent);

/** D9-D12, D14: an attack against a defence, or against null when it is undefended. */
export function attack(
  roll: Throw,
  defence: Throw | null,
  choices: Choices & { weapon?: number } = {},
): Spending & { damage: number } {
  const hit = connects(checkThrow("roll", roll), defence === null ? null : checkThrow("defence", defence));
  const spending = spend(hit, roll.nudges, choices);
  const { weapon = 0 } = choices;
  const dealt = damage(weapon, spending.spent);
  return spending.success ? { ...spending, damage: dealt } : { ...spending, spent: 0, damage: 0 };
}
