import { SYSTEM } from "../../platform/system";
import { html, loadTemplates } from "../../platform/templates";
import { morph } from "./morph";
import { wire } from "./wire";

export type Actions = Record<string, (data: DOMStringMap, event: MouseEvent) => unknown>;

export interface PanelSpec {
  /** Opening a panel replaces any other with this id. */
  id: string;
  title: string;
  width: number;
  template: string;
  view(): object;
  actions?: Actions;
}

export const panels = new Map<string, Panel>();

/** A window drawn from one template, and redrawn in place when the world changes. */
export class Panel extends foundry.applications.api.ApplicationV2 {
  readonly #opener = document.activeElement;

  constructor(readonly spec: PanelSpec) {
    super({ classes: [`${SYSTEM}-window`], position: { width: spec.width, height: "auto" } });
  }

  static open(spec: PanelSpec): Promise<void> {
    return new Panel(spec).open();
  }

  async open(): Promise<void> {
    const old = panels.get(this.spec.id);
    panels.set(this.spec.id, this);
    await old?.close({ animate: false });
    await this.render({ force: true });
    (
      this.element.querySelector<HTMLElement>("[autofocus]") ?? this.element.querySelector<HTMLElement>(".tercet")
    )?.focus();
  }

  override get title(): string {
    return this.spec.title;
  }

  protected markup(): string {
    return html(this.spec.template, this.spec.view());
  }

  protected override async _renderHTML(): Promise<string> {
    await loadTemplates();
    return this.markup();
  }

  protected override _replaceHTML(markup: string, content: HTMLElement): void {
    if (!content.firstElementChild) this.listen(content);
    morph(content, markup);
  }

  protected listen(content: HTMLElement): void {
    wire(content, async (action, data, event) => {
      await this.spec.actions?.[action]?.(data, event);
      await this.refresh();
    });
    content.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Foundry's own Escape would close every window.
      event.stopPropagation();
      void this.close();
    });
  }

  async refresh(): Promise<void> {
    if (this.rendered) await this.render();
  }

  override close(...args: Parameters<foundry.applications.api.ApplicationV2["close"]>): Promise<this> {
    if (panels.get(this.spec.id) === this) panels.delete(this.spec.id);
    if (this.element?.matches(":focus-within") && this.#opener instanceof HTMLElement) this.#opener.focus();
    return super.close(...args);
  }
}
