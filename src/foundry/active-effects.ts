/** What differs between the Active Effects of v13 and v14. */
import type { Changes } from "./documents";

/** v14 moved an Active Effect's changes under `system`. */
export function effectChanges(effect: ActiveEffect): { key?: string }[] {
  const changes = foundry.utils.getProperty(effect, game.release.generation >= 14 ? "system.changes" : "changes");
  return Array.isArray(changes) ? changes : [];
}

/** What is left of a duration now. Foundry works that out only when it is asked. */
export function durationOf(effect: ActiveEffect): { label?: string; remaining?: number | null; expired?: boolean } {
  effect.updateDuration();
  return Object(effect.duration);
}

/** v14 marks such an effect, and stops applying it. v13 only counts down. */
export function hasRunOut(effect: ActiveEffect): boolean {
  const { expired, remaining } = durationOf(effect);
  return game.release.generation >= 14 ? !!expired : typeof remaining === "number" && remaining <= 0;
}

/** The changes that start an effect's duration now. Foundry starts only one that is made directly on an actor. */
export function startUpdate(): Changes {
  const fromNow = foundry.utils.flattenObject(ActiveEffect.implementation.getInitialDuration());
  return { ...fromNow, ...(game.release.generation >= 14 && { "duration.expired": false }) };
}
