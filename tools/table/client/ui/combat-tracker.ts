import { button, h, iconButton } from "../core/dom";
import { CONFIG, game, type Data } from "../core/state";
import type { Combat, Combatant } from "../documents/combat";
import { openSheet } from "./open-sheet";
import { AbstractSidebarTab } from "./sidebar";
import { actorPicker, statusIcons } from "./tokens";

/** The tracker's skull sets both the combatant's flag and the status. */
async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated, overlay: true });
}

export class CombatTracker extends AbstractSidebarTab {
  static tabName = "combat";
  static DEFAULT_OPTIONS: Data = { classes: ["directory", "combat-sidebar"] };

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  async _onFirstRender(): Promise<void> {
    game.combats.apps.push(this);
  }

  _onActivate(): void {
    void this.render();
  }

  _getEntryContextOptions(): Data[] {
    return [];
  }

  async _prepareContext(): Promise<Data> {
    return { combat: this.viewed, user: game.user };
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, hidden, isDefeated, isOwner } = combatant;
    const active = combat.started && index === combat.turn;
    return {
      id,
      name,
      img,
      initiative,
      hidden,
      isDefeated,
      isOwner,
      active,
      css: [active && "active", combatant.defeated && "defeated"].filter(Boolean).join(" "),
    };
  }

  async _build(): Promise<Node[]> {
    const combat = this.viewed;
    const title = combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No encounter";
    const add =
      game.user.isGM && actorPicker("Add a combatant", (actor) => actor && game.combats.join({ actorId: actor.id }));
    const rows: Node[] = [];
    for (const [index, combatant] of combat?.turns.entries() ?? []) {
      if (combat && combatant.visible)
        rows.push(this.#row(combat, combatant, await this._prepareTurnContext(combat, combatant, index)));
    }
    return [
      h("header", { class: "combat-tracker-header" }, h("strong", { class: "encounter-title" }, title), add),
      h("ol", { class: "combat-tracker directory-list plain" }, ...rows),
      h("nav", { class: "combat-controls", "aria-label": "Combat controls" }, ...this.#controls(combat)),
    ];
  }

  #controls(combat: Combat | null): Node[] {
    if (!game.user.isGM)
      return combat?.started && combat.combatant?.isOwner ? [button("End Turn", () => combat.nextTurn())] : [];
    if (!combat) return [button("Create Encounter", () => CONFIG.Combat.documentClass.create({ active: true }))];
    const end = button("End Combat", () => combat.endCombat());
    const rolling = [button("Roll All", () => combat.rollAll()), button("Roll NPCs", () => combat.rollNPC())];
    if (!combat.started) return [...rolling, button("Begin Combat", () => combat.startCombat()), end];
    return [
      ...rolling,
      button("Previous Round", () => combat.previousRound()),
      button("Previous Turn", () => combat.previousTurn()),
      button("Next Turn", () => combat.nextTurn()),
      button("Next Round", () => combat.nextRound()),
      end,
    ];
  }

  #row(combat: Combat, combatant: Combatant, turn: Data): HTMLElement {
    const name = String(turn.name);
    const mayRoll = turn.initiative === null && combatant.isOwner;
    const roll = () => combat.rollInitiative([combatant.id]);
    const initiative = mayRoll
      ? button("Roll", roll, { class: "combatant-control roll", "aria-label": `Roll initiative for ${name}` })
      : String(turn.initiative ?? "");
    const controls = h(
      "div",
      { class: "combatant-controls" },
      statusIcons(combatant.actor),
      game.user.isGM &&
        iconButton("defeated", `Mark ${name} defeated`, () => toggleDefeated(combatant), {
          "aria-pressed": String(turn.isDefeated),
        }),
      game.user.isGM && iconButton("delete", `Remove ${name}`, () => combatant.delete()),
    );
    return h(
      "li",
      { class: `combatant directory-item ${String(turn.css)}`, "data-combatant-id": combatant.id },
      h("img", { class: "token-image thumbnail", src: String(turn.img ?? "icons/svg/mystery-man.svg"), alt: "" }),
      h(
        "div",
        { class: "token-name" },
        h("strong", { class: "name", ondblclick: () => openSheet(combatant.actor) }, name),
        controls,
      ),
      h("div", { class: "token-initiative" }, initiative),
    );
  }
}
