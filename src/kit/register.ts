import { D6Roll } from "../platform/dice";
import { registerMigrations } from "../platform/migrate-world";
import { registerSettings } from "../platform/settings";
import { SYSTEM } from "../platform/system";
import { loadTemplates } from "../platform/templates";
import { registerCardElement } from "./card/element";
import { note } from "./card/narration";
import { registerCommands } from "./habits/commands";
import { registerHotbar } from "./habits/hotbar";
import { hideUnusedTypes } from "./habits/menus";
import { registerWelcome } from "./habits/welcome";
import { ruleSetOf, ruleSets } from "./rule-set";
import { actorKindOf, TercetActorSheet } from "./sheet/actor-sheet";
import { TercetItemSheet } from "./sheet/item-sheet";
import { mindDeletions } from "./table/aftermath";
import { goLive } from "./table/live";
import { registerTracker } from "./table/tracker";

/** The picture and token of a new actor. What its creation data says wins. */
function dressToken(actor: Actor, data: object): void {
  const kind = actorKindOf(actor);
  if (!kind) return;
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const img = `systems/${SYSTEM}/assets/${ruleSetOf(actor)?.id}.svg`;
  const defaults = {
    img,
    prototypeToken: {
      ...(!("img" in data) && { texture: { src: img } }),
      actorLink: kind.linked,
      disposition: kind.linked ? FRIENDLY : HOSTILE,
      sight: { enabled: kind.linked },
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: kind.bars[0] ?? null },
      bar2: { attribute: kind.bars[1] ?? null },
    },
  };
  const given = Object.fromEntries(Object.entries(data).filter(([key, value]) => key in defaults && value));
  const changes: object = foundry.utils.mergeObject(defaults, given);
  actor.updateSource(changes);
}

/** Tells Foundry of everything that the rule sets have declared. Call it at `init`. */
export function register(): void {
  const { Actors, Items } = foundry.documents.collections;
  CONFIG.Dice.rolls.push(D6Roll);
  for (const { actors, items, Roll } of ruleSets) {
    CONFIG.Dice.rolls.push(Roll);
    Object.assign(CONFIG.Item.dataModels, items);
    for (const [type, { Model, bars }] of Object.entries(actors)) {
      Object.assign(CONFIG.Actor.dataModels, { [type]: Model });
      Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: bars, value: [] } });
    }
  }
  for (const { kind, Model } of [note, ...ruleSets.flatMap(({ cards }) => cards)]) {
    Object.assign(CONFIG.ChatMessage.dataModels, { [kind.type]: Model });
  }
  Actors.registerSheet(SYSTEM, TercetActorSheet, { makeDefault: true, label: "TERCET.sheet.label" });
  Items.registerSheet(SYSTEM, TercetItemSheet, { makeDefault: true, label: "TERCET.sheet.label" });
  Hooks.on("preCreateActor", dressToken);
  registerSettings();
  registerMigrations();
  registerCardElement();
  registerTracker();
  registerCommands();
  registerHotbar();
  registerWelcome();
  hideUnusedTypes();
  goLive();
  mindDeletions();
  void loadTemplates();
}
