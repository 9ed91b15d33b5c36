import { ApplicationV2, type AppOptions, type RenderOptions } from "../apps/application";
import { Panel } from "../apps/panel";
import { h, iconButton, type Icon } from "../core/dom";
import { Hooks } from "../core/hooks";
import { ui, type Data } from "../core/state";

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
  readonly expanded = true;

  _build(): Node[] {
    const names = Object.keys(TABS) as TabName[];
    const tabs = names.map((tab) => {
      const state = { "data-tab": tab, "data-group": "primary", "aria-pressed": String(tab === "chat") };
      return iconButton(tab, TABS[tab], () => this.changeTab(tab, "primary"), state);
    });
    const nav = h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar" }, ...tabs);
    return [nav, h("div", { id: "sidebar-content" }, ...names.map((id) => h("section", { id })))];
  }

  expand(): void {}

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
