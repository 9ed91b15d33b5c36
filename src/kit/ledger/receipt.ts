import { type DataOf, flag, int, list, maybe, shape, text } from "../../platform/fields";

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

/** A mark that is only renamed keeps the value that it has come to since, such as a treated Harm's level. */
export function markFor(entry: Entry, old: Receipt | undefined): Mark | null {
  const { mark } = entry;
  if (!mark || !old?.mark) return mark ?? null;
  const renamed = old.asked === signature({ ...entry, mark: { ...old.mark, value: mark.value } });
  return renamed ? { ...mark, value: old.mark.value } : mark;
}

/** An advancement, with what it takes to refund it. */
export const purchase = () => ({
  label: text(),
  /** The counter that paid. */
  currency: text(),
  price: amount(),
  /** The id of the Item that it changed or `created`; blank for a score of the actor's own. */
  item: text(),
  created: flag(),
  /** The score under `system` that rose, and by how much. */
  path: text(),
  by: amount(),
  /** The name that a reworded Item had. */
  was: text(),
});
export type Purchase = DataOf<typeof purchase>;
