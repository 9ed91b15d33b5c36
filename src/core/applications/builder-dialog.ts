import { itemsOnOffer, openSheet } from "../../foundry/documents";
import { Refusal } from "../../foundry/errors";
import { pickImage } from "../../foundry/files";
import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { percent, t } from "../../foundry/text";
import { createFromDraft, type Draft, placeOf, sketchOfDraft, valueIn } from "../characters/draft";
import { fieldsOf, type ItemType, type Recipe, type RecipeField } from "../characters/recipe";
import { CharacterCard } from "../chat/character-card";
import { fieldContext } from "../data/form-field";
import type { RuleSetId } from "../names";
import { portraitsFor } from "../pictures";
import { ruleSetNamed } from "../rule-sets";
import { fitName } from "../text-limits";
import { onEnter } from "./actions";
import type { AppOptions, Parts } from "./application";
import { FormDialog } from "./form-dialog";

interface BuilderState extends Draft {
  /** By Item type: a name that has been typed, and not yet added. */
  typed: Record<string, string>;
}

/** By rule set: what was entered when the builder was last closed, so that a slip of Escape loses nothing. */
const unsent = new Map<RuleSetId, BuilderState>();

const sameName = (a: string, b: string) => a.localeCompare(b, undefined, { sensitivity: "base" }) === 0;

/** Builds a character in three steps. A player sends it to the GM; the GM creates it at once. */
export class BuilderDialog extends FormDialog<BuilderState> {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-builder",
    position: { width: 760 },
    window: { title: "TERCET.builder.title" },
    actions: {
      goTo: this.#goTo,
      browse: this.#browse,
      addTyped: this.#addTyped,
      addSuggested: this.#addSuggested,
      removeItem: this.#removeItem,
    },
  };

  static override PARTS: Parts = {
    body: { template: templatePath("core/applications/builder") },
    footer: { template: templatePath("core/applications/builder-footer") },
  };

  static readonly #STEPS = ["who", "scores", "items"] as const;

  readonly #newId = foundry.utils.randomID();
  #step = 0;
  #suggestions: Item[] = [];

  constructor(
    override readonly ruleSet: RuleSetId,
    private readonly draft?: Draft,
  ) {
    super();
  }

  get #recipe(): Recipe {
    return ruleSetNamed(this.ruleSet).recipe;
  }

  override async open(): Promise<void> {
    this.#suggestions = await itemsOnOffer(this.#recipe.itemTypes);
    await super.open();
  }

  protected override get submitLabel(): string {
    return t(isGM() ? "builder.create" : "builder.send");
  }

  protected override _initialState(): BuilderState {
    const [img = ""] = portraitsFor(this.ruleSet);
    const blank = { name: "", concept: "", img, scores: {}, words: {}, items: [], typed: {} };
    const state = this.draft ? { ...structuredClone(this.draft), typed: {} } : (unsent.get(this.ruleSet) ?? blank);
    unsent.set(this.ruleSet, state);
    return state;
  }

  protected override _prepareFormContext(): object {
    const { formState: draft } = this;
    const steps = BuilderDialog.#STEPS;
    return {
      step: steps[this.#step],
      steps: steps.map((id, index) => ({
        label: t(`builder.step.${id}`),
        n: index + 1,
        isCurrent: index === this.#step,
      })),
      next: this.#step < steps.length - 1 && this.#step + 1,
      portraits: [...new Set([...portraitsFor(this.ruleSet), draft.img])].map((img, index) => ({ img, n: index + 1 })),
      mayBrowse: game.user.can("FILES_BROWSE"),
      groups: this.#recipe
        .groups()
        .map(({ title, fields }) => ({ title, fields: fields.map((each) => this.#fieldContext(each)) })),
      oddsHint: t(`${this.ruleSet}.builderOdds`),
      advice: this.#recipe.advice(sketchOfDraft(draft, this.#recipe)),
      shelves: this.#recipe.itemTypes.map((type) => this.#shelfContext(type)),
    };
  }

  #fieldContext(field: RecipeField) {
    const value = valueIn(this.formState, field);
    const odds = field.chance && percent(field.chance(Number(value)));
    return { ...fieldContext({ ...field, name: placeOf(field), value }), odds };
  }

  #shelfContext(type: ItemType) {
    const { items, typed } = this.formState;
    const chosen = items.map((item, index) => ({ ...item, index })).filter((item) => item.type === type);
    const isChosen = (name: string) => chosen.some((item) => sameName(item.name, name));
    return {
      type,
      title: t(`items.${type}.title`),
      hint: t(`items.${type}.about`),
      typed: typed[type],
      chosen,
      suggestions: this.#suggestions.filter((item) => item.type === type && !isChosen(item.name)),
    };
  }

  /** Enter adds what is typed to its list, or goes on to the next step. Only the last button sends the character. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    onEnter(this.element, "input", ({ dataset }) => {
      if (dataset.adds) this.#add(dataset.adds);
      else this.element.querySelector<HTMLElement>("footer [data-action=goTo]")?.click();
      void this.refresh();
    });
  }

  /** A name that a suggestion has stands for that Item. */
  #add(type: string): void {
    const { typed, items } = this.formState;
    const name = typed[type];
    if (!name) return;
    const known = this.#suggestions.find((item) => item.type === type && sameName(item.name, name));
    items.push({ type, name: known?.name ?? name, uuid: known?.uuid ?? "" });
    typed[type] = "";
    const control = this.element.querySelector<HTMLInputElement>(`[data-adds="${type}"]`);
    if (control) control.value = control.defaultValue = "";
  }

  protected override async _commit(): Promise<void> {
    for (const type of this.#recipe.itemTypes) this.#add(type);
    const { typed: _typed, ...draft } = this.formState;
    if (!draft.name) {
      this.#step = 0;
      await this.refresh();
      throw new Refusal("input.blank", { field: t("sheet.name") });
    }
    // This may be merged into an earlier wish, so it has to say something of every field.
    for (const field of fieldsOf(this.#recipe)) foundry.utils.setProperty(draft, placeOf(field), valueIn(draft, field));
    if (isGM()) await openSheet(await createFromDraft(draft, this.#recipe, this.#newId, game.user));
    else await CharacterCard.send({ ruleSet: this.ruleSet, ready: "", draft }, this.#newId);
    unsent.delete(this.ruleSet);
  }

  static #goTo(this: BuilderDialog, _event: MouseEvent, { dataset }: HTMLElement): void {
    this.#step = Number(dataset.key);
  }

  static #browse(this: BuilderDialog): Promise<unknown> {
    return pickImage(this.formState.img, (img) => {
      this.formState.img = img;
      void this.refresh();
    });
  }

  static #addTyped(this: BuilderDialog, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement): void {
    this.#add(key);
  }

  static #addSuggested(this: BuilderDialog, _event: MouseEvent, { dataset }: HTMLElement): void {
    const item = this.#suggestions.find(({ uuid }) => uuid === dataset.key);
    if (item) this.formState.items.push({ type: item.type, name: fitName(item.name), uuid: item.uuid });
  }

  static #removeItem(this: BuilderDialog, _event: MouseEvent, { dataset }: HTMLElement): void {
    this.formState.items.splice(Number(dataset.key), 1);
  }
}
