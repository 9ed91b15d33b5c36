import type { AppOptions, Parts } from "../../../core/applications/application";
import { RequestDialog } from "../../../core/applications/request-dialog";
import type { BaseProposalModel } from "../../../core/data/proposal";
import type { RequestOpening } from "../../../core/rule-sets";
import { Refusal } from "../../../foundry/errors";
import { templatePath } from "../../../foundry/templates";
import { perilOptions } from "../config";
import type { ActionRequestModel } from "../data/message/request";
import { checkOutcomeCount } from "../dice/action-roll";
import {
  blankDraft,
  draftOf,
  fillFirstBlank,
  type OutcomeDraft,
  outcomesFrom,
  rememberOutcomes,
} from "../features/outcome-drafts";
import { actionList } from "../settings";
import { STAKES_EDITOR_ACTIONS, stakesEditorContext } from "./stakes-editor";

interface RequestState extends Pick<ActionRequestModel, "label" | "peril" | "inDanger" | "automatic" | "suggested"> {
  drafts: OutcomeDraft[];
}

/** Where the GM sets the stakes. */
export class ActionRequestDialog extends RequestDialog<RequestState, ActionRequestModel> {
  static override DEFAULT_OPTIONS: AppOptions = { actions: STAKES_EDITOR_ACTIONS };

  static override PARTS: Parts = {
    body: { template: templatePath("rulesets/action/applications/request-dialog") },
    ...super.PARTS,
  };

  constructor(opening: RequestOpening) {
    super("action", opening);
  }

  protected override get hasDifficulty(): boolean {
    return false;
  }

  /** What the player tries is the first thing that they stand to gain. */
  protected override _defaultState(proposal: BaseProposalModel | undefined): RequestState {
    const label = proposal?.label ?? "";
    const drafts = [{ ...blankDraft("benefit"), name: label }, blankDraft("consequence")];
    const suggested = proposal?.usingName ? proposal.using : "";
    return { label, drafts, peril: null, inDanger: false, automatic: false, suggested };
  }

  protected override _stateOf({
    label,
    outcomes,
    peril,
    inDanger,
    automatic,
    suggested,
  }: ActionRequestModel): RequestState {
    return { label, drafts: outcomes.map(draftOf), peril, inDanger, automatic, suggested };
  }

  protected override _addConsequence({ drafts }: RequestState, name: string): void {
    fillFirstBlank(drafts, { ...blankDraft("consequence"), name });
  }

  protected override _prepareControls(): object {
    return {
      editor: stakesEditorContext(this.formState.drafts),
      perils: perilOptions(),
      actions: actionList.entries.map(({ key, label }) => ({ value: key, label })),
    };
  }

  protected override _whyCannotSubmit(): undefined {
    checkOutcomeCount(outcomesFrom(this.formState.drafts).length);
  }

  protected override _terms(): Partial<ActionRequestModel> {
    const { drafts, label, peril, inDanger, automatic, suggested, waived } = this.formState;
    const outcomes = outcomesFrom(drafts);
    if (!outcomes.length && !waived) throw new Refusal("action.why.noOutcome");
    return { label, outcomes, peril, inDanger, automatic, suggested };
  }

  protected override async _onSaved(): Promise<void> {
    await rememberOutcomes(this.formState.drafts);
  }
}
