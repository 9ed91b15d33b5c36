import { BaseOfferCard, HELP_FOR_OWN_ROLL } from "../../../core/chat/offer-card";
import type { CardMetadata } from "../../../core/data/card";

/** Help: a character gives up their own roll to add a die to another's (T24). */
export class TaskOfferCard extends BaseOfferCard {
  static override metadata: CardMetadata = { type: "taskOffer", ruleSet: "task" };
  static override HELP = HELP_FOR_OWN_ROLL;
}
