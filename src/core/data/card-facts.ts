import { type DataOf, flag, int, list, map, maybe, oneOf, shape, text } from "../../foundry/fields";
import { type Mode, MODES } from "../../foundry/modes";
import { LIMITS } from "../../rules/limits";
import { type ActorRef, actorRefSchema } from "../actor-ref";
import { shortText } from "./fields";

/** What every card stores. Choices are keyed or whole values, so that any merge of two updates is a legal card. */
export const cardSchema = () => ({
  label: shortText(),
  /** Who it speaks for. */
  actor: maybe(actorRefSchema()),
  /** The id of the card that it replies to. */
  request: shortText(),
  /** On a request: the id of the player's proposal that it sets the stakes of. */
  proposal: shortText(),
  /** The card that it tries again, and which part of that, if it has several. */
  follows: maybe({ card: shortText(), part: shortText() }),
  /** Set on a card that wants answers: a GM's request, a challenge or an attack. */
  asks: maybe({
    /** None means anyone. */
    targets: list(shape(actorRefSchema())),
    /** How the answers are rolled. */
    mode: oneOf(MODES),
    /** Set on closing, to the answers that it took. */
    closed: maybe({ answers: list(shortText()) }),
  }),
  /** Whether the difficulty, and all that follows from it, is for the GM alone. */
  hidden: flag(),
  byHand: flag(),
  /** Whether the system made its choices, for a foe that attacks from the panel or an extra that defends. */
  byItself: flag(),
  round: shortText(),
  /** Dice that are not in the message's rolls, keyed `<series>-<index>`. */
  later: map(int(1, 6)),
  correction: map(int(-LIMITS.points, LIMITS.points)),
  ruling: map(shortText()),
  narration: map(shape({ text: text(LIMITS.narration), by: oneOf(["gm", "asked", "player"]) })),
});

export type CardFacts = DataOf<typeof cardSchema>;

/** The `asks` of a new request, challenge or attack. */
export const asksOf = (targets: ActorRef[], mode: Mode = "public"): CardFacts["asks"] => ({
  targets,
  mode,
  closed: null,
});
