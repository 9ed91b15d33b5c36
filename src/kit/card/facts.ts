import { type DataOf, flag, int, list, map, maybe, oneOf, shape, text } from "../../platform/fields";
import { MODES } from "../../platform/modes";
import { LIMITS } from "../../rules/limits";
import { who } from "../who";

export const name = () => text(LIMITS.name);

/** What every card stores. Choices are keyed or whole values, so that any merge of two updates is a legal card. */
export const facts = () => ({
  label: name(),
  /** Who it speaks for. */
  actor: maybe(who()),
  /** The id of the card that it replies to. */
  request: name(),
  /** The card that it tries again, and which part of that, if it has several. */
  follows: maybe({ card: name(), part: name() }),
  /** Set on a card that wants answers: a GM's request, a challenge or an attack. */
  asks: maybe({
    /** None means anyone. */
    targets: list(shape(who())),
    /** How the answers are rolled. */
    mode: oneOf(MODES),
    /** Set on closing, to the answers that it took. */
    closed: maybe({ answers: list(name()) }),
  }),
  /** Whether the difficulty, and all that follows from it, is for the GM alone. */
  hidden: flag(),
  byHand: flag(),
  round: name(),
  /** Dice that are not in the message's rolls, keyed `<series>-<index>`. */
  later: map(int(1, 6)),
  correction: map(int(-LIMITS.points, LIMITS.points)),
  ruling: map(name()),
  narration: map(shape({ text: text(LIMITS.narration), by: oneOf(["gm", "asked", "player"]) })),
});

export type Facts = DataOf<typeof facts>;

/** Every face that a card holds for a series of dice, including those that a correction took away. */
export type Faces = (series: string) => number[];

export function facesFrom(first: (series: string) => number[] | undefined, later: Record<string, number>): Faces {
  return (series) => {
    const faces = [...(first(series) ?? [])];
    for (let face; (face = later[`${series}-${faces.length}`]);) faces.push(face);
    return faces;
  };
}
