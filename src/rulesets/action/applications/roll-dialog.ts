import type { AppOptions, Parts } from "../../../core/applications/application";
import type { BoostPicks } from "../../../core/applications/boost-picker";
import { RollDialog } from "../../../core/applications/roll-dialog";
import { postCard, type PostOptions } from "../../../core/chat/post";
import { giving } from "../../../core/data/boost";
import { eitherWay } from "../../../core/data/fields";
import { BaseItemModel } from "../../../core/data/item";
import type { RollOpening } from "../../../core/rule-sets";
import { isGM } from "../../../foundry/system";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { LIMITS } from "../../../rules";
import { paymentOptions, perilOptions, perilTag } from "../config";
import { ActionCharacterModel } from "../data/actor/character";
import { AbilityModel, ActionGearModel, AptitudeModel, KnowledgeModel } from "../data/item/items";
import { describeOutcome } from "../data/message/outcome";
import { ActionRequestModel } from "../data/message/request";
import { ActionRollModel } from "../data/message/roll";
import { attemptOf } from "../data/message/roll-facts";
import { workingOf } from "../data/message/roll-text";
import { ActionRoll } from "../dice/action-roll";
import { namedDrafts, rememberOutcomes } from "../features/outcome-drafts";
import {
  factsFor,
  isGravelyHarmed,
  needsPushToAct,
  occasionsOf,
  offerTaken,
  pinShifts,
  whyCannotRoll,
} from "../features/roll-planning";
import {
  bestAction,
  type BoostedOccasion,
  defaultState,
  type DialogState,
  grantedBargain,
  type Occasion,
  outcomeIds,
  startingAction,
} from "../features/roll-state";
import { characterContext, harmsContext, oddsContext, outcomeOptions } from "./roll-dialog-context";
import { STAKES_EDITOR_ACTIONS, stakesEditorContext } from "./stakes-editor";

interface ActionOpening extends RollOpening {
  /** The slot of a Distinction to invoke. */
  drama?: string;
}

export class ActionRollDialog extends RollDialog<DialogState, ActionOpening> {
  static override DEFAULT_OPTIONS: AppOptions = { position: { width: 520 }, actions: STAKES_EDITOR_ACTIONS };

  static override PARTS: Parts = {
    body: { template: templatePath("rulesets/action/applications/roll-dialog") },
    boosts: { template: templatePath("core/applications/boosts") },
    boostShifts: { template: templatePath("rulesets/action/applications/boost-shifts") },
    preview: { template: templatePath("rulesets/action/applications/roll-preview") },
    ...super.PARTS,
  };

  constructor(opening: ActionOpening) {
    super("action", opening);
  }

  get #occasion(): Occasion {
    const { actor, answering } = this;
    return {
      character: ActionCharacterModel.of(actor),
      request: answering instanceof ActionRequestModel ? answering : undefined,
    };
  }

  get #boosted(): BoostedOccasion {
    return { ...this.#occasion, boosts: this.boosts };
  }

  get #facts() {
    return factsFor(this.formState, this.#boosted);
  }

  protected override get occasions(): string[] {
    return occasionsOf(this.formState, this.#occasion);
  }

  /** Outcomes that the player has typed go along, as what they ask for. */
  protected override get intent() {
    const drafts = namedDrafts(this.formState.drafts);
    const label = this.formState.label || (drafts.find(({ kind }) => kind === "benefit")?.name ?? "");
    const asked = drafts.filter(({ name }) => name !== label);
    const petitions = Object.fromEntries(asked.map(({ id, kind, name }) => [id, { kind, text: name, shifts: "" }]));
    return { label, using: this.formState.action, petitions };
  }

  #isAction(key: string): boolean {
    return !!this.#occasion.character?.actions.some((action) => action.key === key);
  }

  protected override get remembered(): (keyof DialogState)[] {
    return this.actor ? ["action"] : ["dots"];
  }

  protected override get pickedItems(): BaseItemModel[] {
    const { ability, shift, gear, automatic } = this.formState;
    const ids = [!automatic && ability, shift, gear, ...this.#facts.boosts.map(({ id }) => id)];
    return this.actor ? BaseItemModel.ownedBy(this.actor).filter(({ id }) => ids.includes(id)) : [];
  }

  protected override get submitLabel(): string {
    return this.#occasion.request?.automatic ? t("action.succeed") : super.submitLabel;
  }

  protected override _defaultState(): DialogState {
    return defaultState(this.#occasion);
  }

  /** What a click on an Action, an Item or a Distinction decides. */
  #choiceIn({ key = "", drama }: ActionOpening): Partial<DialogState> {
    const item = this.actor?.items.get(key)?.system;
    if (this.#isAction(key)) return { action: key };
    if (item instanceof BaseItemModel && item.givesByOwnRule) {
      return this.#isAction(item.rule.offered) ? { action: item.rule.offered } : {};
    }
    if (item instanceof ActionGearModel) return { gear: key };
    if (item instanceof AbilityModel) return { ability: key };
    if (item instanceof AptitudeModel || item instanceof KnowledgeModel) return { shift: key };
    return drama ? { drama } : {};
  }

  /** New stakes have nothing to do with the Action that was rolled last. */
  protected override _presetState(): Partial<DialogState> {
    const { request } = this.#occasion;
    const clicked = this.#choiceIn(this.opening);
    if (!request) return clicked;
    return { action: startingAction(this.#occasion), ...clicked };
  }

  protected override _takeClick(opening: ActionOpening): void {
    Object.assign(this.formState, this.#choiceIn(opening));
    Object.assign(this.formState.boosts, this.#boostIn(opening));
  }

  protected override _initialState() {
    return { ...super._initialState(), boosts: this.#boostIn(this.opening) };
  }

  /** A click on an Item with a rule of its own ticks it. */
  #boostIn({ key = "" }: ActionOpening): BoostPicks {
    return this.actor?.items.has(key) ? { [key]: true } : {};
  }

  protected override _reconcileState(): void {
    const state = this.formState;
    // A remembered Action may have left the list since.
    if (!this.#isAction(state.action)) state.action = bestAction(this.#occasion);
    // The GM may change the stakes while it is open.
    state.automatic = this.#occasion.request?.automatic ?? state.automatic;
    pinShifts(state, this.#boosted);
  }

  protected override _prepareControls(): object {
    const state = this.formState;
    const { character, request } = this.#occasion;
    const facts = this.#facts;
    const outcomes = outcomeIds(state, this.#occasion).map((value, at) => ({
      value,
      label: facts.outcomes[at]?.name ?? "",
    }));
    return {
      ...(character && characterContext(character, state)),
      rollFields: ActionRollModel.schema.fields,
      bonusRange: eitherWay(LIMITS.dice),
      asked: request && {
        peril: perilTag(facts.peril),
        inDanger: request.inDanger,
        outcomes: request.outcomes.map(describeOutcome),
      },
      editor: stakesEditorContext(state.drafts),
      peril: facts.peril,
      perils: !request && perilOptions(),
      mayGrant: isGM() && !request,
      harms: character && harmsContext(character, facts.attribute, state, outcomes),
      payments: needsPushToAct(state, this.#occasion) && paymentOptions(),
      takesHelp: !offerTaken(state, this.#occasion) && (!state.automatic || isGravelyHarmed(state, this.#occasion)),
      takesBargain: !grantedBargain(this.#occasion),
      gearOutcomes: outcomeOptions(outcomes, state.gearOn),
      boostShifts: giving(facts.boosts, "shift").map(({ id, name }) => ({
        id,
        name,
        outcome: state.boostOn[id],
        options: outcomeOptions(outcomes, state.boostOn[id]),
      })),
      shiftOutcomes: outcomeOptions(outcomes, state.shiftOn),
      bargainOutcomes: outcomeOptions(outcomes, state.bargainOn),
      working: workingOf(facts),
    };
  }

  protected override _preparePreview(): object {
    return { odds: !this.formState.automatic && oddsContext(attemptOf(this.#facts)) };
  }

  protected override _whyCannotSubmit(): string | undefined {
    ActionRoll.poolFor(attemptOf(this.#facts));
    return whyCannotRoll(this.formState, this.#boosted);
  }

  protected override async _roll(options: PostOptions): Promise<void> {
    await postCard(ActionRollModel, this.#facts, options);
    await rememberOutcomes(this.formState.drafts);
  }
}
