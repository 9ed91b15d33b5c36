import { game, ui, type Data } from "../core/state";
import { SchemaField, type Schema } from "../data/nested-fields";
import { BooleanField, ForeignDocumentField, HTMLField, ObjectField, StringField } from "../data/simple-fields";
import { ChatMessage } from "./chat-message";
import type { DocumentCollection } from "./collections";
import { Document } from "./document";
import { EmbeddedCollectionField, common, image, integer, listed, name, optionalText, text, typed } from "./fields";
import { controlled } from "./scene";

export class JournalEntry extends Document {
  declare pages: DocumentCollection<JournalEntryPage>;

  static documentName = "JournalEntry";

  static defineSchema(): Schema {
    return { ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  declare text: { content: string };
  declare title: { show: boolean };
  declare src: string | null;

  static documentName = "JournalEntryPage";

  static defineSchema(): Schema {
    return {
      ...common(),
      ...typed("JournalEntryPage", "text"),
      name: name(),
      sort: integer(),
      src: optionalText(),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: integer(1) }),
      text: new SchemaField({ content: new HTMLField(), format: integer(1) }),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

const AsyncFunction = async function () {}.constructor as FunctionConstructor;

export class Macro extends Document {
  declare command: string;

  static documentName = "Macro";

  static defineSchema(): Schema {
    return {
      ...listed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField({ documentName: "User" }, { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.visible && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications.warn("You may not run that macro.");
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const speaker = ChatMessage.getSpeaker();
    const given = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token: [...controlled][0] ?? null,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(given), `{${this.command}\n}`).apply(this, Object.values(given));
  }
}
