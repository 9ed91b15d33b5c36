import type { AppOptions, Parts } from "../../../core/applications/application";
import { RequestDialog } from "../../../core/applications/request-dialog";
import { postRequest, type RequestOptions } from "../../../core/chat/post";
import { Refusal } from "../../../foundry/errors";
import { templatePath } from "../../../foundry/templates";
import { perilOptions } from "../config";
import { ActionRequestModel } from "../data/message/request";
import { checkOutcomeCount } from "../dice/action-roll";
import { type OutcomeDraft, outcomesFrom, rememberOutcomes, startingDrafts } from "../features/outcome-drafts";
import { actionList } from "../settings";
import { STAKES_EDITOR_ACTIONS, stakesEditorContext } from "./stakes-editor";

interface RequestState extends Pick<ActionRequestModel, "label" | "peril" | "inDanger" | "automatic" | "suggested"> {
  drafts: OutcomeDraft[];
}

/** Where the GM sets the stakes. */
export class ActionRequestDialog extends RequestDialog<RequestState> {
  static override DEFAULT_OPTIONS: AppOptions = { actions: STAKES_EDITOR_ACTIONS };

  static override PARTS: Parts = {
    body: { template: templatePath("rulesets/action/applications/request-dialog") },
    ...super.PARTS,
  };

  constructor(targets: Actor[]) {
    super("action", targets);
  }

  protected override get hasDifficulty(): boolean {
    return false;
  }

  protected override _defaultState(): RequestState {
    return { label: "", drafts: startingDrafts(), peril: null, inDanger: false, automatic: false, suggested: "" };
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

  protected override async _post(options: RequestOptions): Promise<void> {
    const { drafts, label, peril, inDanger, automatic, suggested } = this.formState;
    const outcomes = outcomesFrom(drafts);
    if (!outcomes.length) throw new Refusal("action.why.noOutcome");
    await postRequest(ActionRequestModel, { label, outcomes, peril, inDanger, automatic, suggested }, options);
    await rememberOutcomes(drafts);
  }
}
