import { getProperty } from "./objects";
import type { Action, Data } from "./protocol";

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

/** The least role that holds each permission. */
export const PERMISSIONS: Record<string, number | undefined> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MANUAL_ROLLS: ROLES.TRUSTED,
  MESSAGE_WHISPER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
};

const CREATION: Record<string, string | undefined> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Macro: "MACRO_SCRIPT",
  Token: "TOKEN_CREATE",
};

/** A stored document with what its permissions depend on. */
export interface Subject {
  type: string;
  source: Data;
  parent: Subject | null;
  findActor(id: unknown): Data | undefined;
}

export function isGM(user: Data): boolean {
  return Number(user.role) >= ROLES.ASSISTANT;
}

export function hasPermission(user: Data, permission: string): boolean {
  const granted = getProperty(user.permissions, permission);
  return typeof granted === "boolean" ? granted : Number(user.role) >= (PERMISSIONS[permission] ?? Infinity);
}

/** The level that a user holds by ownership, leaving aside the GM's right to everything. */
export function levelOf(user: Data, subject: Subject): number {
  const { type, source, parent } = subject;
  const ownedIf = (owns: boolean) => (owns ? LEVELS.OWNER : LEVELS.NONE);
  if (type === "ChatMessage") return ownedIf(source.author === user._id);
  if (type === "User") return ownedIf(source._id === user._id);
  if (type === "Setting") return ownedIf(source.user === user._id);
  if (type === "Macro" && source.author === user._id) return LEVELS.OWNER;
  if (type === "Token" || type === "Combatant") {
    const actor = subject.findActor(source.actorId);
    return actor ? levelOf(user, { ...subject, type: "Actor", source: actor, parent: null }) : LEVELS.NONE;
  }
  if (parent && type !== "JournalEntryPage" && type !== "Actor") return levelOf(user, parent);
  const ownership = (source.ownership ?? {}) as Record<string, number | undefined>;
  const level = ownership[String(user._id)] ?? ownership.default ?? LEVELS.INHERIT;
  if (level !== LEVELS.INHERIT) return level;
  return parent ? levelOf(user, parent) : LEVELS.NONE;
}

export function mayModify(user: Data, action: Action, subject: Subject, changes: Data = {}): boolean {
  if (isGM(user)) return true;
  const { type, parent } = subject;
  const owns = levelOf(user, subject) === LEVELS.OWNER;
  const keys = Object.keys(changes).map((key) => key.replace(/^[-=]=/, "").split(".")[0]);
  const only = (...allowed: string[]) => keys.every((key) => ["_id", "_stats", ...allowed].includes(key));

  if (type === "Setting") return hasPermission(user, "SETTINGS_MODIFY") || (owns && only("value"));
  if (type === "Combat") return action === "update" && keys.length > 0 && only("round", "turn");
  if (type === "User") return action === "update" && owns && only("character", "color", "avatar", "hotbar", "flags");
  if (action === "create") {
    if (type === "ChatMessage" || (parent && type !== "Token")) return owns;
    return hasPermission(user, CREATION[type] ?? "");
  }
  if (type === "Combatant") return action === "update" && owns && only("initiative", "defeated", "flags", "system");
  if (action === "delete") return owns && type !== "Token";
  return owns && !keys.includes("author") && !keys.includes("ownership");
}
