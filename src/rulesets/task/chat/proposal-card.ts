import type { CardContext } from "../../../core/data/card-parts";
import { amountOf } from "../config";
import { TaskProposalModel } from "../data/message/proposal";
import { namedAdjustments } from "../data/message/roll-text";
import { proposedRoll } from "../features/answering";

/** Until the dice fall, it lists what the player counts on besides their Stat and Skill, for the GM to judge. */
export class TaskProposalCard extends TaskProposalModel {
  override prepareContext(): CardContext {
    const planned = this.isOpen ? proposedRoll(this) : undefined;
    const tags = (planned ? namedAdjustments(planned.facts, planned.deed) : [])
      .filter(({ category }) => category !== "stat" && category !== "skill")
      .map(({ name, value, unit }) => `${name} ${amountOf(value, unit)}`);
    return { ...super.prepareContext(), tags };
  }
}
