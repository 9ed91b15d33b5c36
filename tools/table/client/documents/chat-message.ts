import { Hooks, guarded } from "../core/hooks";
import { CONFIG, game, isV14, ui, type Data } from "../core/state";
import { ArrayField, SchemaField, type Schema } from "../data/nested-fields";
import {
  BooleanField,
  DocumentIdField,
  ForeignDocumentField,
  HTMLField,
  JSONField,
  StringField,
} from "../data/simple-fields";
import { saveDataToFile } from "../core/utils";
import { Roll } from "../dice/roll";
import { fixInlineRolls } from "../ui/enrich";
import { messageFrame, type FrameOptions } from "../ui/message-frame";
import type { Actor } from "./actor";
import { WorldCollection } from "./collections";
import { Document } from "./document";
import { common, integer, optionalText, text, typed } from "./fields";
import { controlled, type Token, type TokenDocument } from "./scene";
import type { User } from "./user";

export const ROLL_MODES = { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };
export const MODE_SETTING = isV14 ? "messageMode" : "rollMode";

export interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

interface SpeakerOptions {
  actor?: Actor | null;
  token?: TokenDocument | Token | null;
  scene?: Document | null;
  alias?: string;
}

function privacy(mode: string, whisper: unknown): Data {
  if (mode === "roll") mode = String(game.settings.get("core", MODE_SETTING));
  const known = [...Object.values(ROLL_MODES), ...(isV14 ? Object.keys(CONFIG.ChatMessage.modes ?? {}) : [])];
  if (!known.includes(mode)) throw new Error(`"${mode}" is not a roll mode of this generation.`);
  if (/^(public|ic)/.test(mode)) return { whisper: [], blind: false };
  if (mode.startsWith("self")) return { whisper: [game.userId], blind: false };
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  return { whisper: Array.isArray(whisper) && whisper.length ? whisper : gms, blind: mode.startsWith("blind") };
}

export class ChatMessage extends Document {
  declare author: User | null;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare title?: string;
  declare rolls: Roll[];
  declare whisper: string[];
  declare blind: boolean;
  declare timestamp: number;

  static documentName = "ChatMessage";

  static defineSchema(): Schema {
    const id = () => new DocumentIdField();
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      author: new ForeignDocumentField({ documentName: "User" }, { initial: () => game.userId }),
      speaker: new SchemaField({ scene: id(), token: id(), actor: id(), alias: new StringField() }),
      title: new StringField(),
      content: new HTMLField(),
      flavor: text(),
      rolls: new ArrayField(new JSONField()),
      whisper: new ArrayField(id()),
      blind: new BooleanField(),
      emote: new BooleanField(),
      style: integer(),
      sound: optionalText(),
      timestamp: integer(Date.now),
    };
  }

  static getSpeaker({ actor, token, scene, alias }: SpeakerOptions = {}): Speaker {
    const given = token ?? (actor ? actor.token : [...controlled][0]);
    const placed = given && "document" in given ? given.document : given;
    const who = placed?.actor ?? actor ?? game.user.character;
    return {
      scene: (placed?.parent ?? scene ?? game.scenes.viewed)?.id ?? null,
      token: placed?.id ?? null,
      actor: who?.id ?? null,
      alias: alias ?? placed?.name ?? who?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker?: Speaker): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  static getWhisperRecipients(name: string): User[] {
    if (/^[gd]m$/i.test(name)) return game.users.filter((user) => user.isGM);
    if (/^players$/i.test(name)) return game.users.players;
    return game.users.filter((user) => user.name.toLowerCase() === name.toLowerCase());
  }

  static applyRollMode(data: Data, mode: string): Data {
    return Object.assign(data, privacy(mode, data.whisper));
  }

  applyRollMode(mode: string): void {
    this.updateSource(privacy(mode, this.whisper));
  }

  get alias(): string {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  prepareDerivedData(): void {
    const rolls: Roll[] = [];
    for (const json of this._source.rolls as string[]) {
      guarded(`the rolls of ${this.uuid}`, () => rolls.push(Roll.fromJSON(json)));
    }
    this.rolls = rolls;
  }

  getRollData(): unknown {
    return this.speakerActor?.getRollData() ?? {};
  }

  /** Leaves out the flavor and the system's data, and hides nothing that is private. */
  export(): string {
    const text = new DOMParser().parseFromString(this.content, "text/html").body.textContent.trim();
    const rolls = this.rolls.map(({ formula, result, total }) => `${formula} = ${result} = ${total}`);
    return [`[${new Date(this.timestamp).toLocaleString("en")}] ${this.alias}`, text, ...rolls]
      .filter(Boolean)
      .join("\n");
  }

  async renderHTML(options: Partial<FrameOptions> = {}): Promise<HTMLElement> {
    const frame = { canDelete: game.user.isGM || this.isAuthor, canClose: false, ...options };
    const model = this.system as { renderHTML?(options: FrameOptions): Promise<HTMLElement> };
    const element = await (model.renderHTML?.(frame) ?? messageFrame(this, frame));
    Hooks.callAll("renderChatMessageHTML", this, element, {
      ...frame,
      message: this.toObject(),
      author: this.author,
      alias: this.alias,
    });
    return element;
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.content.includes("[["))
      this.updateSource({ content: await fixInlineRolls(this.content, this.getRollData() as Data) });
    const mode = (isV14 && options.messageMode) || options.rollMode;
    if (mode) this.applyRollMode(String(mode));
    return undefined;
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat?.postOne(this, { notify: true });
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    void ui.chat?.updateMessage(this);
    super._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    void ui.chat?.deleteMessage(this.id);
    super._onDelete(options, userId);
  }
}

export class ChatMessages extends WorldCollection<ChatMessage> {
  export(): void {
    const entries = this.contents.sort((a, b) => a.timestamp - b.timestamp).map((message) => message.export());
    saveDataToFile(entries.join("\n---------------------------\n"), "text/plain", "chat-log.txt");
  }
}
