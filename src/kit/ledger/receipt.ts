import { type DataOf, int, list, maybe, shape, text } from "../../platform/fields";

const MOST = 1_000_000;

export const amount = () => int(-MOST, MOST);

/** Something written on a character that is not a count: a Harm, held dice, a closed approach. */
const mark = () => ({ kind: text(), name: text(), tag: text(), value: amount() });
export type Mark = DataOf<typeof mark>;

/** Amounts to add, by the name of a counter. */
export type Amounts = Record<string, number>;

/** What an effect asks of an actor. */
export interface Entry {
  label: string;
  changes?: Amounts;
  mark?: Mark;
}

export const receipt = () => ({
  label: text(),
  /** The `signature` of what was asked, which tells when a card has changed since. */
  asked: text(),
  /** What really changed, after limits, and where that left each counter. */
  changes: list(shape({ counter: text(), by: amount(), after: amount() })),
  mark: maybe(mark()),
});
export type Receipt = DataOf<typeof receipt>;

export const signature = ({ changes = {}, mark }: Entry): string =>
  JSON.stringify([changes, ...(mark ? [mark.kind, mark.name, mark.tag, mark.value] : [])]);
