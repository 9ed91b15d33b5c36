import { ROLES, hasPermission, isGM } from "../../shared/permissions";
import { game, ui, type Data } from "../core/state";
import { deletion } from "../data/changes";
import type { Schema } from "../data/nested-fields";
import { ColorField, DocumentIdField, ForeignDocumentField, JSONField, ObjectField } from "../data/simple-fields";
import type { Actor } from "./actor";
import { WorldCollection } from "./collections";
import { Document } from "./document";
import { common, image, integer, name } from "./fields";
import type { Token } from "./scene";

export class User extends Document {
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string | undefined>;
  active = false;
  readonly targets = new Set<Token>();

  static documentName = "User";

  static defineSchema(): Schema {
    return {
      ...common(),
      name: name(),
      role: integer(ROLES.PLAYER),
      color: new ColorField({ initial: "#7a5fb0" }),
      avatar: image("icons/svg/mystery-man.svg"),
      character: new ForeignDocumentField({ documentName: "Actor" }),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isTrusted(): boolean {
    return this.hasRole("TRUSTED");
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  hasRole(role: number | keyof typeof ROLES, { exact = false } = {}): boolean {
    const wanted = typeof role === "string" ? ROLES[role] : role;
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  async assignHotbarMacro(macro: Document | null, slot?: number | string | null) {
    slot ??= Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !this.hotbar[free]);
    if (!(Number(slot) >= 1 && Number(slot) <= 50)) throw new Error("Invalid Hotbar slot requested");
    return this.update(macro ? { [`hotbar.${slot}`]: macro.id } : deletion(`hotbar.${slot}`));
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class Setting extends Document {
  declare key: string;
  declare user: string | null;

  static documentName = "Setting";

  static defineSchema(): Schema {
    return { ...common(), key: name(), value: new JSONField({ required: true }), user: new DocumentIdField() };
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this._announce(options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this._announce(options, userId);
  }

  _announce(options: Data, userId: string): void {
    const config = game.settings.settings.get(this.key);
    if (!config || (this.user && this.user !== game.userId)) return;
    config.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
    void ui.settings?.render();
  }
}
