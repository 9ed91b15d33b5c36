/** Foundry's combat tracker, ordered and annotated from this round's cards. It is all derived: nothing is written. */
import { cardOf } from "../card/card";
import { safely } from "../card/element";
import { linkedTo } from "../card/threads";
import { ruleSetOf } from "../rule-set";

function turnOf({ actor, parent: combat }: Combatant) {
  if (!actor || !combat?.started) return undefined;
  const cards = linkedTo(`${combat.id}-${combat.round}`)
    .flatMap((message) => cardOf(message) ?? [])
    .filter((card) => card.facts.actor?.uuid === actor.uuid && !card.broken && card.standing === "counts");
  return safely(() => ruleSetOf(actor)?.turn?.(actor, cards), undefined);
}

export function refreshTracker(): void {
  if (!game.combat?.started) return;
  game.combat.setupTurns();
  void ui.combat?.render();
}

export function registerTracker(): void {
  class TercetCombat extends Combat {
    protected override _sortCombatants(a: Combatant, b: Combatant): number {
      const rank = (combatant: Combatant) => turnOf(combatant)?.rank ?? -Number.MAX_SAFE_INTEGER;
      return rank(b) - rank(a) || super._sortCombatants(a, b);
    }
  }
  Object.assign(CONFIG.Combat, { documentClass: TercetCombat });

  Hooks.on("renderCombatTracker", (_, element) => {
    for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
      const combatant = game.combat?.combatants.get(row.dataset.combatantId ?? "");
      const note = combatant && turnOf(combatant)?.note;
      row.querySelector(".tercet-turn")?.remove();
      if (!note) continue;
      const line = Object.assign(document.createElement("small"), { className: "tercet-turn", textContent: note });
      (row.querySelector(".token-name") ?? row).append(line);
    }
  });
}
