import { deepClone, isPlain, notImplemented } from "../../shared/objects";
import { Queue } from "../core/activity";
import { h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { label } from "../core/i18n";
import { isV14, ui, type Data } from "../core/state";
import { ContextMenu, type MenuEntry, type MenuOptions } from "./context-menu";
import { FormDataExtended } from "./form-data";
import { buildFrame, place, showControls, type Control, type Position } from "./frame";

type Handler = (this: never, event: never, target: never) => unknown;

export interface FormConfig {
  handler?(event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data): unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: "div";
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    resizable: boolean;
    controls: Control[];
    contentTag: "section";
    contentClasses: string[];
  };
  actions: Record<string, Handler | { handler: Handler; buttons: number[] } | undefined>;
  form: FormConfig;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Partial<Position>;
  window?: { title?: string };
}

interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topmost = 100;

function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) target[key] = [...current, ...value];
    else target[key] = isPlain(current) && isPlain(value) ? mergeOptions(current, value) : deepClone(value);
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  readonly options: AppOptions;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #queue = new Queue();
  #element: HTMLElement | null = null;
  #window: Partial<ReturnType<typeof buildFrame>> = {};
  #state = STATES.NONE;

  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup | undefined> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      resizable: false,
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, tabs] of Object.entries(this.#class.TABS)) this.tabGroups[group] = tabs?.initial ?? null;
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return label(this.options.window.title);
  }

  /** Null while the application is closed. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get window() {
    return this.#window;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get classList(): DOMTokenList | undefined {
    return this.#element?.classList;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return false;
  }

  _initializeApplicationOptions(options: Data): AppOptions {
    const owners = [...this.#class.inheritanceChain()]
      .reverse()
      .filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"));
    const merged = [...owners.map((type) => type.DEFAULT_OPTIONS), options].reduce(mergeOptions, {
      uniqueId: String(++lastId),
    }) as AppOptions;
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<this> {
    const first = (options.isFirstRender = !this.#element);
    if (first && !options.force) return this;
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      ui.notifications.warn((error as Error).message);
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    try {
      if (first) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      const result = await this._renderHTML(context, options);
      this._replaceHTML(result, this.#window.content ?? this.element, options);
    } catch (error) {
      this.#state = first ? STATES.ERROR : STATES.RENDERED;
      if (first) this.#element = null;
      throw error;
    }
    if (first) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;

    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    this.dispatchEvent(new Event("render"));
    if (first || options.position) this.setPosition(options.position);
    else if (this.position.height === "auto") this.setPosition();
    if (options.force) this.bringToFront();
    await this._postRender(context, options);
    return this;
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.#class.inheritanceChain()) if (name) Hooks.callAll(`${prefix}${name}`, this, ...args);
  }

  _canRender(_options: RenderOptions): boolean {
    return true;
  }

  /** The title is read once: later renders change it only if they pass a new one. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const groups = Object.keys(this.#class.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.#class.name} is not renderable: it must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.#class.name} is not renderable: it must implement _renderHTML and _replaceHTML.`);
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    this.#window = this.hasFrame ? buildFrame(this, element) : {};
    return element;
  }

  _getHeaderControls(): Control[] {
    return [...this.options.window.controls];
  }

  _updateFrame(options: RenderOptions): void {
    if (this.#window.title && options.window?.title !== undefined)
      this.#window.title.textContent = options.window.title;
    if (!this.hasFrame) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    showControls(this, controls);
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons } = typeof entry === "object" ? entry : { handler: entry, buttons: [0] };
    if (!buttons.includes(event.button)) return;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group, { event });
    else if (handler) Reflect.apply(handler, this, [event, target]);
    else this._onClickAction(event, target);
  }

  _createContextMenu(
    entriesOf: () => MenuEntry[],
    selector: string,
    {
      container = this.element,
      hookName,
      ...options
    }: MenuOptions & { container?: HTMLElement; hookName?: string } = {},
  ): ContextMenu | null {
    const entries = entriesOf.call(this);
    if (hookName) Hooks.callAll(hookName, this, entries);
    return entries.length ? new ContextMenu(container, selector, entries, { jQuery: false, ...options }) : null;
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error as Error);
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    if (!form || !this.options.form.handler) throw new Error(`${this.#class.name} has no form to submit.`);
    return this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this.#element.remove();
      this.#element = null;
      this.#window = {};
      this.#state = STATES.CLOSED;
      if (instances.get(this.id) === this) instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
      return this;
    });
  }

  setPosition(position: Partial<Position> = {}): Position {
    if (!this.hasFrame || !this.options.window.positioned) return this.position;
    if (!this.#element) throw new Error(`${this.#class.name} cannot be positioned while it is closed.`);
    this.#element.style.maxHeight = "";
    Object.assign(this.position, place(this.#element, { ...this.position, ...position }));
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    if (!this.hasFrame) return;
    if (!this.#element) throw new Error(`${this.#class.name} cannot be brought to the front while it is closed.`);
    if (this.position.zIndex !== topmost) this.position.zIndex = ++topmost;
    this.#element.style.zIndex = String(topmost);
  }

  minimize(): never {
    return notImplemented("Minimizing a window");
  }

  async maximize(): Promise<void> {}

  _getTabsConfig(group: string): TabGroup | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const entries = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(entries);
  }

  changeTab(tab: string, group: string, _options: Data = {}): void {
    const members = [...this.element.querySelectorAll<HTMLElement>(`[data-group="${group}"][data-tab]`)];
    if (!members.some((member) => member.dataset.tab === tab && member.closest(".tabs"))) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    }
    for (const member of members) {
      member.classList.toggle("active", member.dataset.tab === tab);
      if (member instanceof HTMLButtonElement) member.ariaPressed = String(member.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }
}

/** The Table has one browser window, so all that sets a child apart is that it closes with its parent. */
function renderChild(this: ApplicationV2, child: ApplicationV2, options: RenderOptions = {}) {
  Object.defineProperty(child, "parent", { value: this, configurable: true });
  this.addEventListener("close", () => void child.close(), { once: true });
  return child.render({ force: true, ...options });
}

if (isV14) Object.assign(ApplicationV2.prototype, { renderChild });
