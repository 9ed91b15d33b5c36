import { WORLD_TYPES } from "../../shared/hierarchy";
import type { Snapshot } from "../../shared/protocol";
import type { ContextMenu } from "../apps/context-menu";
import type { Actor, Item } from "../documents/actor";
import { ChatMessages } from "../documents/chat-message";
import { Actors, Items, Journal, WorldCollection } from "../documents/collections";
import { CombatEncounters, type Combat } from "../documents/combat";
import { CompendiumCollection } from "../documents/compendium";
import { handleEvent, setPresence } from "../documents/events";
import type { Macro } from "../documents/journal";
import { Scenes } from "../documents/scene";
import { Users, type User } from "../documents/user";
import type { ChatLog } from "../ui/chat-log";
import type { CompendiumDirectory } from "../ui/compendia";
import { applyTheme, renderInterface } from "../ui/interface";
import { Notifications } from "../ui/notifications";
import type { Players } from "../ui/players";
import type { AbstractSidebarTab, Sidebar, TABS } from "../ui/sidebar";
import { TooltipManager } from "../ui/tooltip";
import { Tours } from "../ui/tours";
import { Collection } from "./collection";
import { DOCUMENTS } from "./config";
import { connection } from "./connection";
import { registerCoreSettings } from "./core-settings";
import { withhold } from "./guard";
import { Hooks } from "./hooks";
import { Localization, i18n } from "./i18n";
import { ClientKeybindings } from "./keybindings";
import { ClientSettings } from "./settings";
import { CONFIG, boot, game, inner, ui } from "./state";

export interface Game {
  ready: boolean;
  userId: string;
  user: User;
  world: { id: string };
  documentTypes: Record<string, string[]>;
  modules: Collection<{ id: string; active: boolean }>;
  i18n: Localization;
  settings: ClientSettings;
  tours: Tours;
  tooltip: TooltipManager;
  keybindings: ClientKeybindings;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  messages: ChatMessages;
  macros: WorldCollection<Macro>;
  scenes: Scenes;
  combats: CombatEncounters;
  combat: Combat | null;
  packs: Collection<CompendiumCollection>;
}

export interface Interface extends Record<keyof typeof TABS, AbstractSidebarTab> {
  notifications: Notifications;
  sidebar: Sidebar;
  chat: ChatLog;
  compendium: CompendiumDirectory;
  players: Players;
  context?: ContextMenu;
}

const COLLECTIONS: Record<string, [string | null, new (type: string) => WorldCollection]> = {
  User: ["users", Users],
  Setting: [null, WorldCollection],
  Folder: ["folders", WorldCollection],
  Actor: ["actors", Actors],
  Item: ["items", Items],
  Scene: ["scenes", Scenes],
  Combat: ["combats", CombatEncounters],
  JournalEntry: ["journal", Journal],
  Macro: ["macros", WorldCollection],
  ChatMessage: ["messages", ChatMessages],
};

function declareTypes(): void {
  game.documentTypes = {};
  for (const { documentName } of Object.values(DOCUMENTS)) {
    const declared = Object.keys(boot.manifest.documentTypes?.[documentName] ?? {});
    game.documentTypes[documentName] = [
      ...(documentName === "JournalEntryPage" ? ["text", "image"] : ["base"]),
      ...declared,
    ];
    for (const type of declared) CONFIG[documentName].typeLabels[type] ??= `TYPES.${documentName}.${type}`;
  }
}

function load(type: string, snapshot: Snapshot): void {
  const [name, Type] = COLLECTIONS[type];
  const collection = (CONFIG[type].collection = new Type(type));
  if (name) Object.assign(game, { [name]: collection });
  for (const source of snapshot.collections[type]) collection.load(source);
}

function loadWorld(snapshot: Snapshot): void {
  game.packs = new Collection();
  for (const pack of snapshot.packs) game.packs.set(`${pack.packageName}.${pack.name}`, new CompendiumCollection(pack));
  for (const type of WORLD_TYPES) if (type !== "Setting") load(type, snapshot);
  Object.defineProperties(game, {
    user: { get: () => game.users.get(game.userId) },
    combat: { get: () => game.combats.viewed },
  });
  setPresence(snapshot.active);
  inner.documentsReady = true;
  for (const type of WORLD_TYPES)
    for (const document of CONFIG[type].collection?.values() ?? []) document._safePrepareData();
}

function localizeModels(): void {
  for (const { documentName } of Object.values(DOCUMENTS)) {
    for (const model of Object.values(CONFIG[documentName].dataModels))
      if (model) Localization.localizeDataModel(model);
  }
}

export async function startGame(): Promise<void> {
  const { generation, version, manifest, userId } = boot;
  const snapshot = await connection.open();
  Object.assign(game, {
    ready: false,
    view: "game",
    userId,
    version,
    release: { generation, version, build: Number(version.split(".")[1]) },
    system: { flags: {}, ...manifest },
    world: { id: "table", title: "The Table" },
    modules: new Collection(),
    i18n,
    settings: new ClientSettings(),
    tours: new Tours(),
    tooltip: new TooltipManager(),
    keybindings: new ClientKeybindings(),
  });
  withhold("game", game, "audio cards clipboard keyboard playlists socket tables time");
  withhold("ui", ui, "cards controls menu nav pause playlists scenes tables windows");
  declareTypes();
  load("Setting", snapshot);
  registerCoreSettings();
  applyTheme();
  inner.beforeInit?.();
  Hooks.callAll("init");
  game.keybindings._close();

  await i18n.initialize(String(game.settings.get("core", "language")));
  localizeModels();
  Hooks.callAll("i18nInit");

  loadWorld(snapshot);
  Hooks.callAll("setup");

  ui.notifications = new Notifications();
  document.body.append(ui.notifications.element);
  await renderInterface();
  connection.listen(handleEvent);
  game.ready = true;
  Hooks.callAll("ready");
}
