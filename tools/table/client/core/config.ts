import { mapValues } from "../../shared/objects";
import type { ApplicationV2 } from "../apps/application";
import type { DataModel } from "../data/model";
import { PoolTerm } from "../dice/pool";
import { Roll } from "../dice/roll";
import { DiceTerm, Die, NumericTerm, OperatorTerm, type RollTerm } from "../dice/terms";
import { ActiveEffect } from "../documents/active-effect";
import { Actor, Item } from "../documents/actor";
import { Card, Cards } from "../documents/cards";
import { ChatMessage } from "../documents/chat-message";
import type { WorldCollection } from "../documents/collections";
import { Combat, Combatant } from "../documents/combat";
import type { Document } from "../documents/document";
import { Folder } from "../documents/folder";
import { JournalEntry, JournalEntryPage, Macro } from "../documents/journal";
import { Scene, TokenDocument } from "../documents/scene";
import { Setting, User } from "../documents/user";
import { ChatLog } from "../ui/chat-log";
import { CombatTracker } from "../ui/combat-tracker";
import { CompendiumDirectory } from "../ui/compendia";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "../ui/directories";
import type { Enricher } from "../ui/enrich";
import { Hotbar } from "../ui/hotbar";
import { Players } from "../ui/players";
import { Settings } from "../ui/settings";
import { Sidebar } from "../ui/sidebar";
import { TokenList } from "../ui/tokens";
import { withhold } from "./guard";
import { CONFIG, isV14 } from "./state";

export const DOCUMENTS = {
  ActiveEffect,
  Actor,
  Card,
  Cards,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
};

interface DocumentConfig<T = typeof Document> {
  documentClass: T;
  dataModels: Record<string, typeof DataModel | undefined>;
  typeLabels: Record<string, string>;
  compendiumIndexFields: string[];
  /** The world's documents of this kind, once they are loaded. */
  collection?: WorldCollection;
}

type Modes = Record<string, { label: string }>;

export type Config = Record<string, DocumentConfig> & {
  ChatMessage: DocumentConfig<typeof ChatMessage> & { batchSize: number; modes?: Modes };
  Combat: DocumentConfig & { initiative: { formula: string | null } };
  Dice: {
    rolls: (typeof Roll)[];
    terms: Record<string, typeof DiceTerm>;
    termTypes: Record<string, typeof RollTerm>;
    rollModes: Modes;
    randomUniform(): number;
  };
  TextEditor: { enrichers: Enricher[] };
  statusEffects: { id: string; name: string; img: string }[];
  specialStatusEffects: { DEFEATED: string };
  ui: Record<string, new () => ApplicationV2>;
};

/** A few of Foundry's own statuses, each with its icon. */
const CORE_STATUSES = { dead: "skull", unconscious: "unconscious", prone: "falling" };

export function fillConfig(): void {
  for (const documentClass of Object.values(DOCUMENTS)) {
    CONFIG[documentClass.documentName] = {
      documentClass,
      dataModels: {},
      typeLabels: { base: "TYPES.Base" },
      typeIcons: {},
      compendiumIndexFields: [],
    } as DocumentConfig;
  }
  const modes = mapValues({ public: "Public", gm: "Private", blind: "Blind", self: "Self" }, (name) => ({
    label: `CHAT.Roll${name}`,
  }));
  const rollModes = Object.fromEntries(Object.entries(modes).map(([name, mode]) => [`${name}roll`, mode]));
  Object.assign(CONFIG.Actor, { trackableAttributes: {} });
  Object.assign(
    CONFIG.ChatMessage,
    { batchSize: 100 },
    isV14 && { modes: { ...modes, ic: { label: "In character" } } },
  );
  Object.assign(CONFIG.Combat, { initiative: { formula: null, decimals: 2 } });
  Object.assign(CONFIG, {
    debug: {},
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    statusEffects: Object.entries(CORE_STATUSES).map(([id, icon]) => ({
      id,
      name: `EFFECT.Status${id[0].toUpperCase()}${id.slice(1)}`,
      img: `icons/svg/${icon}.svg`,
    })),
    specialStatusEffects: { DEFEATED: "dead" },
    Dice: {
      rolls: [Roll],
      terms: { d: Die },
      termTypes: { DiceTerm, NumericTerm, OperatorTerm, PoolTerm },
      rollModes,
      randomUniform: Math.random,
    },
    TextEditor: { enrichers: [] },
    ui: {
      sidebar: Sidebar,
      chat: ChatLog,
      combat: CombatTracker,
      tokens: TokenList,
      actors: ActorDirectory,
      items: ItemDirectory,
      journal: JournalDirectory,
      compendium: CompendiumDirectory,
      settings: Settings,
      players: Players,
      hotbar: Hotbar,
    },
  });
  withhold("CONFIG", CONFIG, "Adventure AmbientLight Canvas MeasuredTemplate Playlist Region RollTable queries");
  withhold("CONFIG.Dice", CONFIG.Dice, "fulfillment functions");
}
