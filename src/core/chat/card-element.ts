import { keepingLogAtBottom, LOG_SCROLLER, logsInView } from "../../foundry/chat-log";
import { wakeElements } from "../../foundry/detached-windows";
import { CardWindow } from "../applications/card-window";
import { handleClick, inTurn, listenForKeys } from "../applications/actions";
import { isElement } from "../applications/dom";
import { morphContents } from "../applications/morph";
import { type BaseCardModel, cardOf } from "../data/card";
import { readCard } from "../data/illegal-card";
import { involvedActors } from "../ledger/effect-lines";
import { cardHTML } from "./frame";
import { FRAME_ACTIONS } from "./frame-actions";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** After each draw of a card that this user may see, for each copy on screen. What the last call added is gone. */
      "tercet.renderCard": (message: ChatMessage, card: HTMLElement) => void;
    }
  }
}

/** The elements that came from our templates. Any other in a card is a module's. */
const drawnByUs = new WeakSet<Element>();

function handlerFor(card: BaseCardModel, action: string) {
  const { ACTIONS } = card.constructor as typeof BaseCardModel;
  return ACTIONS[action] ?? FRAME_ACTIONS[action];
}

/** The body of a card. It draws itself wherever its message is shown, and redraws in place. */
export class CardElement extends HTMLElement {
  static readonly TAG = "tercet-card";

  /** Every card on screen: in the log, in pop-outs and in notifications, in any window. */
  static readonly onScreen = new Set<CardElement>();

  /** Those that have just left the page, by card. Foundry swaps in a new element whenever a message changes. */
  static readonly #departed = new Map<string, CardElement>();

  /** For each throw that is in the air, the ids of the cards that would give it away. */
  static readonly #held = new Set<Set<string>>();

  /** Keeps these cards as they are drawn now, until the dice have landed. */
  static async holdUntil(landing: Promise<unknown>, ids: Set<string>): Promise<void> {
    this.#held.add(ids);
    await landing;
    this.#held.delete(ids);
  }

  /** Goes to a card in the log, or opens it in a window if no log shows it. A notification would fade under the reader. */
  static async show(id: string): Promise<void> {
    let shown = this.#copyIn(logsInView(), id);
    if (!shown) {
      const app = new CardWindow(id);
      await app.open();
      shown = this.#copyIn(app.rendered ? [app.element] : [], id);
    }
    shown?.scrollIntoView({ block: "nearest" });
    shown?.querySelector("article")?.focus({ preventScroll: true });
  }

  static #copyIn(places: Element[], id: string): CardElement | undefined {
    const copies = [...this.onScreen].filter((copy) => copy.cardId === id && copy.checkVisibility());
    return copies.find((copy) => places.some((place) => place.contains(copy)));
  }

  #html = "";
  #focused?: EventTarget | null;

  /** The UUIDs of the actors whose changes can alter this card. An open request may be answered by any. */
  #watched: string[] | "all" = [];

  constructor() {
    super();
    listenForKeys(this);
    this.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("focusin", ({ target }) => (this.#focused = target));
    // Being taken off the page loses the focus too, and then the next element must find it here.
    this.addEventListener("focusout", () => queueMicrotask(() => this.#forgetLostFocus()));
  }

  get cardId(): string {
    return this.dataset.card ?? "";
  }

  get #isHeld(): boolean {
    return [...CardElement.#held].some((ids) => ids.has(this.cardId));
  }

  get #isEmbedded(): boolean {
    return this.dataset.embedded !== undefined;
  }

  /** Not those of a card inside it, which sees to its own. */
  get #ownElements(): Element[] {
    return [...this.querySelectorAll("*")].filter(
      (element) => element.parentElement?.closest(CardElement.TAG) === this,
    );
  }

  watches(actor: Actor): boolean {
    return this.#watched === "all" || this.#watched.includes(actor.uuid);
  }

  connectedCallback(): void {
    CardElement.onScreen.add(this);
    const departed = CardElement.#departed.get(this.cardId);
    if (departed && departed !== this && !this.#isEmbedded) this.#takeOver(departed);
    this.draw();
  }

  disconnectedCallback(): void {
    CardElement.onScreen.delete(this);
    if (this.#isEmbedded) return;
    CardElement.#departed.set(this.cardId, this);
    queueMicrotask(() => CardElement.#departed.clear());
  }

  /** Firefox takes an element's class away when it moves to another browser window. */
  adoptedCallback(): void {
    Object.setPrototypeOf(this, CardElement.prototype);
  }

  /** Touches the page only if the card has changed. */
  draw(): void {
    if (this.#html && this.#isHeld) return;
    const card = cardOf(this.cardId);
    this.#watched = CardElement.#actorsToWatch(card);
    const embedded = this.#isEmbedded;
    this.toggleAttribute("hidden", !embedded && this.#isBeside(card?.hostCard));
    const html = this.hidden ? "" : cardHTML(card, { embedded });
    if (html === this.#html) return;
    if (this.#html) keepingLogAtBottom(this, () => this.#replaceContents(html, card));
    else this.#replaceContents(html, card);
  }

  #replaceContents(html: string, card: BaseCardModel | undefined): void {
    this.#html = html;
    for (const element of this.#ownElements) if (!drawnByUs.has(element)) element.remove();
    morphContents(this, html);
    wakeElements(this, CardElement.TAG);
    for (const element of this.#ownElements) drawnByUs.add(element);
    const article = this.querySelector("article");
    if (card && article) Hooks.callAll("tercet.renderCard", card.parent, article);
  }

  static #actorsToWatch(card: BaseCardModel | undefined): string[] | "all" {
    if (card?.asks && !card.asks.closed) return "all";
    if (!card?.isVisible) return [];
    return readCard(() => involvedActors(card).map(({ uuid }) => uuid)) ?? [];
  }

  /** The log holds every card. A notification may have outlasted its host's, and a window has only itself. */
  #isBeside(host: BaseCardModel | undefined): boolean {
    if (!host) return false;
    return (
      !!this.closest(LOG_SCROLLER) || !!this.closest("#chat-notifications")?.querySelector(`[data-card="${host.id}"]`)
    );
  }

  #forgetLostFocus(): void {
    if (!this.matches(":focus-within")) this.#focused = undefined;
  }

  /** Keeps the old element's open folds and focus. */
  #takeOver(old: CardElement): void {
    CardElement.#departed.delete(this.cardId);
    this.replaceChildren(...old.childNodes);
    this.#html = old.#html;
    old.#html = "";
    if (isElement(old.#focused)) old.#focused.focus({ preventScroll: true });
  }

  #onClick(event: MouseEvent): void {
    const button = isElement(event.target) ? event.target.closest<HTMLElement>("[data-action]") : null;
    if (!button || !drawnByUs.has(button)) return;
    // The chat log is an application too, with actions of its own.
    event.stopPropagation();
    // Its buttons are those of a moment ago.
    if (this.#isHeld) return;
    void handleClick(event, button, (target) => this.#runAction(event, target));
  }

  #runAction(event: MouseEvent, target: HTMLElement): Promise<unknown> {
    const { action = "", key = "" } = target.dataset;
    if (action === "show") return CardElement.show(key);
    return inTurn(this.cardId, async () => {
      const card = cardOf(this.cardId);
      if (!card) return;
      const handler = handlerFor(card, action);
      if (!handler) throw new Error(`${card.constructor.name} has no action "${action}"`);
      await Reflect.apply(handler, card, [event, target]);
      for (const copy of CardElement.onScreen) if (copy.cardId === card.id) copy.#showNextStep();
    });
  }

  /** The newest card grows downward, and may push its next step out of the log. */
  #showNextStep(): void {
    this.draw();
    if (this.matches(":focus-within")) this.querySelector(".primary")?.scrollIntoView({ block: "nearest" });
  }
}
