/** Lengths as people count them: an emoji or an accented letter is one character, however it is encoded. */

/** No real character takes more code units than this. One that is piled with accents must not pass for short. */
const LONGEST_CHARACTER = 16;

const segmenter = new Intl.Segmenter();

/** The start of a text, to at most so many characters. */
export function cutTo(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const characters = [...segmenter.segment(text.slice(0, limit * LONGEST_CHARACTER))];
  return characters
    .slice(0, limit)
    .map(({ segment }) => segment)
    .join("");
}

export const isWithin = (text: string, limit: number): boolean => cutTo(text, limit) === text;
