import { createItem, openSheet } from "../../foundry/documents";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { refTo } from "../actor-ref";
import { type Advice, sketchOfActor } from "../characters/recipe";
import { attackOptions } from "../combat/saved-attacks";
import type { BaseActorModel } from "../data/actor";
import { finishGift, take } from "../giving/moves";
import { parcelLines, parcelsFor, parcelsFrom } from "../giving/parcels";
import { finishPurchase, unfinishedPurchases } from "../ledger/purchases";
import { clearMarkUpdate, counterUpdate } from "../ledger/updates";
import type { RuleSetId } from "../names";
import { openRollDialog, ruleSetNamed, ruleSetOf } from "../rule-sets";
import { inTurn } from "./actions";
import type { AppOptions, Parts } from "./application";
import { TercetSheetMixin } from "./document-sheet";
import { isElement } from "./dom";
import { itemMenuEntries, itemRowsContext, runItemCommand } from "./item-list";
import { BaseItemSheet } from "./item-sheet";
import { askToDelete } from "./question-dialog";
import { listenForQuickAdd, quickAdd, quickAddContext } from "./quick-add";
import { askForRefund } from "./refund-dialog";

/** The `type` of the drag data of a rating. An Item is dragged by Foundry itself. */
export const RATING_DRAG_TYPE = "tercet.rating";

/** The actions that only show something, and so need not wait for an earlier click to be saved. */
const IMMEDIATE_ACTIONS = [
  "toggleEditing",
  "quickAdd",
  "roll",
  "attack",
  "openItem",
  "unfoldItem",
  "openEffect",
  "pickPortrait",
];

/** For the sheet of a player's character. It fits a screen of 1366 by 768, and leaves the chat log free. */
export const CHARACTER_SHEET_OPTIONS: AppOptions = {
  position: { width: 860, height: 700, left: 16 },
  window: { contentClasses: ["character"] },
};

const LIMITED_POSITION = { width: 360, height: "auto" } as const;

/** An actor's `PARTS`: the common header and tabs around its own body, which is the tab `play`. */
export const sheetParts = (bodyTemplate: string, advancementTemplate?: string): Parts => ({
  header: { template: templatePath("core/applications/actor-header") },
  tabs: { template: templatePath("core/applications/tabs") },
  body: { template: templatePath(bodyTemplate) },
  ...(advancementTemplate && { advancement: { template: templatePath(advancementTemplate) } }),
  notes: { template: templatePath("core/applications/actor-notes") },
  effects: { template: templatePath("core/applications/actor-effects") },
});

/** The base of every actor's sheet. Its clicks take turns, so that each acts on what the last one saved. */
export abstract class BaseActorSheet<Model extends BaseActorModel = BaseActorModel> extends TercetSheetMixin(
  foundry.applications.sheets.ActorSheetV2,
) {
  static override DEFAULT_OPTIONS: AppOptions = {
    actions: {
      toggleEditing: this.#toggleEditing,

      roll: this.#roll,
      attack: this.#attack,
      setScore: this.#setScore,
      setCounter: this.#setCounter,
      clearMark: this.#clearMark,
      refund: this.#refund,
      finishPurchase: this.#finishPurchase,
      addItem: this.#addItem,
      quickAdd: this.#quickAdd,
      takeParcel: this.#takeParcel,
      finishGift: this.#finishGift,
      openItem: this.#openItem,
      deleteItem: this.#deleteItem,
      unfoldItem: this.#unfoldItem,
      itemCommand: this.#runItemCommand,
    },
  };

  static TABS = {
    primary: {
      tabs: [{ id: "play" }, { id: "advancement" }, { id: "notes" }, { id: "effects" }],
      initial: "play",
      labelPrefix: "TERCET.sheet.tab",
    },
  };

  #editing = false;
  #quickType?: string;
  /** The ids of the Items whose rows show their descriptions. */
  readonly #unfolded = new Set<string>();

  constructor(options: { document: Actor }) {
    super(options.document.limited ? { position: LIMITED_POSITION, ...options } : options);
  }

  /** The context of its body, beside `system`, `systemFields`, `editing`, and `stored`, which is for inputs. */
  protected abstract _prepareBodyContext(): object;

  /** Every update gives the actor new data, so read this each time, and keep none. */
  get system(): Model {
    // A sheet is registered only for the types that have its model.
    return this.actor.system as BaseActorModel as Model;
  }

  override get ruleSet(): RuleSetId {
    return this.system.metadata.ruleSet;
  }

  /** An unlinked token goes by its own name, which tells it from its namesakes. */
  get #shownName(): string {
    return this.actor.token ? refTo(this.actor).name : this.actor.name;
  }

  override get title(): string {
    return this.actor.token ? this.#shownName : super.title;
  }

  get #statusLabels(): string[] {
    const { downStatus, statuses } = this.system;
    return [...new Set([downStatus, ...statuses])].filter((status) => !!status).map((status) => t(`status.${status}`));
  }

  /** The budgets of a new character, until it has bought its first advancement. */
  get #advice(): Advice[] | undefined {
    const { recipe } = ruleSetNamed(this.ruleSet);
    const isNew = this.actor.type === recipe.type && !Object.keys(this.system.purchases).length;
    return isNew ? recipe.advice(sketchOfActor(this.actor)) : undefined;
  }

  /** Whether its scores show as controls. */
  get isEditing(): boolean {
    return this.isEditable && this.#editing;
  }

  /** Whether it shows something of other actors, and so is redrawn when any changes. */
  get showsOtherActors(): boolean {
    return false;
  }

  /** Only a character has scores for an effect to change, and only some sheets have anything to buy. */
  protected override _prepareTabs(group: string) {
    const tabs = super._prepareTabs(group);
    if (!this.system.metadata.isCharacter) delete tabs.effects;
    if (!("advancement" in (this.constructor as typeof BaseActorSheet).PARTS)) delete tabs.advancement;
    return tabs;
  }

  /** Foundry moves the class `active`. The redraw tells a screen reader too. */
  override changeTab(tab: string, group: string, options?: never): void {
    super.changeTab(tab, group, options);
    void this.render({ parts: ["tabs"] });
  }

  protected override async _prepareContext(options: never) {
    const { actor, system } = this;
    const tabs = this._prepareTabs("primary");
    return {
      ...(await super._prepareContext(options)),
      actor,
      system,
      systemFields: system.schema.fields,
      stored: system._source,
      editing: this.isEditing,
      shownName: this.#shownName,
      statuses: this.#statusLabels,
      itemRows: await itemRowsContext(actor, this.#unfolded, this.isEditable),
      unfinished: this.isEditable && unfinishedPurchases(system),
      advice: this.isEditing && this.#advice,
      parcels: this.isEditable && parcelLines(actor),
      quickAdd: this.isEditable && quickAddContext(actor, this.#quickType),
      attacks: attackOptions(actor, ruleSetOf(actor)?.fight?.weaponsOf(actor) ?? []),
      tabs,
      tabNames: Object.values(tabs).map((tab) => ({ ...tab, name: game.i18n.localize(tab.label ?? "") })),
      ...(!actor.limited && this._prepareBodyContext()),
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => this.#onDragRating(event));
    listenForQuickAdd(this.element, this.actor, (type) => (this.#quickType = type));
    const menu = { hookName: "getTercetItemContextOptions", parentClassHooks: false, fixed: true };
    this._createContextMenu(() => Object(itemMenuEntries(this)), "[data-item-id]", Object(menu));
  }

  override _runAction(name: string, run: () => unknown): unknown {
    return IMMEDIATE_ACTIONS.includes(name) ? run() : inTurn(this.actor.uuid, run);
  }

  #onDragRating({ target, dataTransfer }: DragEvent): void {
    if (!isElement(target) || target.dataset.action !== "roll") return;
    const label = target.firstElementChild?.textContent;
    const data = { type: RATING_DRAG_TYPE, uuid: this.actor.uuid, key: target.dataset.key, label };
    dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  static #toggleEditing(this: BaseActorSheet): Promise<unknown> {
    this.#editing = !this.#editing;
    return this.render();
  }

  static #roll(this: BaseActorSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<unknown> {
    return openRollDialog(this.ruleSet, { actor: this.actor, key: dataset.key, event, joinsOpenDialog: true });
  }

  static #attack(this: BaseActorSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<unknown> {
    return openRollDialog(this.ruleSet, {
      actor: this.actor,
      attack: { key: dataset.key },
      event,
      joinsOpenDialog: true,
    });
  }

  static #setScore(this: BaseActorSheet, _event: MouseEvent, { dataset: { key = "", value } }: HTMLElement) {
    return this.system.save({ [key]: Number(value) });
  }

  static #setCounter(this: BaseActorSheet, _event: MouseEvent, { dataset: { key = "", value } }: HTMLElement) {
    if (!this.system.hasCounter(key)) throw new Error(`There is no counter ${key}`);
    return this.system.save(counterUpdate(this.system, { [key]: Number(value) }));
  }

  static #clearMark(this: BaseActorSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return this.system.save(clearMarkUpdate(this.system, key));
  }

  static #refund(this: BaseActorSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return askForRefund(this.actor, key);
  }

  static #finishPurchase(this: BaseActorSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return finishPurchase(this.actor, key);
  }

  static async #addItem(this: BaseActorSheet, _event: MouseEvent, { dataset: { key: type } }: HTMLElement) {
    const item = await createItem(this.actor, { type, name: game.i18n.localize(`TYPES.Item.${type}`) });
    await openSheet(item);
    if (item?.sheet instanceof BaseItemSheet) item.sheet.selectName();
  }

  /** Not awaited, so that the button is free for the next name at once. */
  static #quickAdd(this: BaseActorSheet) {
    void quickAdd(this.element, this.actor);
  }

  static #takeParcel(this: BaseActorSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    const parcel = [...parcelsFor(this.actor), ...parcelsFrom(this.actor)].find(({ id }) => id === key);
    return parcel && take(parcel, this.actor);
  }

  static #finishGift(this: BaseActorSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return finishGift(this.actor, key);
  }

  static #openItem(this: BaseActorSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return openSheet(this.actor.items.get(key));
  }

  static async #deleteItem(this: BaseActorSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    const item = this.actor.items.get(key);
    if (item) await askToDelete(item);
  }

  static #unfoldItem(this: BaseActorSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    if (!this.#unfolded.delete(key)) this.#unfolded.add(key);
    return this.render();
  }

  static #runItemCommand(this: BaseActorSheet, _event: MouseEvent, { dataset: { key, id = "" } }: HTMLElement) {
    return runItemCommand(this.actor.items.get(id), key);
  }
}
