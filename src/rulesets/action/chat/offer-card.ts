import type { ActorRef } from "../../../core/actor-ref";
import { BaseOfferCard } from "../../../core/chat/offer-card";
import type { CardMetadata } from "../../../core/data/card";
import type { CardActions, CardContext, CardEffect } from "../../../core/data/card-parts";
import type { HelpRules } from "../../../core/data/offer";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { stressedBy, whoCouldSpare } from "../data/message/overwhelm";
import { SPARING_ACTIONS, sparingContext } from "./sparing";

/** A bystander's Assist or Edge: the one extra die of A15. */
export class ActionOfferCard extends BaseOfferCard {
  static override metadata: CardMetadata = { type: "actionOffer", ruleSet: "action" };
  static override TEMPLATE = templatePath("rulesets/action/chat/offer-card");
  static override ACTIONS: CardActions = { ...super.ACTIONS, ...SPARING_ACTIONS };

  static override HELP: HelpRules = {
    ways: () => [
      {
        key: "assist",
        name: t("action.assist"),
        price: { label: t("action.effect.stress", { n: 1 }), changes: { stress: 1 } },
      },
      { key: "edge", name: t("action.edge"), price: { label: t("action.effect.edgeSpent"), changes: { edge: -1 } } },
    ],
    mostHelpers: 1,
    takesOwnRoll: false,
  };

  /** An Assist can fill the helper's Stress (A18). */
  override effects(): CardEffect[] {
    const prices = super.effects();
    return [...prices, ...stressedBy(this, prices)];
  }

  override otherActors(): ActorRef[] {
    return whoCouldSpare(this, super.effects());
  }

  override prepareContext(): CardContext {
    return { ...super.prepareContext(), ...sparingContext(this, super.effects()) };
  }
}
