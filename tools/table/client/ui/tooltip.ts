import { sanitize } from "../../shared/sanitize";
import { h } from "../core/dom";
import { label } from "../core/i18n";

const DELAY = 500;

/** Opens under the pointer only: the keyboard's focus opens none. */
export class TooltipManager {
  readonly tooltip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
  /** The element that is being explained. */
  element: HTMLElement | null = null;
  #hovered: HTMLElement | null = null;
  #timer?: number;

  _listen(): void {
    document.body.append(this.tooltip);
    document.addEventListener("pointerover", ({ target }) => {
      const element = (target as Element).closest<HTMLElement>(
        "[data-tooltip], [data-tooltip-text], [data-tooltip-html]",
      );
      if (element === this.#hovered) return;
      this.deactivate();
      this.#hovered = element;
      if (element) this.#timer = window.setTimeout(() => element.isConnected && this.activate(element), DELAY);
    });
  }

  activate(element: HTMLElement, options: { text?: string; html?: string } = {}): void {
    this.deactivate();
    const { tooltip } = this;
    const { dataset } = element;
    const text = options.text ?? (options.html ? undefined : dataset.tooltipText);
    const html = options.html ?? dataset.tooltipHtml ?? label(dataset.tooltip);
    if (text || !html) tooltip.textContent = text || element.ariaLabel;
    else tooltip.innerHTML = sanitize(html);
    if (!tooltip.hasChildNodes()) return;

    this.element = element;
    tooltip.hidden = false;
    tooltip.style.left = "0";
    const { left, top, bottom } = element.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    tooltip.style.left = `${Math.max(0, Math.min(left, innerWidth - offsetWidth))}px`;
    tooltip.style.top = `${bottom + 4 + offsetHeight > innerHeight ? top - 4 - offsetHeight : bottom + 4}px`;
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.hidden = true;
    this.tooltip.replaceChildren();
  }
}
