import type { Data } from "../core/state";
import { ApplicationV2 } from "./application";

/** Redraws an element's children, keeping the scroll position and the focus of a named control. */
export function redraw(content: HTMLElement, children: Node[]): void {
  const name = content.contains(document.activeElement) && document.activeElement?.getAttribute("aria-label");
  const { scrollTop } = content;
  content.replaceChildren(...children);
  content.scrollTop = scrollTop;
  if (name) content.querySelector<HTMLElement>(`[aria-label="${CSS.escape(name)}"]`)?.focus();
}

/** The Table's own windows, which build their elements directly. */
export abstract class Panel extends ApplicationV2 {
  abstract _build(): (Node | false | null | undefined)[] | Promise<Node[]>;

  async _renderHTML(_context: Data): Promise<unknown> {
    return (await this._build()).filter(Boolean);
  }

  _replaceHTML(result: unknown, content: HTMLElement): void {
    redraw(content, result as Node[]);
  }
}
