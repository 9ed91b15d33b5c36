import { notImplemented } from "../../shared/objects";
import { h, withHTML } from "../core/dom";
import { label } from "../core/i18n";
import { isV14, ui } from "../core/state";

type Condition = boolean | ((target: HTMLElement) => unknown);

export interface MenuEntry {
  // The names of v13.
  name?: string;
  condition?: Condition;
  callback?(target: HTMLElement): unknown;
  // The names of v14.
  label?: string;
  visible?: Condition;
  onClick?(event: Event, target: HTMLElement): unknown;
}

export interface MenuOptions {
  eventName?: string;
  fixed?: boolean;
  jQuery?: boolean;
  onOpen?(target: HTMLElement): void;
  onClose?(target: HTMLElement): void;
}

const RENAMED = [
  ["name", "label"],
  ["condition", "visible"],
  ["callback", "onClick"],
];

/** v13 ignores the new names. v14 takes an old one in place of a new one, and warns. */
function read(entry: MenuEntry) {
  const old = {
    label: entry.name,
    visible: entry.condition,
    onClick: (_: Event, target: HTMLElement) => entry.callback?.(target),
  };
  if (!isV14) return old;
  for (const [was, now] of RENAMED) {
    if (was in entry && !(now in entry)) console.warn(`A context menu entry's ${was} is deprecated: use ${now}.`);
  }
  return { ...old, ...entry };
}

export class ContextMenu {
  static implementation = ContextMenu;
  #open?: { menu: HTMLElement; target: HTMLElement; listening: AbortController };

  constructor(
    container: HTMLElement,
    selector: string,
    public menuItems: MenuEntry[],
    readonly options: MenuOptions = {},
  ) {
    if (options.jQuery ?? !isV14) notImplemented("A context menu without `jQuery: false`");
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = (event.target as Element).closest<HTMLElement>(selector);
      if (!target) return;
      event.preventDefault();
      event.stopPropagation();
      this.#show(target, event as MouseEvent);
    });
  }

  async close(): Promise<void> {
    if (!this.#open) return;
    const { menu, target, listening } = this.#open;
    this.#open = ui.context = undefined;
    listening.abort();
    menu.remove();
    this.options.onClose?.(target);
  }

  #show(target: HTMLElement, { clientX, clientY }: MouseEvent): void {
    void ui.context?.close();
    this.options.onOpen?.(target);
    const shown = this.menuItems
      .map(read)
      .filter(({ visible = true }) => (typeof visible === "function" ? visible(target) : visible));
    if (!shown.length) return;
    const items = shown.map((entry) => {
      const onclick = (event: Event) => {
        event.stopPropagation();
        void this.close();
        entry.onClick(event, target);
      };
      // As markup, which is the harder reading for a label that holds a user's text.
      return withHTML(h("li", { class: "context-item", role: "menuitem", onclick }), label(entry.label));
    });
    const menu = h("menu", { id: "context-menu", class: "plain", role: "menu" }, ...items);
    // A menu that is not fixed sits inside its target, where a window can cut it off and a redraw removes it.
    (this.options.fixed ? document.body : target).append(menu);
    if (this.options.fixed) {
      const [left, top] = [
        Math.min(clientX, innerWidth - menu.offsetWidth),
        Math.min(clientY, innerHeight - menu.offsetHeight),
      ];
      menu.style.cssText = `position: fixed; left: ${left}px; top: ${top}px`;
    }
    const listening = new AbortController();
    document.addEventListener("click", () => void this.close(), { signal: listening.signal });
    this.#open = { menu, target, listening };
    ui.context = this;
  }
}
