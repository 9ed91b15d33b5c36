/** What an Action Roll stores. */
import { actorRefSchema } from "../../../../core/actor-ref";
import { placementField } from "../../../../core/chat/placing";
import { type Boost, totalGiven } from "../../../../core/data/boost";
import type { CardFacts } from "../../../../core/data/card-facts";
import { shortText } from "../../../../core/data/fields";
import { type DataOf, flag, int, list, map, maybe, maybeInt, oneOf, shape } from "../../../../foundry/fields";
import { type action, LIMITS } from "../../../../rules";
import { clamp, sum } from "../../../../rules/numbers";
import {
  asAttribute,
  type Attribute,
  ATTRIBUTES,
  DISTINCTIONS,
  HIGHEST_LEVEL,
  LESSER_PERIL,
  PAYMENTS,
} from "../../config";
import { dramaAmount } from "../../settings";
import { perilField } from "../actor/character";
import { outcomeSchema } from "./outcome";

/** The key of the Push that lets a character with level 3 Harm act. The others are keyed by their Outcome's index. */
export const PUSH_TO_ACT = "act";

const outcomeIndex = () => int(0, LIMITS.outcomes - 1);

export const modifierDiceField = () => int(-LIMITS.points, LIMITS.points);

export const rollSchema = () => ({
  action: shortText(),
  /** For an Action that the GM has not renamed: its key, and its name in the roller's language. */
  builtInAction: maybe({ key: shortText(), name: shortText() }),
  attribute: oneOf(ATTRIBUTES),
  dots: int(0, LIMITS.dice),
  /** By Attribute, for Resistance Rolls. */
  ratings: map(int(0, LIMITS.dice)),
  peril: perilField(),
  inDanger: flag(),
  inGroup: flag(),
  attempt: oneOf(["rolled", "automatic", "declined"]),
  outcomes: list(shape(outcomeSchema())),
  modifiers: list(
    shape({
      source: oneOf(["other", "effect", "harm", "assist", "edge", "ability", "bargain", "drama"]),
      name: shortText(),
      dice: modifierDiceField(),
    }),
  ),
  /** Levels of Effect, in the player's favour. */
  shifts: list(
    shape({
      source: oneOf(["setup", "harm", "item", "bargain", "gear"]),
      name: shortText(),
      outcome: outcomeIndex(),
      by: int(-LIMITS.points, LIMITS.points),
    }),
  ),
  /** Who pays for the extra die of A15, and with what. */
  help: maybe({ from: shape(actorRefSchema()), pay: oneOf(["assist", "edge"]) }),
  drama: maybe({ slot: oneOf(DISTINCTIONS), edge: dramaAmount() }),

  placement: placementField(),
  /** The Outcome that each crit is used on, by the crit's index. */
  crits: map(outcomeIndex()),
  pushes: map(
    shape({
      pay: oneOf(PAYMENTS),
      price: shortText(),
      /** Which of the card's Resistance Rolls pays for it. Null stands for the one named after the Push's own key. */
      throw: maybeInt(0, LIMITS.outcomes - 1),
    }),
  ),
  harms: map(shape({ name: shortText(), attribute: oneOf(ATTRIBUTES) })),
  stage: oneOf(["choosing", "confirmed", "backedOut"]),
  /** How many dice there were to choose from when it was confirmed. A correction to that reopens the choice. */
  among: int(0, LIMITS.dice),
});

export type OwnRollFacts = DataOf<typeof rollSchema>;
export type RollFacts = CardFacts & OwnRollFacts & { boosts: Boost[] };

/** What the pool is made of. A dialog has this before there is a card. */
export function attemptOf(
  facts: Pick<RollFacts, "dots" | "outcomes" | "modifiers" | "boosts">,
  more = 0,
): Required<action.Attempt> {
  return {
    dots: facts.dots,
    outcomes: facts.outcomes.length,
    bonus: sum(facts.modifiers.map(({ dice }) => dice)) + totalGiven(facts.boosts, "dice") + more,
  };
}

/** The Action's Attribute, unless the GM has picked another (A17). */
export const resistsWith = (facts: RollFacts): Attribute => asAttribute(facts.ruling.resist) ?? facts.attribute;

/** The key of a built-in Action, which each reader can put in their own language. A hook may have renamed it. */
export const actionKeyOf = ({ action, builtInAction }: Pick<RollFacts, "action" | "builtInAction">): string =>
  builtInAction?.name === action ? builtInAction.key : "";

export const perilOf = (facts: RollFacts): number => clamp(facts.correction.peril ?? facts.peril, 0, HIGHEST_LEVEL);

/** Backing out rests on the Peril (A8), so it lapses if that is corrected to above Lesser. */
export const hasBackedOut = (facts: RollFacts): boolean =>
  facts.stage === "backedOut" && perilOf(facts) <= LESSER_PERIL;

/** The name and the Attribute of the Harm that an Outcome does. */
export const harmFrom = (facts: RollFacts, outcome: number) =>
  facts.harms[outcome] ?? { name: facts.outcomes[outcome]?.name ?? "", attribute: facts.attribute };
