import type { Card } from "../../kit/card/card";
import { type Facts, name } from "../../kit/card/facts";
import { type DataOf, flag, int, list, map, maybe, oneOf, shape, text } from "../../platform/fields";
import { doubles, LIMITS } from "../../rules";
import { sum } from "../../rules/numbers";
import { wareFields } from "../items";
import { named } from "../named";
import { BEST_WEAPON, HARDEST, RESILIENCES } from "../scores";

export const CALLS = ["none", "shot", "trip", "push"] as const;

const amount = () => int(-LIMITS.points, LIMITS.points);

export const schema = () => ({
  /** What the roll meets. A `guard` ("defend only") and an `undefended` answer have no dice. */
  aim: oneOf(["difficulty", "contest", "attack", "defence", "guard", "undefended"]),
  difficulty: int(1, HARDEST),
  /** The score or Power that the pool starts from. */
  score: shape({ name: name(), dice: amount() }),
  named: shape(named()),
  tool: shape({ name: name(), state: oneOf(["none", "helps", "missing", "damaged"]) }),
  /** `power` is the counter that pays for dice drawn from a Power. */
  modifiers: list(shape({ name: name(), dice: amount(), power: name() })),
  /** The dice of the pool that are not rolled. */
  held: int(0, LIMITS.dice),
  /** In a conflict: the round, and the roller's balance of dice in it before this roll. */
  turn: maybe({ round: name(), balance: amount() }),
  strike: shape({ resilience: oneOf(RESILIENCES), weapon: int(0, BEST_WEAPON), called: oneOf(CALLS), wound: name() }),
  ware: maybe({ uuid: name(), name: name(), img: text(), description: text(), ...wareFields(), again: flag() }),
  beyondLimits: flag(true),
  /** The table's own uses for a nudge. */
  uses: list(name()),

  /** Traits named after the roll. */
  added: map(shape({ name: name(), helps: flag() })),
  /** By the nudge's index: `result`, `die`, or an index into `uses`. */
  spends: map(name()),
});

export type RollFacts = Facts & DataOf<typeof schema>;

/** What a pool is made of. The dialog has this before there is a card. */
export type Makings = Pick<
  RollFacts,
  "aim" | "score" | "named" | "tool" | "modifiers" | "held" | "beyondLimits" | "added" | "correction" | "ruling"
>;

export const isRoll = (card: Card | undefined): card is Card<RollFacts> =>
  card?.kind.type === "doublesRoll" && !card.broken;

export const hasDice = ({ aim }: Makings): boolean => aim !== "guard" && aim !== "undefended";

export function traitsOf({ named: { helping, hindering }, added }: Makings) {
  const later = (helps: boolean) => Object.values(added).flatMap((trait) => (trait.helps === helps ? trait.name : []));
  return { helping: [...helping, ...later(true)], hindering: [...hindering, ...later(false)] };
}

/** D1-D5: the pool that is rolled, once the held dice are set aside. */
export function poolOf(facts: Makings): doubles.Pool {
  const { helping, hindering } = traitsOf(facts);
  const attempt: doubles.Attempt = {
    score: facts.score.dice,
    helping: helping.length,
    hindering: hindering.length,
    tool: facts.ruling.tool === "waived" ? "waived" : facts.tool.state,
    favouring: facts.named.favouring.length,
    opposing: facts.named.opposing.length,
    bonus: sum(facts.modifiers.map(({ dice }) => dice)) + (facts.correction.dice ?? 0) - facts.held,
  };
  return doubles.pool(attempt, facts);
}

/** The dice that were picked up to roll, before any correction. A defence pays for these. */
export const committed = (facts: Makings): number =>
  Math.max(0, poolOf({ ...facts, added: {}, correction: {}, ruling: {} }).pool);
