import { documentAfter } from "../../foundry/documents";
import { loadTemplates } from "../../foundry/templates";
import { CardElement } from "../chat/card-element";
import { logText } from "../chat/log-text";
import { BaseCardModel, cardOf } from "../data/card";
import { afterMessagesDeleted } from "../hooks/deletions";

export class TercetChatMessage extends ChatMessage {
  protected static override async _onDeleteOperation(...args: Parameters<(typeof ChatMessage)["_onDeleteOperation"]>) {
    await super._onDeleteOperation(...args);
    const [messages, , user] = args;
    afterMessagesDeleted(messages, user);
  }

  /** Keeps Foundry's frame, with its header and controls, and puts a card in it. */
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const frame = await super.renderHTML(...args);
    if (!(this.system instanceof BaseCardModel)) return frame;
    await loadTemplates();
    const card = document.createElement(CardElement.TAG);
    card.dataset.card = this.system.id;
    frame.querySelector(".message-content")?.replaceChildren(card);
    return frame;
  }

  protected override async _preCreate(...args: Parameters<ChatMessage["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    if (this.system instanceof BaseCardModel) this.updateSource({ content: logText(this.system) });
    return undefined;
  }

  /** A card's text goes in the same write as what changes it: a choice, or who may read it. */
  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>) {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, options] = args;
    const changesText = ["system", "whisper", "blind"].some((key) => key in changes) && !("migrating" in options);
    const card = changesText && this.system instanceof BaseCardModel && cardOf(documentAfter(this, changes));
    if (card) Object.assign(changes, { content: logText(card) });
    return undefined;
  }

  /** The card that this one answers may have changed since its text was written. */
  override export(): string {
    if (!(this.system instanceof BaseCardModel)) return super.export();
    return super.export.call(documentAfter(this, { content: logText(this.system) }));
  }
}
