/** `[pool] [vs <versus>] [label] [; part]…`, split but not yet read. A pool is a word such as `4` or `4d+2`. */
export interface Command {
  pool?: string;
  versus?: string;
  label: string;
  parts: string[];
}

/** A first word that starts like a number is the pool, so that a mistyped one is refused and not taken for a label. */
export function splitCommand(text: string): Command {
  const [head = "", ...rest] = text.split(/[;；]/);
  const words = head.split(/\s+/).filter(Boolean);
  const pool = /^[-+−]?\p{Nd}/u.test(words[0] ?? "") ? words.shift() : undefined;
  const versus = /^vs\.?$/i.test(words[0] ?? "") ? (words.splice(0, 2)[1] ?? "") : undefined;
  return { pool, versus, label: words.join(" "), parts: rest.map((part) => part.trim()).filter(Boolean) };
}
