/** A card is untrusted input: its author can write anything into it. That is no bug, and must not hide one. */
import { logBug, Refusal } from "../../foundry/errors";
import { RuleError } from "../../rules/check";

/** A card holds something that the rules do not allow. No user sees the message. */
export class IllegalCard extends Error {}

export const isCardsFault = (error: unknown): boolean =>
  error instanceof IllegalCard || error instanceof RuleError || error instanceof Refusal;

/** Reads something from a card, so that no fault in that card stops the work on the others. */
export function readCard<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!isCardsFault(error)) logBug(error);
    return undefined;
  }
}
