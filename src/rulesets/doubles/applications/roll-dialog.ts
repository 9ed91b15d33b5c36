import { isStanding, rivalOptions } from "../../../core/actors";
import type { AppOptions, Parts } from "../../../core/applications/application";
import { RollDialog } from "../../../core/applications/roll-dialog";
import { postCard, type PostOptions } from "../../../core/chat/post";
import { foesInFight } from "../../../core/combat/foes";
import type { SavedAttack } from "../../../core/combat/saved-attacks";
import { isCharacterOf } from "../../../core/data/actor";
import { asksOf } from "../../../core/data/card-facts";
import type { BaseItemModel } from "../../../core/data/item";
import { combatRound } from "../../../core/rounds";
import { actorAt } from "../../../foundry/documents";
import { Refusal } from "../../../foundry/errors";
import { templatePath } from "../../../foundry/templates";
import { t, toOptions } from "../../../foundry/text";
import { doubles } from "../../../rules";
import { DEFENDED_BY, POOL_RANGE } from "../config";
import { DoublesCharacterModel } from "../data/actor/character";
import { DoublesRequestModel } from "../data/message/request";
import { DoublesRollModel } from "../data/message/roll";
import { attackToSave, startingAttack } from "../features/attacks";
import { wareFor } from "../features/props";
import { actsAgain, defendsOnly, factsFor, whyCannotRoll } from "../features/roll-planning";
import { itemsInPool, traitsAtHand } from "../features/roll-pool";
import {
  choosesAim,
  defaultState,
  type DialogState,
  type DoublesOpening,
  type Occasion,
  targetOf,
  usesHeldDice,
} from "../features/roll-state";
import { characterContext, strikeContext, toolOptions } from "./roll-dialog-context";
import { previewContext } from "./roll-preview";
import { difficultyContext, namingContext } from "./terms-context";

const AIMS_TO_CHOOSE = ["difficulty", "contest", "attack"] as const;

export class DoublesRollDialog extends RollDialog<DialogState, DoublesOpening> {
  static override DEFAULT_OPTIONS: AppOptions = { position: { width: 600 } };

  static override PARTS: Parts = {
    body: { template: templatePath("rulesets/doubles/applications/roll-dialog") },
    preview: { template: templatePath("rulesets/doubles/applications/roll-preview") },
    ...super.PARTS,
  };

  constructor(opening: DoublesOpening) {
    super("doubles", opening);
  }

  get #occasion(): Occasion {
    return { ...this.#setting, boosts: this.boosts };
  }

  /** The part of the occasion that does not rest on the dialog's state. */
  get #setting(): Occasion {
    const { actor, answering } = this;
    const { wanted } = this.opening;
    const character = DoublesCharacterModel.of(actor);
    return {
      character,
      request: answering instanceof DoublesRequestModel ? answering : undefined,
      challenge: answering instanceof DoublesRollModel ? answering : undefined,
      ware: wanted && wareFor(wanted, character),
    };
  }

  get #rivals() {
    return rivalOptions(this.actor, isCharacterOf("doubles"));
  }

  #isRating(key: string): boolean {
    return !!this.#setting.character?.ratings.some((rating) => rating.key === key);
  }

  protected override get remembered(): (keyof DialogState)[] {
    return ["score", "pool", "difficulty", "rival", "rivalName", "against", "incoming"];
  }

  protected override get pickedItems(): BaseItemModel[] {
    return itemsInPool(this.formState, this.#occasion);
  }

  protected override get occasions(): string[] {
    return [this.formState.score, this.formState.aim];
  }

  protected override get intent() {
    return { label: this.formState.label, using: this.formState.score };
  }

  protected override get submitLabel(): string {
    return this.formState.aim === "defence" ? t("doubles.defend") : super.submitLabel;
  }

  /** With no held dice left, the dialog would have nothing to choose. */
  override async open(): Promise<void> {
    const occasion = this.#occasion;
    const hasHeldDice = !!occasion.character?.diceInRound().held;
    if (usesHeldDice(this.formState, occasion) && !hasHeldDice) throw new Refusal("doubles.why.noDice");
    await super.open();
  }

  protected override _defaultState(): DialogState {
    return defaultState(this.#setting);
  }

  protected override _presetState(): Partial<DialogState> {
    const { attack, preset } = this.opening;
    const { character } = this.#setting;
    const start = attack && character ? startingAttack(character, attack.key) : this.#startingWith(this.#startingKey);
    const rival = this.preferredRival || (attack && this.#nextFoe?.uuid);
    return { ...start, ...(rival && { rival }), ...preset };
  }

  protected override _initialState() {
    const state = super._initialState();
    // The rival of the last roll may have fallen since.
    if (actorAt(state.rival) && !isStanding(state.rival)) state.rival = "";
    if (this.answering && !this.#isRating(this.#startingKey)) state.score = this.#scoreToAnswerWith(state.score);
    return state;
  }

  /** With none suggested: the last that was rolled, unless it is too low to roll without a shortfall. */
  #scoreToAnswerWith(last: string): string {
    const { character } = this.#setting;
    const dice = character?.ratings.find(({ key }) => key === last)?.dice ?? 0;
    return character && dice < doubles.FEWEST_DICE ? character.bestAttribute : last;
  }

  /** For a hero in a combat who has no target, or whose last one has fallen. */
  get #nextFoe(): Actor | undefined {
    if (!this.actor?.hasPlayerOwner || !combatRound(this.actor)) return undefined;
    const offered = this.#rivals.options.map(({ value }) => value);
    return foesInFight().find((foe) => isStanding(foe) && offered.includes(foe.uuid));
  }

  protected override _attackToSave(): SavedAttack | undefined {
    const state = this.formState;
    const isAttack = state.aim === "attack" && !defendsOnly(state, this.#occasion);
    return isAttack ? attackToSave(state, this.#occasion) : undefined;
  }

  get #startingKey(): string {
    const { request, challenge } = this.#setting;
    if (challenge?.aim === "attack") return DEFENDED_BY[challenge.strike.resilience];
    return this.opening.key ?? request?.suggested ?? "";
  }

  /** What a click on a score, a Power, a trait or a prop puts into the dialog. */
  #startingWith(key: string): Partial<DialogState> {
    const { character } = this.#setting;
    const wasClicked = ({ id, givesByOwnRule }: BaseItemModel) => id === key && !givesByOwnRule;
    if (this.#isRating(key)) return { score: key };
    if (character?.traits.some(wasClicked)) return { traits: { [key]: 1 } };
    if (character?.pools.some(wasClicked)) return { draws: { [key]: 1 } };
    const prop = character?.tools.find(wasClicked);
    return prop ? { tool: prop.parent.uuid } : {};
  }

  protected override _takeClick({ key = "", attack }: DoublesOpening): void {
    if (attack) return this.#takeAttack(attack.key);
    const state = this.formState;
    const { traits, draws, ...picked } = this.#startingWith(key);
    Object.assign(state, picked);
    Object.assign(state.traits, traits);
    for (const id of Object.keys(draws ?? {})) state.draws[id] ||= 1;
  }

  /** A weapon becomes the tool, and an attack with none gives its score. An answer or a purchase stays what it is. */
  #takeAttack(key: string | undefined): void {
    const state = this.formState;
    const occasion = this.#occasion;
    if (!occasion.character) return;
    const { tool = "none", score = state.score } = startingAttack(occasion.character, key);
    Object.assign(state, tool === "none" ? { score } : { tool, weapon: null });
    if (!choosesAim(occasion)) return;
    state.aim = "attack";
    state.rival ||= this.preferredRival || (this.#nextFoe?.uuid ?? "");
  }

  /** A remembered Power or rival may have gone since. */
  protected override _reconcileState(): void {
    const state = this.formState;
    if (!this.#isRating(state.score)) state.score = "physique";
    if (!this.#rivals.options.some(({ value }) => value === state.rival)) state.rival = "";
  }

  protected override _prepareControls(): object {
    const state = this.formState;
    const occasion = this.#occasion;
    const { character, request, challenge, ware } = occasion;
    return {
      ...(character && characterContext(character, state)),
      challenge: challenge?.summary,
      defends: state.aim === "defence",
      triesAgain: ware?.again,
      actsAgain: actsAgain(state, occasion),
      formsPool: !usesHeldDice(state, occasion),
      poolRange: POOL_RANGE,
      tools: toolOptions(character),
      aims: choosesAim(occasion) && toOptions(AIMS_TO_CHOOSE, (aim) => t(`doubles.aim.${aim}`)),
      difficulties: difficultyContext(state.difficulty),
      fixedDifficulty: !this.oddsHidden && (request?.correctedDifficulty ?? ware?.difficulty),
      rivals: this.#rivals.options,
      mayAct: !!character && (state.aim === "difficulty" || state.aim === "contest"),
      strike: state.aim === "attack" && strikeContext(state, occasion),
      traits: traitsAtHand(state, occasion),
      naming: namingContext(state.named, request?.named),
    };
  }

  protected override _preparePreview(): object {
    return previewContext(this.formState, this.#occasion, this.oddsHidden);
  }

  protected override _whyCannotSubmit(): string | undefined {
    return whyCannotRoll(this.formState, this.#occasion);
  }

  protected override _roll(options: PostOptions): Promise<unknown> {
    const facts = factsFor(this.formState, this.#occasion);
    const target = facts.aim !== "guard" && targetOf(this.formState, this.#occasion);
    return postCard(DoublesRollModel, { ...facts, asks: target ? asksOf([target], options.mode) : null }, options);
  }
}
