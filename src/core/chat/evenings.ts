/** Splits the log into evenings. One ends with the GM's card for that, or with a long silence. */

const LONGEST_PAUSE = 6 * 60 * 60 * 1000;

export const postedAt = ({ timestamp }: ChatMessage): number => timestamp ?? 0;

const isEnd = ({ type, author }: ChatMessage) => type === "evening" && author?.isGM !== false;

/** Oldest first. Talk with no card in it is no evening. */
export function evenings(): ChatMessage[][] {
  const all: ChatMessage[][] = [];
  let last: ChatMessage | undefined;
  for (const message of game.messages.contents.sort((a, b) => postedAt(a) - postedAt(b))) {
    if (!last || isEnd(last) || postedAt(message) - postedAt(last) > LONGEST_PAUSE) all.push([]);
    all.at(-1)?.push(message);
    last = message;
  }
  return all.filter((messages) => messages.some(({ type }) => type !== "base"));
}
