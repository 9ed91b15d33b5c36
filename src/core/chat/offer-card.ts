import { refuseIf } from "../../foundry/errors";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import type { CardActions, CardContext } from "../data/card-parts";
import { BaseOfferModel, type HelpRules } from "../data/offer";
import { saveCard } from "./save";

/** Help as Task and Doubles have it (T24, D22): it costs the helper's own roll, and nothing else. */
export const HELP_FOR_OWN_ROLL: HelpRules = {
  ways: () => [{ key: "help", name: t("offer.help") }],
  mostHelpers: 2,
  takesOwnRoll: true,
};

/** Until the dice fall, the helper can take it back. */
export abstract class BaseOfferCard extends BaseOfferModel {
  static override TEMPLATE = templatePath("core/chat/offer");

  static override ACTIONS: CardActions = { withdraw: this.#withdraw };

  override prepareContext(): CardContext {
    return { sentence: this.summary, mayWithdraw: this.isEditable && this.stands && !this.isUsed };
  }

  static #withdraw(this: BaseOfferCard) {
    refuseIf(this.isUsed ? t("offer.used") : undefined);
    return saveCard(this, { withdrawn: true });
  }
}
