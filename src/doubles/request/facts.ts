import type { Card } from "../../kit/card/card";
import { type Facts, name } from "../../kit/card/facts";
import { type DataOf, int, shape } from "../../platform/fields";
import { clamp } from "../../rules/numbers";
import { named } from "../named";
import { HARDEST } from "../scores";

/** What the GM's request stores. */
export const schema = () => ({
  difficulty: int(1, HARDEST),
  /** The key of a score. */
  suggested: name(),
  named: shape(named()),
});

export type Terms = Facts & DataOf<typeof schema>;

export const isRequest = (card: Card | undefined): card is Card<Terms> => card?.kind.type === "doublesRequest";

export const difficultyOf = (facts: Terms): number =>
  clamp(facts.correction.difficulty ?? facts.difficulty, 1, HARDEST);
