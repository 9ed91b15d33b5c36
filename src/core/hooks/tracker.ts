/** Adds the phase, whose turn it is, and each combatant's deed to Foundry's tracker, and keeps its marker in place. */
import { report } from "../../foundry/errors";
import { inSnapshot } from "../../foundry/snapshot";
import { isGM } from "../../foundry/system";
import { loadTemplates, renderLoaded, templatePath } from "../../foundry/templates";
import { handleClick, inTurn } from "../applications/actions";
import { FoesPanel } from "../applications/foes-panel";
import { BaseActorModel } from "../data/actor";
import { ORDERING, TercetCombat } from "../documents/combat";
import { TercetCombatant } from "../documents/combatant";
import { openRollDialog, ruleSetOf } from "../rule-sets";

/** A burst of changes draws it once. */
export const refreshTracker = foundry.utils.debounce(() => {
  if (game.combat?.started) void ui.combat?.render();
}, 50);

/** The ids of the actors in the tracker, as it was last drawn. */
let tracked = new Set<string | null>();

export const isTracked = ({ id }: Actor): boolean => tracked.has(id);

/** A roll in the second phase may change the order of those who are still to come. */
export function followCards(): void {
  if (!game.user.isActiveGM) return;
  for (const combat of game.combats) {
    if (combat instanceof TercetCombat && combat.phase === "resolving") combat.reorderRemaining().catch(report);
  }
}

/** Gives a drawn template, whose one button, if it has one, does this. */
function drawn(template: string, context: object, onClick: (event: MouseEvent) => unknown): DocumentFragment {
  const holder = document.createElement("template");
  holder.innerHTML = renderLoaded(templatePath(template), context);
  const button = holder.content.querySelector("button");
  button?.addEventListener("click", (event) => {
    // A click on a row pans to its token.
    event.stopPropagation();
    void handleClick(event, button, () => onClick(event));
  });
  return holder.content;
}

function phaseBar({ phase, turnInWords }: TercetCombat): DocumentFragment {
  const context = {
    phases: phase !== "acting" && { declaring: phase === "declaring", resolving: phase === "resolving" },
    turn: turnInWords,
    hasFoes: isGM() && phase !== "acting",
  };
  return drawn("core/combat/phase-bar", context, () => new FoesPanel().open());
}

function rowAddition(combatant: TercetCombatant, isTheirTurn: boolean): DocumentFragment {
  const { actor, name, isDefeated } = combatant;
  const system = BaseActorModel.of(actor);
  const { note, declared } = combatant.trackerEntry;
  const mayAct = !!system?.metadata.isCharacter && combatant.isOwner && !isDefeated && !declared;
  const context = {
    name,
    note: system?.downLabel ?? note,
    // The GM acts for the foes from their panel, and here only in their turn.
    mayAct: mayAct && (isTheirTurn || !isGM()),
    isTheirTurn,
  };
  return drawn("core/combat/tracker-row", context, (event) => {
    const ruleSet = actor && ruleSetOf(actor);
    return ruleSet && openRollDialog(ruleSet.id, { actor, event, attack: ruleSet.fight && {} });
  });
}

function annotate(combat: unknown, element: HTMLElement): void {
  for (const old of element.querySelectorAll(".tercet-phase, .tercet-turn")) old.remove();
  if (!(combat instanceof TercetCombat) || !combat.started) return;
  tracked = new Set(combat.combatants.map(({ actorId }) => actorId));
  const rows = [...element.querySelectorAll<HTMLElement>("[data-combatant-id]")];
  rows[0]?.parentElement?.before(phaseBar(combat));
  for (const row of rows) {
    const combatant = combat.combatants.get(row.dataset.combatantId ?? "");
    if (!(combatant instanceof TercetCombatant)) continue;
    row.classList.toggle("defeated", combatant.isDefeated);
    (row.querySelector(".token-name") ?? row).append(rowAddition(combatant, combatant === combat.combatant));
  }
}

/** An option of a write to a combatant: the id of the one whose turn it was. */
const MARKER = "tercetMarker";

function noteMarker({ parent: combat }: Combatant, options: object): void {
  if (combat?.started && !(ORDERING in options)) Object.assign(options, { [MARKER]: combat.combatant?.id });
}

/** Adding or removing a combatant, or typing an initiative, moves the others under the marker's index. */
function restoreMarker({ parent: combat }: Combatant, options: object, userId: string): void {
  if (!combat || userId !== game.user.id || !(MARKER in options)) return;
  const restore = async () => {
    const turn = combat.turns.findIndex(({ id }) => id === options[MARKER]);
    const quietly: object = { turnEvents: false };
    if (turn >= 0 && turn !== combat._source.turn) await combat.update({ turn }, quietly);
  };
  inTurn(combat.uuid, restore).catch(report);
}

export function registerTrackerHooks(): void {
  Hooks.on(
    "renderCombatTracker",
    (tracker, element) =>
      void loadTemplates()
        .then(() => inSnapshot(() => annotate(tracker.viewed, element)))
        .catch(report),
  );
  Hooks.on("preCreateCombatant", (combatant, _data, options) => noteMarker(combatant, options));
  Hooks.on("preUpdateCombatant", (combatant, _changes, options) => noteMarker(combatant, options));
  Hooks.on("preDeleteCombatant", noteMarker);
  Hooks.on("createCombatant", restoreMarker);
  Hooks.on("updateCombatant", (combatant, _changes, options, userId) => restoreMarker(combatant, options, userId));
  Hooks.on("deleteCombatant", restoreMarker);
}
