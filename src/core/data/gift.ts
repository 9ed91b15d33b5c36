import { type DataOf, flag, text } from "../../foundry/fields";
import { shortText } from "./fields";

/** An Item on its way from one actor to another. The giver keeps it here, so that no chat card has to last. */
export const giftSchema = () => ({
  /** The UUIDs of both ends. A copy of the giver has another, and so has given nothing. With no `to`, it is loot. */
  from: shortText(),
  to: shortText(),
  /** The id that the Item had. */
  item: shortText(),
  name: text(),
  /** A `Contents`, as JSON. Emptied some time after it has been taken. */
  contents: text(),
});
export type Gift = DataOf<typeof giftSchema>;

/** An actor's hand on a parcel. */
export const takingSchema = () => ({ by: shortText(), done: flag() });

export interface Contents {
  source: object;
  /** The Item's own counters, such as its uses, by what comes before its id in each name. */
  counters: Record<string, number>;
}
