import { BaseOfferCard, HELP_FOR_OWN_ROLL } from "../../../core/chat/offer-card";
import { BaseProposalCard } from "../../../core/chat/proposal-card";
import type { CardMetadata } from "../../../core/data/card";
import { asScore, scoreName } from "../config";

export class DoublesProposalCard extends BaseProposalCard {
  static override metadata: CardMetadata = { type: "doublesProposal", ruleSet: "doubles" };

  override get usingName(): string {
    const score = asScore(this.using);
    return score ? scoreName(score) : (this.actorDocument?.items.get(this.using)?.name ?? "");
  }
}

export class DoublesOfferCard extends BaseOfferCard {
  static override metadata: CardMetadata = { type: "doublesOffer", ruleSet: "doubles" };

  static override HELP = HELP_FOR_OWN_ROLL;
}
