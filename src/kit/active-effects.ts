import { effectChanges } from "../platform/documents";
import { LIMITS } from "../rules/limits";

/**
 * What Active Effects have done to the score at a path under `system`, as one named source for a roll's working.
 * Foundry does the arithmetic; this is the difference between the prepared score and the stored one.
 */
export function activeChanges(actor: Actor, path: string): { name: string; by: number }[] {
  const key = `system.${path}`;
  const effects = [...actor.allApplicableEffects()].filter(
    (effect) => effect.active && effectChanges(effect).some((change) => change.key === key),
  );
  const score = (data: object) => Number(foundry.utils.getProperty(data, key) ?? 0);
  const by = Math.round(score(actor) - score(actor._source));
  return effects.length && by
    ? [
        {
          name: effects
            .map(({ name }) => name)
            .join(", ")
            .slice(0, LIMITS.name),
          by,
        },
      ]
    : [];
}
