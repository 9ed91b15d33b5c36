import { deepClone } from "../../shared/objects";
import { h, withHTML } from "../core/dom";
import type { Data } from "../core/state";
import type { ApplicationV2, RenderOptions } from "./application";
import { loadTemplates, renderTemplate } from "./templates";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const within = (element: HTMLElement, selector: string) => (selector ? element.querySelector(selector) : element);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return context;
    }

    async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`"${id}" is not a part of ${this.constructor.name}.`);
        await loadTemplates(part.templates ?? []);
        const box = withHTML(
          h("div"),
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        if (!part.root && box.childElementCount !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = (rendered[id] = part.root ? box : (box.firstElementChild as HTMLElement));
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
      }
      return rendered;
    }

    _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, element, prior, state);
        if (root) content.replaceChildren(...element.childNodes);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        this.#parts[id] = root ? content : element;
        if (prior) this._syncPartState(id, this.#parts[id], prior, state);
        this._attachPartListeners(id, this.#parts[id], options);
      }
    }

    _preSyncPartState(id: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `${focused?.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_id: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(element, selector)?.scrollTo(left, top);
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}

    _onClose(options: Data): void {
      super._onClose(options);
      this.#parts = {};
    }
  };
}
