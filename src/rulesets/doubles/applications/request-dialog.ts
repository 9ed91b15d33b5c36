import type { Parts } from "../../../core/applications/application";
import { RequestDialog } from "../../../core/applications/request-dialog";
import { postRequest, type RequestOptions } from "../../../core/chat/post";
import { templatePath } from "../../../foundry/templates";
import { toOptions } from "../../../foundry/text";
import { scoreName, SCORES, USUAL_DIFFICULTY } from "../config";
import { joinNamed, nothingNamed } from "../data/message/named";
import { DoublesRequestModel } from "../data/message/request";
import { difficultyContext, namingContext } from "./terms-context";

type RequestState = Pick<DoublesRequestModel, "label" | "difficulty" | "suggested" | "named">;

/** Where the GM sets a Difficulty, and names what helps and hinders. */
export class DoublesRequestDialog extends RequestDialog<RequestState> {
  static override PARTS: Parts = {
    body: { template: templatePath("rulesets/doubles/applications/request-dialog") },
    ...super.PARTS,
  };

  constructor(targets: Actor[]) {
    super("doubles", targets);
  }

  protected override _defaultState(): RequestState {
    return { label: "", difficulty: USUAL_DIFFICULTY, suggested: "", named: nothingNamed() };
  }

  protected override _prepareControls(): object {
    const { difficulty, named } = this.formState;
    return {
      difficulties: difficultyContext(difficulty),
      scores: toOptions(SCORES, scoreName),
      naming: namingContext(named),
    };
  }

  protected override _post(options: RequestOptions): Promise<unknown> {
    const { label, difficulty, suggested, named } = this.formState;
    return postRequest(DoublesRequestModel, { label, difficulty, suggested, named: joinNamed(named) }, options);
  }
}
