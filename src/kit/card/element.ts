import { loadTemplates } from "../../platform/templates";
import { t } from "../../platform/text";
import { involved } from "../ledger/effects";
import { isElement } from "../ui/dom";
import { morph } from "../ui/morph";
import { Panel } from "../ui/panel";
import { inTurn, wire } from "../ui/wire";
import { cardAt, cardOf } from "./card";
import { cardHTML, frameActions } from "./frame";

/** Every card body on screen: in the log, in pop-outs and in notifications, in any window. */
export const onScreen = new Set<CardElement>();

/** The body that has just left the page. Foundry swaps in a new element whenever a message changes. */
let departed: CardElement | undefined;

class CardElement extends HTMLElement {
  #html = "";
  #focused?: EventTarget | null;
  /** The UUIDs of the actors whose changes can alter this card. An open request may be answered by any. */
  watches: string[] | "all" = [];

  constructor() {
    super();
    wire(this, (action, data, event) => this.#act(action, data, event));
    this.addEventListener("focusin", ({ target }) => (this.#focused = target));
    this.addEventListener("focusout", () =>
      queueMicrotask(() => this.matches(":focus-within") || (this.#focused = undefined)),
    );
  }

  get cardId(): string {
    return this.dataset.card ?? "";
  }

  connectedCallback(): void {
    onScreen.add(this);
    if (departed !== this && departed?.cardId === this.cardId) this.#takeOver(departed);
    this.paint();
  }

  disconnectedCallback(): void {
    onScreen.delete(this);
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- its successor takes it over in this same task
    departed = this;
    queueMicrotask(() => (departed = undefined));
  }

  /** Keeps the old body's open folds and focus. */
  #takeOver(old: CardElement): void {
    departed = undefined;
    this.replaceChildren(...old.childNodes);
    this.#html = old.#html;
    old.#html = "";
    if (isElement(old.#focused)) old.#focused.focus({ preventScroll: true });
  }

  /** Touches the page only if the card has changed. */
  paint(): void {
    const card = cardAt(this.cardId);
    const markup = cardHTML(card);
    if (card?.facts.asks && !card.facts.asks.closed) this.watches = "all";
    else this.watches = card?.visible ? safely(() => involved(card).map(({ uuid }) => uuid), []) : [];
    if (markup !== this.#html) morph(this, (this.#html = markup));
  }

  /** The newest card grows downward, and may push its next step out of the log. */
  #showNextStep(): void {
    this.paint();
    if (this.matches(":focus-within")) this.querySelector(".primary")?.scrollIntoView({ block: "nearest" });
  }

  #act(action: string, data: DOMStringMap, event: MouseEvent): Promise<unknown> {
    const id = this.cardId;
    if (action === "show") return showCard(data.key ?? "");
    return inTurn(id, async () => {
      const card = cardAt(id);
      if (card) await (card.kind.actions?.[action] ?? frameActions[action])?.(card, data, event);
      for (const copy of onScreen) if (copy.cardId === id) copy.#showNextStep();
    });
  }
}

/** Reads something from a card that may be broken in a way that only shows now. */
export function safely<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

/** Goes to a card in the log, or opens it in a window if the log does not show it. */
export async function showCard(id: string): Promise<unknown> {
  const shown = [...onScreen].find((element) => element.cardId === id && element.checkVisibility());
  if (!shown) {
    return Panel.open({
      id: `card-${id}`,
      title: t("card.title"),
      width: 340,
      template: "kit/card-window",
      view: () => ({ id }),
    });
  }
  shown.scrollIntoView({ block: "nearest" });
  return shown.querySelector("article")?.focus({ preventScroll: true });
}

export function registerCardElement(): void {
  customElements.define("tercet-card", CardElement);
  /** Keeps Foundry's frame, with its header and controls, and fills in the body. */
  class TercetMessage extends ChatMessage {
    override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
      const frame = await super.renderHTML(...args);
      const card = cardOf(this);
      if (!card) return frame;
      await loadTemplates();
      const body = document.createElement("tercet-card");
      body.dataset.card = card.id;
      frame.querySelector(".message-content")?.replaceChildren(body);
      return frame;
    }
  }
  Object.assign(CONFIG.ChatMessage, { documentClass: TercetMessage });
}
