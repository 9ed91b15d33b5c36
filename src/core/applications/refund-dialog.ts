import { refuseIf } from "../../foundry/errors";
import { t } from "../../foundry/text";
import { BaseActorModel } from "../data/actor";
import { refund, refundOverflow, whyCannotRefund } from "../ledger/purchases";
import { inTurn } from "./actions";
import { ask } from "./question-dialog";

/** Refunds at once, unless some of the price would be lost to its counter's limit. */
export async function askForRefund(actor: Actor, key: string): Promise<void> {
  const refundNow = async () => {
    const buyer = BaseActorModel.of(actor);
    if (buyer) await refund(buyer, key);
  };
  const buyer = BaseActorModel.of(actor);
  const bought = buyer?.purchases[key];
  const lost = buyer && refundOverflow(buyer, key);
  if (!bought || !lost) return refundNow();
  refuseIf(whyCannotRefund(buyer, key));
  await ask({
    id: `refund-${actor.uuid}`,
    ruleSet: buyer.metadata.ruleSet,
    title: t("purchase.refund"),
    intro: t("purchase.overflow", { label: bought.label, price: bought.price, n: lost, name: actor.name }),
    verb: t("purchase.refund"),
    submit: () => inTurn(actor.uuid, refundNow),
  });
}
