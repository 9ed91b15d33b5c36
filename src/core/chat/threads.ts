/** An index from a card's id, or a combat round, to the messages that name it, so that no click searches the log. */
import { messageAt } from "../../foundry/documents";

const index = new Map<string, Set<string>>();

export function link(key: string, messageId: string): void {
  index.set(key, (index.get(key) ?? new Set<string>()).add(messageId));
}

/** In order of id, which is the same on every client. Clocks are not. */
export function linkedTo(key: string): ChatMessage[] {
  const ids = [...(index.get(key) ?? [])].sort();
  return ids.map(messageAt).filter((message) => !!message);
}

/** The message at the head of a thread, if it is still there, and those that name it. */
export const messagesOfThread = (id: string): ChatMessage[] =>
  [messageAt(id), ...linkedTo(id)].filter((message) => !!message);

export const threadExists = (id: string): boolean => !!messageAt(id) || linkedTo(id).length > 0;
