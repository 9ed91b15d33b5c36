/** v13 leaves an Active Effect in force when its time is up. The GM's client switches it off, as v14 would end it. */
import { hasRunOut } from "../../foundry/active-effects";
import { tokensInPlay, updateDocument } from "../../foundry/documents";
import { report } from "../../foundry/errors";

/** Doing it twice, as two tabs would, writes the same. */
function endEffects(): void {
  if (game.release.generation >= 14 || !game.user.isActiveGM) return;
  const actors = new Set([...game.actors, ...tokensInPlay().map(({ actor }) => actor)]);
  const effects = [...actors].flatMap((actor) => actor?.appliedEffects ?? []);
  for (const effect of effects.filter(hasRunOut)) updateDocument(effect, { disabled: true }).catch(report);
}

export function registerDurationHooks(): void {
  Hooks.on("updateCombat", endEffects);
  Hooks.on("updateWorldTime", endEffects);
}
