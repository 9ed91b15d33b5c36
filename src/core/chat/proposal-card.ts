import { refuseIf } from "../../foundry/errors";
import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import type { CardActions, CardContext } from "../data/card-parts";
import { BaseProposalModel } from "../data/proposal";
import { openRequestDialog } from "../rule-sets";
import { saveCard } from "./save";

/** On the card, the GM sets the stakes, and the player may think better of it. */
export abstract class BaseProposalCard extends BaseProposalModel {
  static override TEMPLATE = templatePath("core/chat/proposal");

  static override ACTIONS: CardActions = { setStakes: this.#setStakes, withdraw: this.#withdraw, renew: this.#renew };

  /** Whether nothing has come of it yet, and something still can. */
  get isOpen(): boolean {
    const { stakes } = this;
    if (this.withdrawn || !this.actorDocument) return false;
    return !stakes?.answers.length && !stakes?.isCalledOff && !stakes?.asks?.closed;
  }

  /** For a rule set in which doing nothing can have a price. */
  protected _whyCannotWithdraw(): string | undefined {
    return undefined;
  }

  override prepareContext(): CardContext {
    const isWaiting = !this.stakes && !this.withdrawn;
    const gone = !this.actorDocument && t("why.gone", { name: nameOf(this.actor) });
    return {
      sentence: this.summary,
      maySetStakes: isWaiting && isGM() && this.counts && !gone,
      waits: isWaiting && !isGM() && !gone,
      gone: isWaiting && gone,
      stakes: this.guestCards[0]?.id,
      mayWithdraw: this.isEditable && this.isOpen,
      whyNotWithdraw: this._whyCannotWithdraw(),
      mayRenew: this.isEditable && this.isCalledOff,
    };
  }

  static #setStakes(this: BaseProposalCard) {
    return openRequestDialog(this.metadata.ruleSet, {
      targets: [this.actorDocument].filter((actor) => !!actor),
      proposal: this,
    });
  }

  static #withdraw(this: BaseProposalCard) {
    refuseIf(this.isOpen ? this._whyCannotWithdraw() : t("proposal.tooLate"));
    return saveCard(this, { withdrawn: true });
  }

  static #renew(this: BaseProposalCard) {
    return saveCard(this, { withdrawn: false });
  }
}
