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

/** A mark that is only renamed stays as it has come to be since: a treated Harm lower, and a healed one gone. */
export function markFor({ changes, mark }: Entry, old: Receipt | undefined): Mark | null {
  if (!mark || !old?.asked) return mark ?? null;
  const [, , name, tag] = JSON.parse(old.asked);
  const renamed = old.asked === signature({ label: "", changes, mark: { ...mark, name, tag } });
  return renamed ? old.mark && { ...mark, value: old.mark.value } : mark;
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
