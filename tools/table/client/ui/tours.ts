import { track } from "../core/activity";
import { Collection } from "../core/collection";
import { button, h, withHTML } from "../core/dom";
import { label } from "../core/i18n";
import { game, ui, type Data } from "../core/state";
import { mergeObject } from "../core/utils";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
  sidebarTab?: string;
  restricted?: boolean;
}

interface Config {
  title: string;
  steps: Step[];
  description?: string;
  display?: boolean;
  restricted?: boolean;
  localization?: Data;
}

const STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };

export class Tour {
  static STATUS = STATUS;
  static activeTour: Tour | null = null;

  id = "";
  namespace = "";
  targetElement: Element | null = null;
  #shown: HTMLElement[] = [];

  constructor(readonly config: Config) {
    if (config.localization) mergeObject(game.i18n._fallback, config.localization);
  }

  static get tourInProgress(): boolean {
    return Boolean(Tour.activeTour);
  }

  static async fromJSON(path: string): Promise<Tour> {
    const load = async () => {
      const response = await fetch(`/${path.replace(/^\//, "")}`);
      if (!response.ok) throw new Error(`The tour ${path} does not exist.`);
      return response.json();
    };
    return new this(await track(load()));
  }

  get key(): string {
    return `${this.namespace}.${this.id}`;
  }

  get title(): string {
    return label(this.config.title);
  }

  get steps(): Step[] {
    return this.config.steps.filter(({ restricted }) => !restricted || game.user.isGM);
  }

  get stepIndex(): number {
    return (game.settings.get("core", "tourProgress") as Record<string, number | undefined>)[this.key] ?? -1;
  }

  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }

  get hasNext(): boolean {
    return this.stepIndex < this.steps.length - 1;
  }

  get hasPrevious(): boolean {
    return this.stepIndex > 0;
  }

  get canStart(): boolean {
    return !this.config.restricted || game.user.isGM;
  }

  get status(): string {
    if (this.stepIndex < 0) return STATUS.UNSTARTED;
    return this.currentStep ? STATUS.IN_PROGRESS : STATUS.COMPLETED;
  }

  async start(): Promise<void> {
    if (Tour.activeTour !== this) Tour.activeTour?.exit();
    return this.progress(this.currentStep ? this.stepIndex : 0);
  }

  async next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }

  async previous(): Promise<void> {
    return this.progress(Math.max(this.stepIndex - 1, 0));
  }

  async complete(): Promise<void> {
    return this.progress(this.steps.length);
  }

  async reset(): Promise<void> {
    return this.progress(-1);
  }

  exit(): void {
    void this._postStep();
    if (Tour.activeTour === this) Tour.activeTour = null;
  }

  async progress(index: number): Promise<void> {
    if (this.#shown.length) await this._postStep();
    await game.settings.set("core", "tourProgress", {
      ...(game.settings.get("core", "tourProgress") as Data),
      [this.key]: index,
    });
    const step = this.currentStep;
    if (step) Tour.activeTour = this;
    else if (Tour.activeTour === this) Tour.activeTour = null;
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (step.selector && !this.targetElement) {
      this.exit();
      throw new Error(`The tour "${this.key}" finds nothing at ${step.selector}`);
    }
    await this._renderStep();
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  async _preStep(): Promise<void> {}

  async _postStep(): Promise<void> {
    for (const element of this.#shown.splice(0)) element.remove();
  }

  async _renderStep(): Promise<void> {
    const step = this.currentStep as Step;
    const next = button(this.hasNext ? "Next step" : "Finish tour", () => this.next());
    const previous = this.hasPrevious && button("Previous step", () => this.previous());
    const box = h(
      "div",
      { class: "tour", role: "dialog", "aria-label": label(step.title) },
      h("h2", { class: "step-title" }, label(step.title)),
      withHTML(h("div", { class: "content" }), label(step.content)),
      h(
        "footer",
        { class: "form-footer" },
        button("Exit tour", () => this.exit()),
        previous,
        next,
      ),
    );
    this.targetElement?.scrollIntoView({ block: "nearest" });
    const {
      left = innerWidth / 2,
      top = innerHeight / 3,
      width = 0,
      height = 0,
    } = this.targetElement?.getBoundingClientRect() ?? {};
    const spot = h("div", {
      class: "tour-spot",
      style: `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`,
    });
    this.#shown = [h("div", { class: "tour-overlay" }, spot), box];
    document.body.append(...this.#shown);
    box.style.left = `${Math.max(8, Math.min(left + (width - box.offsetWidth) / 2, innerWidth - box.offsetWidth - 8))}px`;
    box.style.top = `${Math.max(8, Math.min(top + height + 8, innerHeight - box.offsetHeight - 8))}px`;
    next.focus();
  }
}

export class SidebarTour extends Tour {
  async _preStep(): Promise<void> {
    const tab = this.currentStep?.sidebarTab;
    if (tab) ui.sidebar.changeTab(tab, "primary");
  }
}

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (!(tour instanceof Tour)) throw new Error("Only a Tour can be registered.");
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour ${namespace}.${id} is already registered.`);
    this.set(`${namespace}.${id}`, Object.assign(tour, { namespace, id }));
  }
}
