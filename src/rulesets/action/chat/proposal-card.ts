import type { CardContext } from "../../../core/data/card-parts";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { ActionProposalModel } from "../data/message/proposal";
import { petitionInWords } from "./request-context";

export class ActionProposalCard extends ActionProposalModel {
  static override TEMPLATE = templatePath("rulesets/action/chat/proposal-card");

  /** In danger, the way out is "Do nothing" on the stakes, which has a price (A3). */
  protected override _whyCannotWithdraw(): string | undefined {
    return this.stakes?.inDanger ? t("action.declineInDanger") : undefined;
  }

  override prepareContext(): CardContext {
    const context = super.prepareContext();
    return {
      ...context,
      mayWithdraw: context.mayWithdraw && !context.whyNotWithdraw,
      // Once there are stakes, the petitions are shown under those.
      petitions: this.stakes || this.withdrawn ? [] : this.petitionLines.map(petitionInWords),
    };
  }
}
