import { ApplicationV2, type AppOptions, type RenderOptions } from "../apps/application";
import { Panel } from "../apps/panel";
import { h, iconButton, type Icon } from "../core/dom";
import { Hooks } from "../core/hooks";
import { inner, ui, type Data } from "../core/state";

export const TABS = {
  chat: "Chat",
  combat: "Combat",
  tokens: "Tokens",
  actors: "Actors",
  items: "Items",
  journal: "Journal",
  compendium: "Compendia",
  settings: "Settings",
} satisfies Partial<Record<Icon, string>>;
type TabName = keyof typeof TABS;

export class Sidebar extends Panel {
  static DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false } };

  tabGroups = { primary: "chat" };
  #expanded = inner.startExpanded;
  readonly #toggle = iconButton("sidebar", "", () => this.toggleExpanded());

  get expanded(): boolean {
    return this.#expanded;
  }

  get popouts(): Record<string, AbstractSidebarTab> {
    const open = (Object.keys(TABS) as TabName[]).filter((name) => ui[name].popout);
    return Object.fromEntries(open.map((name) => [name, ui[name].popout as AbstractSidebarTab]));
  }

  _build(): Node[] {
    const names = Object.keys(TABS) as TabName[];
    const tabs = names.map((tab) => {
      const state = { "data-tab": tab, "data-group": "primary", "aria-pressed": String(tab === "chat") };
      const open = () => {
        this.changeTab(tab, "primary");
        this.expand();
      };
      return iconButton(tab, TABS[tab], open, state);
    });
    const nav = h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar" }, ...tabs, this.#toggle);
    return [nav, h("div", { id: "sidebar-content" }, ...names.map((id) => h("section", { id })))];
  }

  async _onRender(): Promise<void> {
    this.#showState();
  }

  #showState(): void {
    this.element.querySelector("#sidebar-content")?.classList.toggle("expanded", this.#expanded);
    this.#toggle.title = this.#toggle.ariaLabel = this.#expanded ? "Collapse sidebar" : "Expand sidebar";
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.#expanded): void {
    if (expanded === this.#expanded) return;
    this.#expanded = expanded;
    this.#showState();
    ui.chat._placeInput();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  /** Leaves a collapsed sidebar collapsed. */
  changeTab(tab: string, group: string): void {
    super.changeTab(tab, group);
    for (const name of Object.keys(TABS) as TabName[]) ui[name].element.hidden = name !== tab;
    ui[tab as TabName]._onActivate();
    Hooks.callAll("changeSidebarTab", ui[tab as TabName]);
  }
}

export abstract class AbstractSidebarTab extends Panel {
  static tabName = "";
  static DEFAULT_OPTIONS: Data = { tag: "section", classes: ["tab", "sidebar-tab"], window: { frame: false } };

  popout: AbstractSidebarTab | null = null;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get isPopout(): boolean {
    return this.hasFrame;
  }

  get active(): boolean {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }

  _initializeApplicationOptions(options: Data): AppOptions {
    return super._initializeApplicationOptions({ id: this.tabName, ...options });
  }

  async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const element = await super._renderFrame(options);
    if (this.isPopout) return element;
    Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    element.classList.toggle("active", this.active);
    element.hidden = !this.active;
    return element;
  }

  activate(): void {
    ui.sidebar.changeTab(this.tabName, "primary");
  }

  _onActivate(): void {}

  renderPopout(): Promise<ApplicationV2> {
    if (!this.popout) {
      const options = {
        id: `${this.tabName}-popout`,
        classes: ["sidebar-popout"],
        window: { frame: true },
        position: { width: 300, height: 600 },
      };
      this.popout = Reflect.construct(this.constructor, [options]) as AbstractSidebarTab;
      this.popout.addEventListener("close", () => (this.popout = null));
    }
    return this.popout.render({ force: true });
  }
}
