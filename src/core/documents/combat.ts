import { TercetCombatant } from "./combatant";

function rankOf(combatant: Combatant): number {
  const entry = combatant instanceof TercetCombatant ? combatant.trackerEntry : undefined;
  return entry?.rank ?? -Number.MAX_SAFE_INTEGER;
}

export class TercetCombat extends Combat {
  /** Foundry calls this unbound, so it cannot use `this`. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return rankOf(b) - rankOf(a) || super._sortCombatants(a, b);
  }
}
