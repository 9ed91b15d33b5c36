import type { RenderOptions } from "../apps/application";
import { Panel } from "../apps/panel";
import { h } from "../core/dom";
import type { Data } from "../core/state";
import type { ChatMessage } from "../documents/chat-message";

export class ChatPopout extends Panel {
  static DEFAULT_OPTIONS: Data = { classes: ["chat-popout", "themed", "theme-light"], position: { width: 300 } };

  constructor(options: Data) {
    super({ id: `chat-popout-${(options.message as ChatMessage).id}`, ...options });
  }

  get message(): ChatMessage {
    return this.options.message as ChatMessage;
  }

  get title(): string {
    return (this.message.isContentVisible && (this.message.title || this.message.alias)) || "Message";
  }

  async _build(): Promise<Node[]> {
    return [h("ol", { class: "plain" }, await this.message.renderHTML({ canDelete: false, canClose: true }))];
  }

  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.message.apps[this.id] = this;
  }

  _onClose(): void {
    Reflect.deleteProperty(this.message.apps, this.id);
  }
}
