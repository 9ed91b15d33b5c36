/** Which cards are so old that a rest may sum their receipts into one. Their effects can then no longer be undone. */

import { evenings, postedAt } from "../chat/evenings";
import { messagesOfThread } from "../chat/threads";
import { type Receipts, threadOf } from "./receipt";

/** By post, every exchange is an evening by itself, and a card may wait for days. */
const WEEK = 7 * 24 * 60 * 60 * 1000;

/** More rolls of one character than two evenings hold. It bounds a log that never seems to end an evening. */
const MOST_THREADS = 250;

/** When a card was last added to the thread of a receipt. Nothing, if all its cards are deleted. */
export function lastPlayed(key: string): number | undefined {
  const messages = messagesOfThread(threadOf(key));
  return messages.length ? Math.max(...messages.map(postedAt)) : undefined;
}

/** The time before which an actor's cards may be settled. */
export function settlingTime(receipts: Receipts): number {
  const [opening] = evenings().at(-2) ?? [];
  const beforeTwoEvenings = Math.min(opening ? postedAt(opening) : 0, Date.now() - WEEK);
  const threads = [...new Set(Object.keys(receipts).map(threadOf))];
  const newestFirst = threads.map((thread) => lastPlayed(thread) ?? 0).sort((a, b) => b - a);
  return Math.max(beforeTwoEvenings, newestFirst[MOST_THREADS - 1] ?? 0);
}
