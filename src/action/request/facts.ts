import { type Facts, name } from "../../kit/card/facts";
import { type DataOf, flag, list, maybeInt, shape } from "../../platform/fields";
import { MOST_PERIL } from "../character";
import { outcome } from "../stakes";

/** What the GM's request stores. */
export const schema = () => ({
  outcomes: list(shape(outcome())),
  /** Null leaves each character in their own Peril. */
  peril: maybeInt(0, MOST_PERIL),
  inDanger: flag(),
  automatic: flag(),
  /** The key of an Action. */
  suggested: name(),
});

export type Stakes = Facts & DataOf<typeof schema>;
