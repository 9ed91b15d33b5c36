/** Two things go wrong. A refusal is told to the user, who can act on it. Anything else is a bug, and keeps its stack. */
import { notify, t, type TextKey, type Words } from "./text";

/** Something that the user asked for and cannot have. Its message is translated, and names the cause. */
export class Refusal extends RangeError {
  constructor(key: TextKey, words?: Words) {
    super(t(key, words));
  }
}

/** Refuses with the answer of a `why…` function, if it gave one. */
export function refuseIf(reason: string | undefined): void {
  if (reason) throw new Refusal("say", { text: reason });
}

/** Gives what `work` gives, or the Refusal that it throws. A bug is thrown on. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Hands a bug to Foundry, which logs its stack and tells the modules that listen for errors. */
export function logBug(error: unknown, location = "Tercet"): void {
  Hooks.onError(location, error instanceof Error ? error : new Error(String(error)), { log: "error" });
}

/** Tells the user why something that they did has not happened. */
export function report(error: unknown): void {
  if (error instanceof Refusal) return notify(error.message, "warn");
  logBug(error);
  notify(t("error.failed", { cause: error instanceof Error ? error.message : String(error) }), "error");
}
