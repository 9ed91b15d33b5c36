import { loadTemplates } from "../../foundry/templates";
import { CardElement } from "../chat/card-element";
import { BaseCardModel } from "../data/card";

export class TercetChatMessage extends ChatMessage {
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
}
