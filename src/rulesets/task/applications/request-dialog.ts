import type { Parts } from "../../../core/applications/application";
import { RequestDialog } from "../../../core/applications/request-dialog";
import { postRequest, type RequestOptions } from "../../../core/chat/post";
import { templatePath } from "../../../foundry/templates";
import { ROLL_KINDS } from "../config";
import { TaskRequestModel } from "../data/message/request";
import { defaultTerms, type Terms, termsOf } from "../data/message/terms";
import { termsEditorContext } from "./terms-editor";

interface RequestState extends Terms {
  label: string;
}

/** A contest starts with the challenger's roll, so there is no asking for one. */
const REQUEST_KINDS = ROLL_KINDS.filter((kind) => kind !== "contest");

/** Where the GM sets the difficulty. */
export class TaskRequestDialog extends RequestDialog<RequestState> {
  static override PARTS: Parts = {
    body: { template: templatePath("rulesets/task/applications/request-dialog") },
    ...super.PARTS,
  };

  constructor(targets: Actor[]) {
    super("task", targets);
  }

  protected override _defaultState(): RequestState {
    return { label: "", ...defaultTerms() };
  }

  protected override _prepareControls(): object {
    return termsEditorContext(this.formState, REQUEST_KINDS);
  }

  protected override _post(options: RequestOptions): Promise<unknown> {
    const state = this.formState;
    return postRequest(TaskRequestModel, { label: state.label, ...termsOf(state) }, options);
  }
}
