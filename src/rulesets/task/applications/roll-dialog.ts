import type { AppOptions, Parts } from "../../../core/applications/application";
import { RollDialog } from "../../../core/applications/roll-dialog";
import type { PostOptions } from "../../../core/chat/post";
import type { SavedAttack } from "../../../core/combat/saved-attacks";
import type { BaseItemModel } from "../../../core/data/item";
import type { RollOpening } from "../../../core/rule-sets";
import { templatePath } from "../../../foundry/templates";
import { TaskCharacterModel } from "../data/actor/character";
import { TaskRequestModel } from "../data/message/request";
import { termsFor } from "../data/message/roll";
import { answerState, AS_SUGGESTED, proposalOf, suggestedPicks } from "../features/answering";
import { picksOf, usualDefence } from "../features/arms";
import { attackState, attackToSave } from "../features/attacks";
import {
  addDraft,
  defaultState,
  type DialogState,
  isSplit,
  removeShownDraft,
  showDraft,
} from "../features/deed-drafts";
import { boostPicksOf, occasionsOf } from "../features/own-rules";
import { proposalFor } from "../features/proposing";
import { privateModeOf, resumedState, type Retry, retryOf, whyRetryLapsed } from "../features/retry";
import { boostsFor, givenTerms, type Occasion, pickedTraits, whyCannotRoll } from "../features/roll-planning";
import { postRoll } from "../features/roll-posting";
import { attackFor, CORE_ALONE, takeClick, tickOwnRule } from "../features/sheet-clicks";
import { habitOf, recallHabit, untickOthers } from "../features/shelves";
import { controlsContext } from "./roll-dialog-context";
import { previewContext } from "./roll-preview";

/** With no sheet there are no Stats and Items to make room for. */
const WIDTHS = { withSheet: 960, sheetless: 740 };

/** A rival's dice are guessed to be their Core Dice, if this user may look at their sheet. */
function guessRivalDice(state: DialogState): void {
  if (state.isGuessTyped) return;
  const rival = TaskCharacterModel.of(state.rival);
  if (rival?.parent.testUserPermission(game.user, "OBSERVER")) state.guess = rival.counter("core").value;
}

export class TaskRollDialog extends RollDialog<DialogState> {
  static override DEFAULT_OPTIONS: AppOptions = {
    actions: {
      addNamed: this.#addNamed,
      removeNamed: this.#removeNamed,
      showDeed: this.#showDeed,
      addDeed: this.#addDeed,
      removeDeed: this.#removeDeed,
    },
  };

  static override PARTS: Parts = {
    body: { template: templatePath("rulesets/task/applications/roll-dialog") },
    preview: { template: templatePath("rulesets/task/applications/roll-preview") },
    ...super.PARTS,
  };

  /** The failure as it was last seen, so that the dialog keeps its shape while it says why that has lapsed. */
  #lastRetry: Retry | undefined;

  constructor(opening: RollOpening) {
    // Shift does not skip the dialog after a private attempt, so that the roller sees who will read the next one.
    const event = privateModeOf(opening) ? undefined : opening.event;
    const width = opening.actor ? WIDTHS.withSheet : WIDTHS.sheetless;
    super("task", { ...opening, event, attack: attackFor(opening) }, { position: { width } });
  }

  get #retry(): Retry | undefined {
    return (this.#lastRetry = retryOf(this.opening) ?? this.#lastRetry);
  }

  /** A request that is settled without dice tells its verdict, but still not its difficulty. */
  override get oddsHidden(): boolean {
    const { answering } = this;
    return super.oddsHidden || (answering instanceof TaskRequestModel && answering.keepsDifficulty);
  }

  get #occasion(): Occasion {
    const { actor, answering } = this;
    const retry = this.#retry;
    return {
      character: TaskCharacterModel.of(actor),
      terms: retry?.terms ?? termsFor(actor?.uuid ?? "", answering),
      retry,
      request: answering instanceof TaskRequestModel ? answering : undefined,
      isHidden: answering?.hidden,
    };
  }

  protected override get remembered(): (keyof DialogState)[] {
    return ["difficulty", "fixed", "work", "core", "habit"];
  }

  protected override get pickedItems(): BaseItemModel[] {
    const occasion = this.#occasion;
    const ids = [...pickedTraits(this.formState, occasion), ...boostsFor(this.formState, occasion)].map(({ id }) => id);
    return occasion.character?.traits.filter(({ id }) => ids.includes(id)) ?? [];
  }

  protected override get occasions(): string[] {
    const state = this.formState;
    const occasion = this.#occasion;
    return occasionsOf(state, occasion.character, givenTerms(state, state, occasion));
  }

  protected override get intent() {
    return proposalFor(this.formState, this.#occasion);
  }

  protected override _defaultState(): DialogState {
    return defaultState();
  }

  protected override _presetState(): Partial<DialogState> {
    const { character, retry, request } = this.#occasion;
    if (retry) return resumedState(retry, character);
    const { key, attack, atOnce } = this.opening;
    const rival = this.preferredRival;
    if (character && attack) return { ...attackState(character, this.savedAttack, attack.key), rival };
    const label = this.answering?.isVisible ? this.answering.label : "";
    if (!request) return { picks: this.#defence ?? picksOf([key]), label, rival };
    const asProposed = !!atOnce && key !== AS_SUGGESTED;
    const { picks, boosts, dice, points, named } = answerState(this.#occasion, { asProposed });
    return { picks, boosts, dice, points, named, label, rival };
  }

  /** The picks that Defend would have rolled, if this answers an attack. */
  get #defence(): DialogState["picks"] | undefined {
    const { character, terms } = this.#occasion;
    if (!character || terms?.kind !== "contest" || terms.attack === "none") return undefined;
    return usualDefence(character, terms.attack);
  }

  protected override _attackToSave(): SavedAttack | undefined {
    return attackToSave(this.formState, this.#occasion);
  }

  protected override _initialState() {
    const state = { ...super._initialState(), boosts: this._presetState().boosts ?? {} };
    const occasion = this.#occasion;
    const { retrying, attack, key } = this.opening;
    const isAgreed = proposalOf(occasion) || suggestedPicks(occasion).length > 0;
    const hasOwnPicks = retrying || attack || isAgreed || this.#defence || key === CORE_ALONE;
    if (!hasOwnPicks) recallHabit(state, occasion, state.habit);
    tickOwnRule(state, occasion, key);
    return { ...state, mode: privateModeOf(this.opening) ?? state.mode };
  }

  protected override _takeClick(opening: RollOpening): void {
    takeClick(this.formState, this.#occasion, opening);
    // An attack from the foes panel names its target.
    if (attackFor(opening)) this.formState.rival = opening.attack?.rival || this.formState.rival || this.preferredRival;
  }

  protected override _reconcileState(): void {
    guessRivalDice(this.formState);
    this.formState.boosts = boostPicksOf(this.formState, this.#occasion.character);
  }

  protected override _onStateChange(name: string): void {
    const [control, key = ""] = name.split(".");
    if (control === "rival" || control === "guess") this.formState.isGuessTyped = control === "guess";
    if (control === "picks") untickOthers(this.formState, this.#occasion, key);
    if (control === "boosts") this.#followWeaponRule(key);
  }

  /** Ticking a weapon's rule picks the weapon. One that takes no use cannot be unticked without it. */
  #followWeaponRule(id: string): void {
    const { picks, boosts } = this.formState;
    const trait = this.#occasion.character?.traits.find((each) => each.id === id);
    if (trait?.weapon && (boosts[id] || !trait.usesLeft)) picks[id] = !!boosts[id];
  }

  /** A proposal is of one deed. The others can be added to its answer. */
  protected override _prepareFormContext(): object {
    return { ...super._prepareFormContext(), ...(isSplit(this.formState) && { mayPropose: false }) };
  }

  protected override _prepareControls(): object {
    return controlsContext(this.formState, this.#occasion);
  }

  protected override _preparePreview(): object {
    return previewContext(this.formState, this.#occasion, this);
  }

  protected override _whyCannotSubmit(): string | undefined {
    return whyRetryLapsed(this.opening) ?? whyCannotRoll(this.formState, this.#occasion);
  }

  protected override async _roll(options: PostOptions): Promise<void> {
    const state = this.formState;
    await postRoll(state, this.#occasion, options);
    // A fight keeps its own picks, so that no weapon is ticked for the next lock.
    if (this.#defence || this._attackToSave()) return;
    state.habit = habitOf(state, this.#occasion);
  }

  static #addNamed(this: TaskRollDialog): void {
    this.formState.named.push({ name: "", value: 1, unit: "dice" });
  }

  static #removeNamed(this: TaskRollDialog, _event: MouseEvent, { dataset }: HTMLElement): void {
    this.formState.named.splice(Number(dataset.key), 1);
  }

  static #showDeed(this: TaskRollDialog, _event: MouseEvent, { dataset }: HTMLElement): void {
    showDraft(this.formState, Number(dataset.key));
  }

  static #addDeed(this: TaskRollDialog): void {
    addDraft(this.formState);
  }

  static #removeDeed(this: TaskRollDialog): void {
    removeShownDraft(this.formState);
  }
}
