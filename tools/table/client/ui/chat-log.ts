import { mapValues } from "../../shared/objects";
import type { RenderOptions } from "../apps/application";
import { Queue } from "../core/activity";
import { button, h, iconButton, select } from "../core/dom";
import { Hooks } from "../core/hooks";
import { label } from "../core/i18n";
import { CONFIG, game, inner, ui, type Data } from "../core/state";
import { MODE_SETTING, type ChatMessage } from "../documents/chat-message";
import { processMessage } from "./chat-commands";
import { ChatPopout } from "./chat-popout";
import { AbstractSidebarTab } from "./sidebar";

const NOTIFICATION_LIFETIME = 5000;

function find(list: Element | null, id: string): Element | undefined {
  return list?.querySelector(`:scope > [data-message-id="${id}"]`) ?? undefined;
}

/** One message that cannot be drawn is logged, and leaves the rest of the log alone. */
async function draw(message: ChatMessage): Promise<HTMLElement[]> {
  try {
    return message.visible ? [await message.renderHTML()] : [];
  } catch (error) {
    Hooks.onError(`rendering ${message.uuid}`, error);
    return [];
  }
}

export class ChatLog extends AbstractSidebarTab {
  static tabName = "chat";
  static DEFAULT_OPTIONS: Data = { classes: ["chat-sidebar"], window: { title: "Chat log" } };

  declare popout: ChatLog | null;
  readonly #queue = new Queue();
  #list = h("ol");
  #scroll = h("div");
  #input: HTMLElement = h("div");
  /** The messages too old to have been drawn yet, oldest first. */
  #older: ChatMessage[] = [];

  get isAtBottom(): boolean {
    return this.#scroll.scrollHeight - this.#scroll.scrollTop - this.#scroll.clientHeight < 40;
  }

  get #lists(): Element[] {
    const notifications = this.isPopout ? null : document.querySelector("#chat-notifications .chat-log");
    return notifications ? [this.#list, notifications] : [this.#list];
  }

  async _build(): Promise<Node[]> {
    this.#list = h("ol", { class: "chat-log plain themed theme-light" });
    const onscroll = () =>
      this.#scroll.scrollTop < 50 && this.#older.length && this.renderBatch(CONFIG.ChatMessage.batchSize);
    this.#scroll = h(
      "div",
      { class: "chat-scroll", tabindex: 0, role: "group", "aria-label": "Messages", onscroll },
      this.#list,
    );
    this.#older = game.messages.contents.sort((a, b) => a.timestamp - b.timestamp);
    await this.renderBatch(CONFIG.ChatMessage.batchSize);
    this.#input.remove();
    this.#input = this.#form();
    return [this.#scroll, this.#input];
  }

  #form(): HTMLElement {
    const modes = mapValues(CONFIG.ChatMessage.modes ?? CONFIG.Dice.rollModes, (mode) => label(mode.label));
    const onchange = () => game.settings.set("core", MODE_SETTING, picker.value);
    const picker = select(
      { "aria-label": "Roll mode", name: "rollMode", onchange },
      modes,
      game.settings.get("core", MODE_SETTING),
    );
    const send = async () => {
      const typed = input.value;
      if (!typed.trim()) return;
      input.value = "";
      await this.processMessage(typed).catch((error) => {
        input.value = typed;
        ui.notifications.error(error);
      });
    };
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      void send();
    };
    const id = this.isPopout ? null : "chat-message";
    const input = h("textarea", {
      id,
      class: "chat-input",
      "aria-label": "Chat message",
      placeholder: "Enter message",
      rows: 2,
      onkeydown,
    });
    const popOut = !this.isPopout && iconButton("popout", "Pop out chat log", () => this.renderPopout());
    const save = game.user.isGM && iconButton("export", "Export Chat Log", () => game.messages.export());
    return h(
      "div",
      { class: "chat-form" },
      h("div", { class: "chat-controls" }, picker, button("Send", send), save, popOut),
      input,
    );
  }

  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    this._placeInput();
    this.scrollBottom();
  }

  /** While the sidebar is collapsed, the box for typing sits under the notifications. */
  _placeInput(): void {
    if (this.isPopout) return;
    const home = ui.sidebar.expanded ? this.element : document.getElementById("chat-notifications");
    if (this.#input.parentNode !== home) home?.append(this.#input);
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  processMessage(typed: string): Promise<unknown> {
    return processMessage(this, typed);
  }

  renderBatch(size: number): Promise<void> {
    return this.#queue.add(async () => {
      const batch = this.#older.splice(-size).filter(({ id }) => game.messages.has(id));
      const elements: HTMLElement[] = [];
      for (const message of batch) elements.push(...(await draw(message)));
      const fromBottom = this.#scroll.scrollHeight - this.#scroll.scrollTop;
      this.#list.prepend(...elements);
      this.#scroll.scrollTop = this.#scroll.scrollHeight - fromBottom;
    });
  }

  async postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    const posted = this.#queue.add(async () => {
      if (find(this.#list, message.id)) return;
      const elements = await draw(message);
      const follow = this.isAtBottom || message.isAuthor;
      this.#list.append(...elements);
      if (follow) this.scrollBottom();
    });
    if (notify) this.notify(message);
    await Promise.all([posted, this.popout?.postOne(message)]);
  }

  /** Shows a card beside the sidebar for a while, if the log is out of sight. */
  notify(message: ChatMessage): void {
    if (this.isPopout || this.popout || (this.active && ui.sidebar.expanded)) return;
    void this.#queue.add(async () => {
      const list = this.#lists[1];
      find(list, message.id)?.remove();
      list.append(...(await draw(message)));
      const expire = () => {
        const card = find(list, message.id);
        if (card?.matches(":hover, :focus-within")) setTimeout(expire, 1000);
        else card?.remove();
      };
      if (!inner.keepNotifications) setTimeout(expire, NOTIFICATION_LIFETIME);
    });
  }

  async updateMessage(message: ChatMessage, { notify = false } = {}): Promise<void> {
    const updated = this.#queue.add(async () => {
      for (const list of this.#lists) {
        const old = find(list, message.id);
        if (!old && (list !== this.#list || this.#older.includes(message) || !game.messages.has(message.id))) continue;
        const elements = await draw(message);
        if (old) old.replaceWith(...elements);
        else this.#insert(message, elements);
      }
    });
    if (notify) this.notify(message);
    await Promise.all([updated, this.popout?.updateMessage(message)]);
  }

  /** Places a message that has only now become visible. */
  #insert({ timestamp }: ChatMessage, elements: HTMLElement[]): void {
    const isLater = (card: Element) =>
      Number(game.messages.get(card.getAttribute("data-message-id"))?.timestamp) > timestamp;
    const next = [...this.#list.children].find(isLater);
    if (next) next.before(...elements);
    else this.#list.append(...elements);
  }

  async deleteMessage(id: string): Promise<void> {
    const deleted = this.#queue.add(() => this.#lists.forEach((list) => find(list, id)?.remove()));
    await Promise.all([deleted, this.popout?.deleteMessage(id)]);
  }

  popOut(message: ChatMessage): Promise<unknown> {
    const open = Object.values(message.apps).find((app) => app instanceof ChatPopout);
    return (open ?? new ChatPopout({ message })).render({ force: true });
  }
}
