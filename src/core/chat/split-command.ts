/** `[pool] [vs <versus>] [label] [; part]…`, split but not yet read. A pool is a word such as `4` or `4d+2`. */
export interface Command {
  pool?: string;
  versus?: string;
  label: string;
  parts: string[];
}

const startsLikeNumber = (word = "") => /^[-+−]?\p{Nd}/u.test(word);

/** "vs" always sets a difficulty. Its other spellings may begin a label too, so they do only before a number. */
const isVersus = ([word = "", next]: string[]) =>
  /^vs\.?$/i.test(word) || (/^(versus|v\.?)$/i.test(word) && startsLikeNumber(next));

/** A first word that starts like a number is the pool, so that a mistyped one is refused and not taken for a label. */
export function splitCommand(text: string): Command {
  const [head = "", ...rest] = text.split(/[;；]/);
  const words = head.split(/\s+/).filter(Boolean);
  const pool = startsLikeNumber(words[0]) ? words.shift() : undefined;
  const versus = isVersus(words) ? (words.splice(0, 2)[1] ?? "") : undefined;
  return { pool, versus, label: words.join(" "), parts: rest.map((part) => part.trim()).filter(Boolean) };
}

const BONUS = [/^[-+−＋－] ?\p{Nd}\S*/u, /(?<= )[-+−＋－]\p{Nd}\S*/u, /^\p{Nd}+d6?(?!\S)/iu];

const DIFFICULTY = [
  /^\p{Nd}+(?!\S)/u,
  /(?<=^| )(vs\.?|versus|dc|difficulty) ?\p{Nd}+/iu,
  /^(against|diff\.?|gegen|contre|contra) ?\p{Nd}+/iu,
];

/** A number in the label that was likely meant for the roll, if there is one. What is in quotes is only words. */
export function strayNumber({ versus, label }: Command, { hasDifficulty }: { hasDifficulty: boolean }) {
  const unquoted = label.replace(/["“„«][^"“”»]*["“”»]/g, "…");
  const patterns = hasDifficulty && versus === undefined ? [...BONUS, ...DIFFICULTY] : BONUS;
  return patterns.map((pattern) => pattern.exec(unquoted)?.[0]).find(Boolean);
}
