/** Foundry's combat tracker, ordered and annotated from this round's cards. */
import { TercetCombatant } from "../documents/combatant";

export function refreshTracker(): void {
  if (!game.combat?.started) return;
  game.combat.setupTurns();
  void ui.combat?.render();
}

function annotate(row: HTMLElement): void {
  row.querySelector(".tercet-turn")?.remove();
  const combatant = game.combat?.combatants.get(row.dataset.combatantId ?? "");
  const note = combatant instanceof TercetCombatant && combatant.trackerEntry?.note;
  if (!note) return;
  const line = Object.assign(document.createElement("small"), { className: "tercet-turn", textContent: note });
  (row.querySelector(".token-name") ?? row).append(line);
}

export function registerTrackerHooks(): void {
  Hooks.on("renderCombatTracker", (_tracker, element) => {
    for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) annotate(row);
  });
}
