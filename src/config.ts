/** Tells Foundry, and its typings, of the system's documents, models, Rolls, sheets and settings. */
import { ChallengeSheet } from "./core/applications/challenge-sheet";
import { BaseItemSheet } from "./core/applications/item-sheet";
import { ListSettingDialog } from "./core/applications/list-setting-dialog";
import { WelcomeDialog } from "./core/applications/welcome-dialog";
import { CardElement } from "./core/chat/card-element";
import { CharacterCard } from "./core/chat/character-card";
import { EveningCard } from "./core/chat/evening-card";
import { LootCard } from "./core/chat/loot-card";
import { registerStatuses } from "./core/combat/statuses";
import { CHALLENGE_TYPE, ChallengeModel } from "./core/data/challenge";
import { NoteModel } from "./core/data/note";
import { D6Roll } from "./core/dice/d6-roll";
import { TercetActor } from "./core/documents/actor";
import { TercetChatMessage } from "./core/documents/chat-message";
import { TercetCombat } from "./core/documents/combat";
import { TercetCombatant } from "./core/documents/combatant";
import { TercetItem } from "./core/documents/item";
import type { RuleSet } from "./core/rule-sets";
import { registerSettings, settingMenu } from "./foundry/settings";
import { SYSTEM } from "./foundry/system";
import { action, type ActionModels } from "./rulesets/action";
import { doubles, type DoublesModels } from "./rulesets/doubles";
import { task, type TaskModels } from "./rulesets/task";

export const RULE_SETS: RuleSet[] = [action, task, doubles];

type Models = ActionModels & TaskModels & DoublesModels;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: Models["Actor"];
    Item: Models["Item"] & { challenge: typeof ChallengeModel };
    ChatMessage: Models["ChatMessage"] & {
      note: typeof NoteModel;
      character: typeof CharacterCard;
      loot: typeof LootCard;
      evening: typeof EveningCard;
    };
  }
}

function configureDocuments(): void {
  Object.assign(CONFIG.Actor, { documentClass: TercetActor });
  Object.assign(CONFIG.Item, { documentClass: TercetItem });
  Object.assign(CONFIG.ChatMessage, { documentClass: TercetChatMessage });
  Object.assign(CONFIG.Combat, { documentClass: TercetCombat });
  Object.assign(CONFIG.Combatant, { documentClass: TercetCombatant });
}

type DocumentTypes = Pick<RuleSet, "models" | "sheets">;

/** The types that belong to no one rule set. */
const SHARED_TYPES: DocumentTypes = {
  models: {
    Actor: {},
    Item: { [CHALLENGE_TYPE]: ChallengeModel },
    ChatMessage: { note: NoteModel, character: CharacterCard, loot: LootCard, evening: EveningCard },
  },
  sheets: { [CHALLENGE_TYPE]: ChallengeSheet },
};

function configureModels({ models }: DocumentTypes): void {
  Object.assign(CONFIG.Actor.dataModels, models.Actor);
  Object.assign(CONFIG.Item.dataModels, models.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, models.ChatMessage);
  for (const [type, { metadata }] of Object.entries(models.Actor)) {
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: metadata.bars, value: [] } });
  }
}

/**
 * A world stores its choice of sheet by the class's name, and modules hook on it. So whichever class a type has, it is
 * registered as `TercetActorSheet` or `TercetItemSheet`.
 */
function registerSheets({ models, sheets }: DocumentTypes): void {
  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: "TERCET.sheet.label" };
  for (const type of Object.keys(models.Actor)) {
    class TercetActorSheet extends (sheets[type] as typeof foundry.applications.sheets.ActorSheetV2) {}
    Actors.registerSheet(SYSTEM, TercetActorSheet, { ...options, types: [type] });
  }
  for (const type of Object.keys(models.Item)) {
    class TercetItemSheet extends ((sheets[type] ?? BaseItemSheet) as typeof foundry.applications.sheets.ItemSheetV2) {}
    Items.registerSheet(SYSTEM, TercetItemSheet, { ...options, types: [type] });
  }
}

/** Call it at `init`. */
export function configureFoundry(): void {
  configureDocuments();
  registerStatuses();
  // The combat gives out the places. This is for a module that rolls one combatant by itself.
  Object.assign(CONFIG.Combat, { initiative: { formula: "0", decimals: 0 } });
  customElements.define(CardElement.TAG, CardElement);
  configureModels(SHARED_TYPES);
  registerSheets(SHARED_TYPES);
  CONFIG.Dice.rolls.push(D6Roll);
  for (const ruleSet of RULE_SETS) {
    CONFIG.Dice.rolls.push(ruleSet.Roll);
    configureModels(ruleSet);
    registerSheets(ruleSet);
    for (const list of ruleSet.lists ?? []) settingMenu(list.config.key, () => new ListSettingDialog(list).open());
  }
  settingMenu("welcome", () => new WelcomeDialog().open());
  registerSettings();
}
