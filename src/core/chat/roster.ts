/** The part of a card that asks: who has answered, how it went, and who still may. */
import { actorAt } from "../../foundry/documents";
import { isGM } from "../../foundry/system";
import { renderLoaded } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { type ActorRef, isKnown, nameOf, refTo } from "../actor-ref";
import { isPlayedByMe, partyMembers } from "../actors";
import { isCharacterOf } from "../data/actor";
import type { BaseCardModel } from "../data/card";
import { BaseProposalModel } from "../data/proposal";
import { BaseRequestModel } from "../data/request-card";
import { whyCannotChange } from "../ledger/effect-lines";
import { offerButtons } from "./offering";

/** Those who are asked and have not answered. A request to anyone is offered to this user's own characters. */
export function unanswered(card: BaseCardModel, answers = card.answers): ActorRef[] {
  const { asks } = card;
  if (!asks || asks.closed || card.isCalledOff || !card.counts) return [];
  const canAnswer = (actor: Actor) => actor.isOwner && isCharacterOf(card.metadata.ruleSet)(actor);
  const asked = asks.targets.length ? asks.targets : partyMembers(canAnswer).map(refTo);
  const hasAnswered = ({ uuid }: ActorRef) => answers.some(({ actor }) => actor?.uuid === uuid);
  const { helpers } = card;
  return asked.filter(
    (target) => !hasAnswered(target) && !helpers.includes(target.uuid) && !card.isForegoneFor(target),
  );
}

export function awaitsMyAnswer(card: BaseCardModel): boolean {
  const { answers } = card;
  // Once someone has answered a request to anyone, it no longer waits for the others.
  if (!card.asks?.targets.length && answers.length) return false;
  const onlyGMSees = (target: ActorRef) => isGM() && !!actorAt(target.uuid) && !card.reaches(target);
  return unanswered(card, answers).some((target) => isPlayedByMe(target) || onlyGMSees(target));
}

function whyCannotAnswerFor(target: ActorRef): string | undefined {
  if (!target.uuid) return isGM() ? undefined : t("why.gm");
  const actor = actorAt(target.uuid);
  if (actor?.hasPlayerOwner && !actor.isOwner) return t("request.unanswered");
  return whyCannotChange({ on: target });
}

function lastAttempt(answer: BaseCardModel): BaseCardModel {
  const next = answer.nextAttempt();
  return next ? lastAttempt(next) : answer;
}

/** A rival with no sheet has no usual defence, so the GM types its pool. */
function defenceOf(card: BaseCardModel, target: ActorRef) {
  const actor = actorAt(target.uuid);
  if (!actor || !card.isAttackOn(target)) return undefined;
  const mayChoose = card.canBeDefendedBy(actor);
  return { mayChoose, label: t(mayChoose ? "exchange.defend" : "exchange.take", { name: nameOf(target) }) };
}

/** What the target said that they would roll, which takes them one click. */
function proposedRoll({ proposal }: BaseCardModel, target: ActorRef) {
  const card = BaseProposalModel.of(proposal);
  if (card?.actor?.uuid !== target.uuid) return undefined;
  return {
    key: card.using,
    label: card.usingName ? t("proposal.rollWith", { using: card.usingName }) : t("roll.verb"),
  };
}

function groupContext(card: BaseCardModel) {
  if (!(card instanceof BaseRequestModel) || card.group === "none") return undefined;
  return { rule: t(`group.rule.${card.group}`), lines: card.groupLines() };
}

function openRow(card: BaseCardModel, target: ActorRef) {
  const row = {
    uuid: isKnown(target) ? target.uuid : "",
    name: nameOf(target),
    helps: isKnown(target) ? offerButtons(card, target) : [],
  };
  const whyNot = whyCannotAnswerFor(target);
  if (whyNot) return { ...row, whyNot };
  const mine = isPlayedByMe(target);
  const { OFFER_TEMPLATE } = card.constructor as typeof BaseCardModel;
  return {
    ...row,
    mine,
    defence: defenceOf(card, target),
    proposed: proposedRoll(card, target),
    label: t(mine ? "request.answer" : "request.rollFor", { name: row.name }),
    offer:
      OFFER_TEMPLATE && renderLoaded(OFFER_TEMPLATE, { ...card.prepareOfferContext(actorAt(target.uuid)), ...row }),
  };
}

/** The context of `core/chat/roster`. */
export function rosterContext(card: BaseCardModel) {
  const { asks, answers } = card;
  if (!asks) return undefined;
  const anyone = !asks.targets.length;
  const embedded = card.guestCards.map(({ id }) => id);
  return {
    anyone,
    closed: !!asks.closed,
    embedded,
    group: groupContext(card),
    waived: card instanceof BaseRequestModel && card.waived,
    mayChange: card instanceof BaseRequestModel && isGM() && !answers.length && !asks.closed,
    answers: answers
      .filter(({ id }) => !embedded.includes(id))
      .map(lastAttempt)
      .map((answer) => ({
        id: answer.isVisible && answer.id,
        name: answer.isVisible || !anyone ? nameOf(answer.actor) : t("someone"),
        summary: answer.summary,
      })),
    open: unanswered(card, answers).map((target) => openRow(card, target)),
  };
}

/** The changes that close a request on the answers that it has. */
export const closingUpdate = (card: BaseCardModel) => ({
  "asks.closed": { answers: card.answers.map(({ id }) => id) },
});
