/** What a plain roll and a split roll both store, and the form that both results take. */
import type { Card } from "../../kit/card/card";
import { type Facts, name } from "../../kit/card/facts";
import { who } from "../../kit/who";
import { D6Roll } from "../../platform/dice";
import { type DataOf, int, list, map, maybe, maybeInt, oneOf, shape } from "../../platform/fields";
import { LIMITS, type task } from "../../rules";
import { rules } from "../settings";
import { terms } from "../terms";
import { UNITS } from "../trait";

export class TaskRoll extends D6Roll {}

const adjustment = () => ({
  category: oneOf(["other", "stat", "talent", "focus", "power", "skill"]),
  /** What to pick on another attempt: a Stat's key, an Item's id, or `dice` or `points` for a free adjustment. */
  key: name(),
  name: name(),
  value: int(-LIMITS.points, LIMITS.points),
  unit: oneOf(UNITS),
});
export type Adjustment = DataOf<typeof adjustment>;

/** T5: a further adjustment, or none if it is 0. */
export const other = (name: string, value: number, unit: task.Unit, key = ""): Adjustment[] =>
  value ? [{ category: "other", key, name, value, unit }] : [];

/** One thing that a character tries. A split roll has several. */
export const deed = () => ({
  ...terms(),
  label: name(),
  adjustments: list(shape(adjustment())),
  /** Who is challenged. */
  rival: maybe(who()),
  /** T18: the fewest Difficulty Dice, for a Power that no Chip pays for. */
  floor: int(0, LIMITS.dice),
  /** T21: further Difficulty Dice, for acting against a bond. */
  against: int(0, LIMITS.dice),
  /** T12: the total that an earlier attempt failed to reach. */
  target: maybeInt(-LIMITS.points, LIMITS.points),
});
export type Deed = DataOf<typeof deed>;

export const roller = () => ({
  core: int(0, LIMITS.dice),
  /** The name of those dice in the working. */
  coreName: name(),
  /** The Plot Points spent before the roll. */
  plot: int(0, LIMITS.points),
  /** T17: the dice that each paid reroll threw again, by its number. */
  rerolls: map(list(int(0, LIMITS.dice - 1))),
  rules: shape(rules()),
});
export type Roller = Facts & DataOf<typeof roller>;

export type Thrown = task.Side & task.Throw;

/** How a deed fared against its rival. */
export interface Meeting {
  rival: Thrown;
  difference: number;
  overturned: boolean;
  result: task.Result;
}

export interface Played {
  deed: Deed;
  /** Ends the names of this deed's dice, corrections and rulings: its index on a split roll, else blank. */
  at: string;
  /** Missing if a Chip spared the roll, or while the dice are being placed. */
  own?: Thrown;
  /** As the dice have it. Missing on a challenge, since its answer holds the contest. */
  rolled?: Meeting;
  /** After the GM's ruling. */
  meeting?: Meeting;
}

export type Rolled = Card<Roller, { deeds: Played[] }>;

export const isRolled = (card: Card | undefined): card is Rolled => card?.kind.Roll === TaskRoll && !card.broken;

/** T15: a deed of the character's own choosing, as a defence, a Saving Throw and a Gut Check are not. */
export const isDeclared = ({ facts }: Card, { kind, attack }: Deed): boolean =>
  kind === "task" || (kind === "contest" && (!facts.request || attack === "none"));
