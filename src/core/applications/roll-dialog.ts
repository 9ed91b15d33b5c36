import { orRefusal, Refusal, refuseIf } from "../../foundry/errors";
import { map, text } from "../../foundry/fields";
import { type Mode, MODES } from "../../foundry/modes";
import { setting } from "../../foundry/settings";
import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { t, toOptions } from "../../foundry/text";
import { refTo, slug } from "../actor-ref";
import { downWarning, isPatternForTokens, isStanding, rivalOptions } from "../actors";
import { defaultMode } from "../chat/audience";
import { postCard, type PostOptions } from "../chat/post";
import { saveAttack, type SavedAttack, savedAttack } from "../combat/saved-attacks";
import { isCharacterOf } from "../data/actor";
import type { Boost } from "../data/boost";
import { type BaseCardModel, cardOf } from "../data/card";
import type { BaseItemModel } from "../data/item";
import { BaseOfferModel } from "../data/offer";
import { facesByHand, mayTypeDice } from "../dice/by-hand";
import type { RuleSetId } from "../names";
import { type RollOpening, ruleSetNamed } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { type BoostPicks, boostsContext, boostsFor } from "./boost-picker";
import { FormDialog } from "./form-dialog";
import { ItemDescriptions } from "./item-descriptions";
import { askWhichToken } from "./which-token";
import { openWindows } from "./windows";

/** Each character's last choices, as JSON. They stay in the browser, so remembering them writes no document. */
const lastChoices = setting("lastChoices", () => map(text()), "client");

interface CommonState {
  mode: Mode;
  /** Dice thrown by hand, as typed. */
  faces: string;
  boosts: BoostPicks;
}

/** What all roll dialogs share: the roll mode, dice thrown by hand, remembered choices, and the Shift shortcut. */
export abstract class RollDialog<State extends object, Opening extends RollOpening = RollOpening> extends FormDialog<
  State & CommonState
> {
  static override DEFAULT_OPTIONS: AppOptions = { actions: { propose: this.#propose } };

  static override PARTS: Parts = {
    boosts: { template: templatePath("core/applications/boosts") },
    options: { template: templatePath("core/applications/roll-options") },
    footer: { template: templatePath("core/applications/roll-footer") },
  };

  readonly #memoryKey: string;
  readonly #messageId = foundry.utils.randomID();
  readonly #proposalId = foundry.utils.randomID();
  readonly #descriptions = new ItemDescriptions();

  constructor(
    override readonly ruleSet: RuleSetId,
    protected readonly opening: Opening,
    options: AppOptions = {},
  ) {
    const key = `${ruleSet}-${slug(opening.actor?.uuid)}`;
    super({ ...options, id: `tercet-roll-${key}` });
    this.#memoryKey = key;
  }

  protected abstract _defaultState(): State;

  /** What the click or the request has decided, which outranks what is remembered. */
  protected abstract _presetState(): Partial<State>;

  /** Choices to start from next time. Never list one that costs something, or a one-off bonus. */
  protected abstract get remembered(): (keyof State & string)[];

  /** The Items that the roll uses as it stands, whose descriptions are shown. */
  protected abstract get pickedItems(): BaseItemModel[];

  /** The context of its controls. */
  protected abstract _prepareControls(): object;

  /** The pool, its working and its odds. If this throws a Refusal, as for too large a pool, that is shown instead. */
  protected abstract _preparePreview(): object;

  /** Which of its rule set's `itemRules.occasions` hold for the roll as it is planned. */
  protected abstract get occasions(): string[];

  /** What the roller would tell the GM: the `label` of what they try, and the key of what they are `using`. */
  protected abstract get intent(): { label: string; using: string };

  /** Posts the card. */
  protected abstract _roll(options: PostOptions): Promise<unknown>;

  /** Every update gives an actor new data, so read its `system` through this each time, and keep none. */
  get actor(): Actor | undefined {
    return this.opening.actor;
  }

  /** The card that is being answered, as it stands now. */
  get answering(): BaseCardModel | undefined {
    const { answering } = this.opening;
    return cardOf(answering?.id) ?? answering;
  }

  /** Whether this user may know neither the difficulty nor the odds. */
  get oddsHidden(): boolean {
    const { answering } = this;
    return !!answering && (!answering.isVisible || answering.resultHidden);
  }

  /** For the card's facts: the Items that act by their own rule, and the help that stands. */
  get boosts(): Boost[] {
    return boostsFor(this.actor, this.answering, this.occasions, this.formState.boosts);
  }

  override get title(): string {
    const name = t(`${this.ruleSet}.name`);
    return this.actor ? `${name}: ${refTo(this.actor).name}` : name;
  }

  protected override get submitLabel(): string {
    return t("roll.verb");
  }

  protected override get warning(): string | undefined {
    return downWarning(this.actor);
  }

  /** The attack that was asked for, as it was last made. */
  protected get savedAttack(): SavedAttack | undefined {
    const { actor, attack } = this.opening;
    return actor && attack && savedAttack(actor, attack.key);
  }

  /** The UUID of the rival to start on: the one asked for, the targeted token, or the last one attacked. None is down. */
  protected get preferredRival(): string {
    const { targeted, options } = rivalOptions(this.actor, isCharacterOf(this.ruleSet));
    const last = this.actor && this.opening.attack && savedAttack(this.actor)?.rival;
    const isOffered = (uuid: string | undefined) => isStanding(uuid) && options.some(({ value }) => value === uuid);
    return [this.opening.attack?.rival, targeted, last].find(isOffered) ?? "";
  }

  /** What to keep of the roll that was just made, if it was an attack. */
  protected _attackToSave(): SavedAttack | undefined {
    return undefined;
  }

  /** Takes a further click on the sheet, changing only what that decides, so that nothing typed is lost. */
  protected _takeClick(_opening: Opening): void {}

  override async open(): Promise<void> {
    const { actor, event, atOnce, byItself } = this.opening;
    if (actor && isPatternForTokens(actor)) return askWhichToken(actor, (token) => this.#openFor(token));
    // A character who is down rolls only once the warning has been seen.
    const skipsDialog = byItself || ((atOnce || event?.shiftKey) && !this.warning);
    if (!skipsDialog) return this.#show();
    refuseIf(this.refusal);
    await this.#roll();
  }

  async #show(): Promise<void> {
    const open = openWindows.get(this.id);
    if (!this.opening.joinsOpenDialog || !(open instanceof RollDialog) || !open.rendered) return super.open();
    open._takeClick(this.opening);
    Object.assign(open.formState.boosts, this.#clickedBoost);
    await open.render({ force: true });
    open.element.querySelector<HTMLElement>(".tercet")?.focus();
  }

  #openFor(actor: Actor): Promise<void> {
    const Dialog = this.constructor as new (opening: Opening) => this;
    return new Dialog({ ...this.opening, actor }).open();
  }

  protected override _initialState(): State & CommonState {
    const defaults = this._defaultState();
    const recalled = this.opening.atOnce ? {} : this.#recall(defaults);
    const mode = defaultMode(this.actor, this.answering, this.opening);
    return { ...defaults, ...recalled, ...this._presetState(), mode, faces: "", boosts: this.#clickedBoost };
  }

  /** An Item with a rule of its own is ticked by a click on it. */
  get #clickedBoost(): BoostPicks {
    const { actor, key = "" } = this.opening;
    return actor?.items.has(key) ? { [key]: true } : {};
  }

  #recall(defaults: State): Partial<State> {
    const last = JSON.parse(lastChoices.get()[this.#memoryKey] ?? "{}");
    const recalled: Partial<State> = {};
    for (const name of this.remembered) if (typeof last[name] === typeof defaults[name]) recalled[name] = last[name];
    return recalled;
  }

  get #modes(): readonly Mode[] {
    const { answering } = this;
    if (!answering) return MODES;
    if ((answering.asks?.mode ?? "public") !== "public") return [this.formState.mode];
    return MODES.filter((mode) => mode !== "self");
  }

  /** The descriptions come first, so that no control is drawn from a state that changed while they were awaited. */
  protected override async _prepareContext(): Promise<object> {
    const picked = await this.#pickedContext();
    return { ...(await super._prepareContext()), picked };
  }

  async #pickedContext() {
    const { actor } = this;
    if (!actor) return [];
    const rows = this.pickedItems.map(async (item) => {
      const { uuid, name, img } = item.parent;
      return { uuid, name, img, html: await this.#descriptions.of(item, actor) };
    });
    return (await Promise.all(rows)).filter(({ html }) => html);
  }

  protected override _prepareFormContext(): object {
    const preview = orRefusal(() => this._preparePreview());
    const labelOf = (mode: Mode) => t(`mode.${mode}`);
    return {
      ...this._prepareControls(),
      ...(preview instanceof Refusal ? {} : preview),
      modes: toOptions(this.#modes, labelOf),
      modeLabel: labelOf(this.formState.mode),
      boosts: boostsContext(this.actor, this.occasions, this.formState.boosts),
      offers: BaseOfferModel.standingFor(this.answering, this.actor?.uuid).map(({ summary }) => summary),
      mayPropose: !!this.actor && !isGM() && !this.answering && !this.opening.retrying && !this.opening.attack,
      // Faces that were typed before the GM forbade it stay in view, to be refused and not silently dropped.
      takesFaces: mayTypeDice() || !!this.formState.faces,
    };
  }

  async #roll(): Promise<void> {
    const { actor, answering } = this;
    const { mode, faces } = this.formState;
    const byHand = faces ? facesByHand(t("roll.faces"), faces) : undefined;
    // Before the roll, which may spend what the attack is made of.
    const attack = this._attackToSave();
    await this._roll({ id: this.#messageId, actor, answering, mode, faces: byHand, byItself: this.opening.byItself });
    if (actor && attack) await saveAttack(actor, attack);
  }

  static async #propose(this: RollDialog<object>): Promise<void> {
    const { actor, intent } = this;
    if (!intent.label) throw new Refusal("proposal.blank");
    const mode = this.formState.mode === "public" ? "public" : "gm";
    await postCard(ruleSetNamed(this.ruleSet).Proposal, intent, { id: this.#proposalId, actor, mode });
    await this.close({ animate: false });
  }

  protected override async _commit(): Promise<void> {
    await this.#roll();
    const choices = Object.fromEntries(this.remembered.map((name) => [name, this.formState[name]]));
    await lastChoices.set({ ...lastChoices.get(), [this.#memoryKey]: JSON.stringify(choices) });
  }
}
