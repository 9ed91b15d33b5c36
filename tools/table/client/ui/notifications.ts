import { escapeHTML, mapValues } from "../../shared/objects";
import { h, withHTML } from "../core/dom";
import { i18n } from "../core/i18n";
import type { Data } from "../core/state";

interface Options {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

const AT_ONCE = 5;
const LIFETIME = 5000;

/** Messages are HTML, and are not sanitised: text from a user must come through `format`, or be escaped. */
function markup(message: string | Error, { localize, format, escape = true }: Options): string {
  if (message instanceof Error) return escapeHTML(message.message);
  if (format) return i18n.format(message, escape ? mapValues(format, escapeHTML) : format);
  return localize ? i18n.localize(message) : message;
}

export class Notifications {
  readonly element = h("div", { id: "notifications", role: "status" });
  readonly #waiting: (() => void)[] = [];
  #lastId = 0;

  info = (message: string, options?: Options) => this.notify(message, "info", options);
  success = (message: string, options?: Options) => this.notify(message, "success", options);
  warn = (message: string, options?: Options) => this.notify(message, "warning", options);
  error = (message: string | Error, options?: Options) => this.notify(message, "error", options);

  notify(message: string | Error, type = "info", options: Options = {}) {
    const text = withHTML(h("p"), markup(message, options));
    const bar = options.progress && h("progress", { value: 0, "aria-label": "Progress" });
    const element = h("div", { class: `notification ${type}` }, text, bar);
    // Always logged, because tests fail on what reaches the console.
    if (type === "error") console.error(`Error notification: ${text.textContent}`);

    let removed = false;
    const notification = {
      id: ++this.#lastId,
      type,
      message: text.innerHTML,
      pct: 0,
      element,
      remove: () => {
        removed = true;
        element.remove();
        this.#showNext();
      },
      update({ pct, message: next, ...more }: Options & { pct?: number; message?: string }) {
        if (!bar) throw new Error("Only a progress notification can be updated.");
        if (next !== undefined) text.innerHTML = notification.message = markup(next, more);
        bar.value = notification.pct = pct ?? notification.pct;
        if (notification.pct >= 1) setTimeout(notification.remove, 500);
      },
    };
    this.#waiting.push(() => {
      if (!removed) this.element.append(element);
      if (!options.permanent && !bar) setTimeout(notification.remove, LIFETIME);
    });
    this.#showNext();
    return notification;
  }

  remove(notification: { remove(): void }): void {
    notification.remove();
  }

  clear(): void {
    this.#waiting.length = 0;
    this.element.replaceChildren();
  }

  #showNext(): void {
    while (this.#waiting.length && this.element.childElementCount < AT_ONCE) this.#waiting.shift()?.();
  }
}
