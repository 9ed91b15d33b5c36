import { type Facts, name } from "../../kit/card/facts";
import { placement } from "../../kit/card/placing";
import { who } from "../../kit/who";
import { type DataOf, flag, int, list, map, maybe, oneOf, shape } from "../../platform/fields";
import { Refusal, t } from "../../platform/text";
import { action, LIMITS } from "../../rules";
import { sum } from "../../rules/numbers";
import { DISTINCTIONS, MODERATE_PERIL, MOST_PERIL } from "../character";
import { type Attribute, attributeOf, ATTRIBUTES } from "../settings";
import { outcome } from "../stakes";

export const PAYMENTS = ["edge", "bargain", "resist"] as const;

/** The key of the Push that lets a character with level 3 Harm act. The others are keyed by their Outcome's index. */
export const TO_ACT = "act";

const anOutcome = () => int(0, LIMITS.outcomes - 1);

export const schema = () => ({
  action: name(),
  attribute: oneOf(ATTRIBUTES),
  dots: int(0, LIMITS.dice),
  ratings: map(int(0, LIMITS.dice)),
  peril: int(0, MOST_PERIL, MODERATE_PERIL),
  inDanger: flag(),
  attempt: oneOf(["rolled", "automatic", "declined"]),
  outcomes: list(shape(outcome())),
  modifiers: list(
    shape({
      source: oneOf(["other", "effect", "harm", "assist", "edge", "ability", "bargain", "drama"]),
      name: name(),
      dice: int(-LIMITS.points, LIMITS.points),
    }),
  ),
  /** Levels of Effect, in the player's favour. */
  shifts: list(
    shape({ source: oneOf(["setup", "harm", "item", "bargain"]), name: name(), outcome: anOutcome(), by: int(-1, 1) }),
  ),
  /** Who pays for the extra die of A15, and with what. */
  help: maybe({ from: shape(who()), pay: oneOf(["assist", "edge"]) }),
  drama: maybe({ slot: oneOf(DISTINCTIONS), edge: int(0, 4) }),

  placement: placement(),
  /** The Outcome that each crit is used on, by the crit's index. */
  crits: map(anOutcome()),
  pushes: map(shape({ pay: oneOf(PAYMENTS), price: name() })),
  harms: map(shape({ name: name(), attribute: oneOf(ATTRIBUTES) })),
  stage: oneOf(["choosing", "confirmed", "backedOut"]),
  /** How many dice there were to choose from when it was confirmed. A correction to that reopens the choice. */
  among: int(0, LIMITS.dice),
});

export type RollFacts = Facts & DataOf<typeof schema>;

export const attemptOf = (facts: Pick<RollFacts, "dots" | "outcomes" | "modifiers">, more = 0) => ({
  dots: facts.dots,
  outcomes: facts.outcomes.length,
  bonus: sum(facts.modifiers.map(({ dice }) => dice)) + more,
});

/** A17: the Action's Attribute, unless the GM has picked another. */
export const resistsWith = (facts: RollFacts): Attribute => attributeOf(facts.ruling.resist) ?? facts.attribute;

export function tooManyDice({ dots, outcomes, bonus }: ReturnType<typeof attemptOf>): string | false {
  const n = dots + outcomes - 1 + bonus;
  return n > LIMITS.dice && t("input.pool", { n, limit: LIMITS.dice });
}

/** A macro, a command or a correction can ask for more dice than the dialog would. */
function poolOf(facts: RollFacts): action.Pool {
  const attempt = attemptOf(facts, facts.correction.dice);
  const text = tooManyDice(attempt);
  if (text) throw new Refusal("say", { text });
  return action.pool(attempt);
}

export function dice(facts: RollFacts): Record<string, number> {
  const resisted = Object.keys(facts.pushes).filter((key) => facts.pushes[key]?.pay === "resist");
  const resistance = resisted.map((key) => [`resist${key}`, facts.ratings[resistsWith(facts)] || 2]);
  const pool = facts.attempt === "rolled" ? poolOf(facts) : { dice: 0, fillIns: 0 };
  return { pool: pool.dice, fillIns: pool.fillIns * 2, ...Object.fromEntries(resistance) };
}
