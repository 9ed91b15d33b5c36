/** What a Doubles roll stores, and the pool that comes of it. */
import { type Boost, totalGiven } from "../../../../core/data/boost";
import type { CardFacts } from "../../../../core/data/card-facts";
import { shortText } from "../../../../core/data/fields";
import { type DataOf, flag, html, int, list, map, maybe, oneOf, shape, text } from "../../../../foundry/fields";
import { type doubles, LIMITS } from "../../../../rules";
import { sum } from "../../../../rules/numbers";
import { CALLS, CONDITIONS, RESILIENCES } from "../../config";
import { DoublesRoll } from "../../dice/doubles-roll";
import { difficultyField, weaponField } from "../fields";
import { wareSchema } from "../item/prop";
import { namedSchema } from "./named";

const diceField = () => int(-LIMITS.points, LIMITS.points);

/** A nudge that the system spent by itself, and that the GM has taken back. */
export const UNSPENT = "unspent";

export const rollSchema = () => ({
  /** What the roll meets. A `guard` ("defend only") and an `undefended` answer have no dice. */
  aim: oneOf(["difficulty", "contest", "attack", "defence", "guard", "undefended"]),
  difficulty: difficultyField(),
  /** The score or Power that the pool starts from. */
  score: shape({ name: shortText(), dice: diceField() }),
  named: shape(namedSchema()),
  tool: shape({ name: shortText(), state: oneOf(["none", "helps", "missing", "damaged"]) }),
  /** `power` is the id of the Power that the dice are drawn from, if they are. */
  modifiers: list(shape({ name: shortText(), dice: diceField(), power: shortText() })),
  /** The dice of the pool that are not rolled. */
  held: int(0, LIMITS.dice),
  /** Set in a conflict. */
  turn: maybe({
    round: shortText(),
    /** The roller's balance of dice in the round, before this roll. */
    balance: diceField(),
    /** For a defence before acting: the dice that Powers add to the round's pool. */
    drawn: int(0, LIMITS.points),
  }),
  strike: shape({
    resilience: oneOf(RESILIENCES),
    weapon: weaponField(),
    called: oneOf(CALLS),
    /** What a called attack does if it hits: a wound, a condition, or a prop knocked away. */
    wound: shortText(),
    condition: oneOf(["none", ...CONDITIONS]),
    prop: maybe({ id: shortText(), name: shortText() }),
  }),
  /** Whether the roller was prone, and gets up with this roll. */
  standsUp: flag(),
  /** What the roll is to buy. It is `again` if that was already tried since the last rest. */
  ware: maybe({
    uuid: shortText(),
    name: shortText(),
    img: text(),
    /** Without its secrets, since everyone at the table is sent the card. */
    description: html(),
    ...wareSchema(),
    again: flag(),
  }),
  beyondLimits: flag(true),
  /** The table's own uses for a nudge. */
  uses: list(shortText()),

  /** Which of the names above are the system's own words: each as the roller's language has it, by its key. */
  wording: map(shortText()),
  /** Traits named after the roll. */
  added: map(shape({ name: shortText(), helps: flag() })),
  /** By the nudge's index: `result`, `die`, an index into `uses`, or `UNSPENT`. */
  spends: map(shortText()),
});

export type OwnRollFacts = DataOf<typeof rollSchema>;
export type RollFacts = CardFacts & OwnRollFacts & { boosts: Boost[] };
export type Aim = RollFacts["aim"];
export type Ware = NonNullable<RollFacts["ware"]>;

/** What a pool is made of. A dialog has this before there is a card. */
export type PoolFacts = Pick<RollFacts, "score" | "named" | "tool" | "modifiers" | "held" | "beyondLimits"> &
  Partial<Pick<RollFacts, "boosts" | "wording" | "added" | "correction" | "ruling">>;

export const hasDice = ({ aim }: { aim: Aim }): boolean => aim !== "guard" && aim !== "undefended";

export const answersAttack = ({ aim }: { aim: Aim }): boolean => aim === "defence" || aim === "undefended";

/** The names of the traits in play, whether they were named before the roll or after. */
export function traitsOf({ named, added = {} }: PoolFacts): { helping: string[]; hindering: string[] } {
  const helping = [...named.helping];
  const hindering = [...named.hindering];
  for (const { name, helps } of Object.values(added)) (helps ? helping : hindering).push(name);
  return { helping, hindering };
}

/** The pool that is rolled, once the held dice are set aside. It refuses one that is too large. */
export function poolOf(facts: PoolFacts): doubles.Pool {
  const { score, named, tool, modifiers, held, beyondLimits, correction, ruling, boosts = [] } = facts;
  const { helping, hindering } = traitsOf(facts);
  const attempt: doubles.Attempt = {
    score: score.dice,
    helping: helping.length,
    hindering: hindering.length,
    tool: ruling?.tool === "waived" ? "waived" : tool.state,
    favouring: named.favouring.length,
    opposing: named.opposing.length,
    bonus: sum(modifiers.map(({ dice }) => dice)) + totalGiven(boosts, "dice") + (correction?.dice ?? 0) - held,
  };
  return DoublesRoll.poolFor(attempt, { beyondLimits });
}

/** The dice that were picked up to roll, before any later change. A defence pays for these. */
export function diceCommitted(facts: PoolFacts): number {
  return Math.max(0, poolOf({ ...facts, added: {}, correction: {}, ruling: {} }).pool);
}

/** How the rules are to read its dice. */
export const settingsOf = ({ beyondLimits, boosts = [] }: PoolFacts): doubles.Settings => ({
  beyondLimits,
  bonusNudges: totalGiven(boosts, "nudge"),
});
