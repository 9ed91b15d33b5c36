import { loadTemplates } from "../../foundry/templates";
import type { RuleSetId } from "../names";
import { handleClick, listenForKeys } from "./actions";
import { stepNumber } from "./controls";
import { keepingFocus, morphElement } from "./morph";

type ApplicationV2 = foundry.applications.api.ApplicationV2;

type ActionHandler = (this: never, event: MouseEvent, target: HTMLElement) => unknown;

/** The `DEFAULT_OPTIONS` that we use. Foundry merges them up the chain of classes, so each class gives only its own. */
export interface AppOptions {
  id?: string;
  tag?: string;
  classes?: string[];
  position?: { width?: number; height?: number | "auto"; left?: number };
  window?: { title?: string; frame?: boolean; positioned?: boolean; resizable?: boolean; contentClasses?: string[] };
  form?: { handler: (this: never) => unknown; submitOnChange?: boolean; closeOnSubmit?: boolean };
  actions?: Record<string, ActionHandler>;
}

/** Unlike the options, `PARTS` are not merged: a subclass that adds one spreads its parent's. */
export type Parts = Record<string, { template: string }>;

export type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { parts?: string[] };

/** What the mixin adds to an application, and what a subclass may override. */
export interface TercetApplication {
  /** Gives the window that rule set's look. */
  readonly ruleSet: RuleSetId | undefined;
  /** Every handler in `actions` runs through this. */
  _runAction(name: string, run: () => unknown): unknown;
  /** A click on the − or + of a number. Each one counts, however quick. */
  _onStep(button: HTMLElement): void;
}

export interface MixedClass<Instance> {
  new (options?: AppOptions & { document?: Actor | Item }): Instance & TercetApplication;
  DEFAULT_OPTIONS: AppOptions;
  PARTS: Parts;
}

/**
 * Foundry's Handlebars mixin, with two changes. Parts are redrawn in place, and each action is busy while it runs,
 * ignores the second half of a double click, and reports what goes wrong.
 */
export function TercetApplicationMixin<Instance>(
  Base: abstract new (...args: never[]) => Instance,
): MixedClass<Instance> {
  const { HandlebarsApplicationMixin } = foundry.applications.api;

  class TercetApplication extends HandlebarsApplicationMixin(
    Base as unknown as typeof foundry.applications.api.ApplicationV2,
  ) {
    declare readonly ruleSet: RuleSetId | undefined;

    protected override _initializeApplicationOptions(given: never) {
      const options = super._initializeApplicationOptions(given);
      for (const [name, handler] of Object.entries(options.actions)) {
        if (typeof handler !== "function") continue;
        options.actions[name] = (event, button) =>
          handleClick(event, button, (target) => this._runAction(name, () => handler.call(this, event, target)));
      }
      options.actions.step = (_event, button) => this._onStep(button);
      return options;
    }

    _runAction(_name: string, run: () => unknown): unknown {
      return run();
    }

    _onStep(button: HTMLElement): void {
      stepNumber(button);
    }

    protected override async _renderHTML(context: never, options: never) {
      await loadTemplates();
      return super._renderHTML(context, options);
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      if (!content.firstElementChild) this.#prepareContent(content);
      keepingFocus(content, () => {
        for (const [id, fresh] of Object.entries(parts)) {
          const old = content.querySelector<HTMLElement>(`:scope > [data-application-part="${id}"]`);
          if (old) morphElement(old, fresh);
          else super._replaceHTML({ [id]: fresh }, content, options);
        }
      });
    }

    #prepareContent(content: HTMLElement): void {
      content.tabIndex = -1;
      if (this.ruleSet) content.classList.add(this.ruleSet);
      listenForKeys(content);
    }
  }

  // The typings cannot follow a mixin over a base that they do not know.
  return TercetApplication as unknown as MixedClass<Instance & ApplicationV2>;
}
