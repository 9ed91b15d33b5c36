/** A list of eighty foes asks the same things of the world for each row. While it is read, each answer is kept. */

let kept: Map<unknown, Map<unknown, unknown>> | undefined;

/** `read` must neither be asynchronous nor change anything. */
export function inSnapshot<T>(read: () => T): T {
  if (kept) return read();
  kept = new Map();
  try {
    return read();
  } finally {
    kept = undefined;
  }
}

/** Inside a snapshot, `read` is called once for each argument, and its callers share the answer. */
export function oncePerSnapshot<Args extends [key?: unknown], T>(read: (...args: Args) => T): (...args: Args) => T {
  return (...args) => {
    if (!kept) return read(...args);
    const answers = kept.get(read) ?? new Map<unknown, unknown>();
    kept.set(read, answers);
    if (!answers.has(args[0])) answers.set(args[0], read(...args));
    return answers.get(args[0]) as T;
  };
}
