import { createItem, write } from "../../platform/documents";
import { SYSTEM } from "../../platform/system";
import { html, loadTemplates } from "../../platform/templates";
import { t } from "../../platform/text";
import { times } from "../../rules/numbers";
import { Ledger, systemOf } from "../ledger/ledger";
import { refund } from "../ledger/purchases";
import { ruleSetOf } from "../rule-set";
import { ask } from "../ui/ask";
import { isElement } from "../ui/dom";
import { morph } from "../ui/morph";
import type { Actions } from "../ui/panel";
import { inTurn, wire } from "../ui/wire";
import { saveControl } from "./fields";

interface Behaviour<M> {
  act(system: M, data: DOMStringMap, event: MouseEvent): unknown;
}

/** One type of Actor: its model, and what its sheet shows inside the common frame. */
export interface ActorKind<M extends Ledger = Ledger> {
  Model: new (...args: never[]) => M;
  template: string;
  size: { width: number; height: number | "auto" };
  /** The counters offered as token bars; the first is the default. */
  bars: string[];
  /** Whether its tokens are linked and friendly, as a player's character's are. */
  linked: boolean;
  /** Whether it refuses all Items, having no place to show them. */
  carriesNothing?: boolean;
  /** Whether its sheet shows something of other actors, and so is redrawn when any changes. */
  showsOthers?: boolean;
  /** The template's context, beside `system`, `stored` (for inputs, so never a derived value) and `editing`. */
  view(system: M, editing: boolean): object;
  actions?: Record<string, Behaviour<M>["act"]>;
  /** Rolls a rating or an Item, by the `data-key` of a `data-do="roll"` button. */
  roll?(system: M, key: string, event?: MouseEvent): unknown;
}

export const actorKindOf = (actor: Actor): ActorKind | undefined => ruleSetOf(actor)?.actors[actor.type];

/** The view of `kit/boxes`. Tapping a box fills up to it; tapping the last full one empties it. */
export const boxes = (value: number, max: number) =>
  times(max, (index) => ({ n: index + 1, full: index < value, sets: index + 1 === value ? index : index + 1 }));

/** The `type` of the drag data of a rating. An Item is dragged by Foundry itself. */
export const RATING = "tercet.rating";

/** The buttons that only show something, and so need not wait for an earlier click to be saved. */
const AT_ONCE = ["edit", "roll", "openItem", "portrait"];

export class TercetActorSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS = { classes: [`${SYSTEM}-window`], window: { resizable: true } };

  #editing = false;

  constructor(options: { document: Actor }) {
    const size = options.document.limited
      ? { width: 360, height: "auto" as const }
      : actorKindOf(options.document)?.size;
    super({ position: size, ...options });
  }

  protected override async _renderHTML(): Promise<string> {
    await loadTemplates();
    const actor = this.document;
    const kind = actorKindOf(actor);
    const system = systemOf(Ledger, actor);
    const editable = this.isEditable;
    const editing = editable && this.#editing;
    const shared = { system, stored: actor.toObject().system, editable, editing };
    return html("kit/sheet", {
      ...shared,
      ruleSet: ruleSetOf(actor)?.id,
      name: actor.name,
      img: actor.img,
      kind: game.i18n.localize(`TYPES.Actor.${actor.type}`),
      body: kind && system && !actor.limited && html(kind.template, { ...shared, ...kind.view(system, editing) }),
    });
  }

  protected override _replaceHTML(markup: string, content: HTMLElement): void {
    if (!content.firstElementChild) {
      wire(content, (action, data, event) => {
        const act = () => this.#act(action, data, event);
        return AT_ONCE.includes(action) ? act() : inTurn(this.document.uuid, act);
      });
      content.addEventListener("dragstart", (event) => this.#dragRating(event));
    }
    morph(content, markup);
  }

  #dragRating({ target, dataTransfer }: DragEvent): void {
    if (!isElement(target) || target.dataset.do !== "roll") return;
    const label = target.firstElementChild?.textContent;
    const data = { type: RATING, uuid: this.document.uuid, key: target.dataset.key, label };
    dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  protected override _onChangeForm(_: unknown, { target }: Event): void {
    void saveControl(this.document, target, () => this.render());
  }

  protected override async _onSubmitForm(_: unknown, event: Event): Promise<void> {
    event.preventDefault();
  }

  #act(action: string, data: DOMStringMap, event: MouseEvent): unknown {
    const actor = this.document;
    const kind = actorKindOf(actor);
    const system = systemOf(Ledger, actor);
    if (!kind || !system || (!this.isEditable && action !== "openItem")) return undefined;
    const { key = "" } = data;
    const common: Actions = {
      edit: () => {
        this.#editing = !this.#editing;
        return this.render();
      },
      roll: () => kind.roll?.(system, key, event),
      set: ({ value }) => system.save({ [key]: Number(value) }),
      count: ({ value }) => system.save(system.setting({ [key]: Number(value) })),
      clear: () => system.save(system.clearing(key)),
      refund: () => refund(system, key),
      portrait: () => pickPortrait(actor),
      addItem: async () =>
        openSheet(await createItem(actor, { type: key, name: game.i18n.localize(`TYPES.Item.${key}`) })),
      openItem: () => openSheet(actor.items.get(key)),
      deleteItem: () => confirmDeletion(actor.items.get(key)),
    };
    const own = kind.actions?.[action];
    return own ? own(system, data, event) : common[action]?.(data, event);
  }
}

export function openSheet(document: Actor | Item | undefined): unknown {
  const sheet: unknown = document?.sheet;
  return sheet instanceof foundry.applications.api.ApplicationV2 && sheet.render({ force: true });
}

function pickPortrait(actor: Actor): unknown {
  const callback = (img: string) => void write(actor, { img }, "");
  return new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: actor.img ?? "",
    callback,
  }).browse();
}

function confirmDeletion(item: Item | undefined): unknown {
  if (!item) return undefined;
  return ask({
    id: `delete-${item.id}`,
    title: t("delete"),
    ruleSet: ruleSetOf(item)?.id ?? "",
    intro: t("sheet.confirmDelete", { name: item.name }),
    verb: t("delete"),
    submit: () => item.delete(),
  });
}
