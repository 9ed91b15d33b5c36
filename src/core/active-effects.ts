import { effectChanges } from "../foundry/active-effects";
import { storedScore } from "../foundry/documents";
import { fitName } from "./text-limits";

/**
 * What Active Effects have done to the score at a path under `system`, as one named source for a roll's working.
 * Foundry does the arithmetic; this is the difference between the prepared score and the stored one.
 */
export function activeChange(actor: Actor, path: string): { name: string; by: number } | undefined {
  const key = `system.${path}`;
  const effects = [...actor.allApplicableEffects()].filter(
    (effect) => effect.active && effectChanges(effect).some((change) => change.key === key),
  );
  const by = Math.round(Number(foundry.utils.getProperty(actor, key) ?? 0) - storedScore(actor, path));
  if (!effects.length || !by) return undefined;
  const names = effects.map(({ name }) => name).join(", ");
  return { name: fitName(names), by };
}
