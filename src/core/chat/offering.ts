/** The buttons with which a bystander offers help on a request, and what they do. */
import { actorAt } from "../../foundry/documents";
import { Refusal, refuseIf } from "../../foundry/errors";
import { audienceOf } from "../../foundry/modes";
import { t } from "../../foundry/text";
import { type ActorRef, nameOf, refTo } from "../actor-ref";
import { isPlayedByMe, isStanding, partyMembers } from "../actors";
import { isCharacterOf } from "../data/actor";
import type { BaseCardModel } from "../data/card";
import { BaseOfferModel, type HelpWay } from "../data/offer";
import { whyCannotAfford } from "../ledger/effect-lines";
import { ruleSetNamed } from "../rule-sets";
import { postCard } from "./post";

const offerClassFor = ({ metadata }: BaseCardModel) => ruleSetNamed(metadata.ruleSet).Offer;

/** Whether this character could still help this one, price aside. */
function isFreeToHelp(request: BaseCardModel, helper: Actor, to: ActorRef): boolean {
  const { mostHelpers, takesOwnRoll } = offerClassFor(request).HELP;
  const isTheirs = ({ actor }: BaseCardModel) => actor?.uuid === helper.uuid;
  const standing = BaseOfferModel.standingFor(request, to.uuid);
  if (helper.uuid === to.uuid || !isStanding(helper) || standing.length >= mostHelpers) return false;
  if (!takesOwnRoll) return !standing.some(isTheirs);
  const isHelped = BaseOfferModel.standingFor(request, helper.uuid).length > 0;
  return !isHelped && !request.answers.some(isTheirs) && !request.helpers.includes(helper.uuid);
}

const whyCannotPay = (helper: Actor, { price }: HelpWay) => price && whyCannotAfford(refTo(helper), price.changes);

/** For each of this user's characters, each way to help someone who has yet to answer. */
export function offerButtons(request: BaseCardModel, to: ActorRef) {
  if (!request.takesHelp || !actorAt(to.uuid)) return [];
  const helpers = partyMembers(isCharacterOf(request.metadata.ruleSet)).filter(
    (helper) => isPlayedByMe(refTo(helper)) && isFreeToHelp(request, helper, to),
  );
  return helpers.flatMap((helper) =>
    offerClassFor(request)
      .HELP.ways()
      .map((way) => ({
        helper: helper.uuid,
        to: to.uuid,
        way: way.key,
        label: t("offer.button", { way: way.name, name: refTo(helper).name, to: nameOf(to) }),
        price: way.price?.label ?? t("offer.forOwnRoll"),
        whyNot: whyCannotPay(helper, way),
      })),
  );
}

/** Everyone who may read the request may read the offer. */
export function offerHelp(request: BaseCardModel, helper: Actor | undefined, to: ActorRef | undefined, wayKey = "") {
  const Offer = offerClassFor(request);
  const way = Offer.HELP.ways().find(({ key }) => key === wayKey);
  if (!helper || !to || !way || !isFreeToHelp(request, helper, to)) throw new Refusal("offer.tooLate");
  refuseIf(whyCannotPay(helper, way));
  const facts = { request: request.id, to, way: way.key };
  return postCard(Offer, facts, { actor: helper, audience: audienceOf(request.parent) });
}
