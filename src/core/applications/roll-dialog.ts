import { orRefusal, Refusal, refuseIf } from "../../foundry/errors";
import { map, text } from "../../foundry/fields";
import { type Mode, MODES } from "../../foundry/modes";
import { setting } from "../../foundry/settings";
import { templatePath } from "../../foundry/templates";
import { t, toOptions } from "../../foundry/text";
import { refTo, slug } from "../actor-ref";
import { defaultMode } from "../chat/audience";
import type { PostOptions } from "../chat/post";
import { type BaseCardModel, cardOf } from "../data/card";
import * as input from "../input";
import type { RuleSetId } from "../names";
import type { RollOpening } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { FormDialog } from "./form-dialog";

/** Each character's last choices, as JSON. They stay in the browser, so remembering them writes no document. */
const lastChoices = setting("lastChoices", () => map(text()), "client");

interface CommonState {
  mode: Mode;
  /** Dice thrown by hand, as typed. */
  faces: string;
}

/** What all roll dialogs share: the roll mode, dice thrown by hand, remembered choices, and the Shift shortcut. */
export abstract class RollDialog<State extends object, Opening extends RollOpening = RollOpening> extends FormDialog<
  State & CommonState
> {
  static override PARTS: Parts = {
    options: { template: templatePath("core/applications/roll-options") },
    ...super.PARTS,
  };

  readonly #memoryKey: string;
  readonly #messageId = foundry.utils.randomID();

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

  /** Choices to start from next time. Never list one that costs something. */
  protected abstract get remembered(): (keyof State & string)[];

  /** The context of its controls. */
  protected abstract _prepareControls(): object;

  /** The pool, its working and its odds. If this throws a Refusal, as for too large a pool, that is shown instead. */
  protected abstract _preparePreview(): object;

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

  override get title(): string {
    const name = t(`${this.ruleSet}.name`);
    return this.actor ? `${name}: ${refTo(this.actor).name}` : name;
  }

  protected override get submitLabel(): string {
    return t("roll.verb");
  }

  get #rollsAtOnce(): boolean {
    return !!this.opening.event?.shiftKey;
  }

  override async open(): Promise<void> {
    if (!this.#rollsAtOnce) return super.open();
    refuseIf(this.refusal);
    await this.#roll();
  }

  protected override _initialState(): State & CommonState {
    const defaults = this._defaultState();
    const recalled = this.#rollsAtOnce ? {} : this.#recall(defaults);
    return {
      ...defaults,
      ...recalled,
      ...this._presetState(),
      mode: defaultMode(this.actor, this.answering),
      faces: "",
    };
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

  protected override _prepareFormContext(): object {
    const preview = orRefusal(() => this._preparePreview());
    const labelOf = (mode: Mode) => t(`mode.${mode}`);
    return {
      ...this._prepareControls(),
      ...(preview instanceof Refusal ? {} : preview),
      modes: toOptions(this.#modes, labelOf),
      modeLabel: labelOf(this.formState.mode),
    };
  }

  #roll(): Promise<unknown> {
    const { mode, faces } = this.formState;
    const byHand = faces ? input.faces(t("roll.faces"), faces) : undefined;
    return this._roll({ id: this.#messageId, actor: this.actor, answering: this.answering, mode, faces: byHand });
  }

  protected override async _commit(): Promise<void> {
    await this.#roll();
    const choices = Object.fromEntries(this.remembered.map((name) => [name, this.formState[name]]));
    await lastChoices.set({ ...lastChoices.get(), [this.#memoryKey]: JSON.stringify(choices) });
  }
}
