/** The part of a card that asks: who has answered, how it went, and who still may. */
import { actorAt } from "../../platform/documents";
import { isGM } from "../../platform/system";
import { t } from "../../platform/text";
import { barred } from "../ledger/effects";
import { isKnown, isMine, nameOf, party, type Who, whoIs } from "../who";
import { type Card, cardAt } from "./card";

/** Checked again when a dialog is submitted, since the request may have changed while it was open. */
export function refusalToAnswer(id: string, actor: Actor | undefined): string | undefined {
  const request = cardAt(id);
  if (!request) return t("why.requestGone");
  if (request.facts.asks?.closed) return t("why.closed");
  const answered = request.answers.some(({ facts }) => facts.actor?.uuid === (actor?.uuid ?? ""));
  return answered ? t("why.answered") : undefined;
}

/** Those who are asked and have not answered. A request to anyone is offered to this user's own characters. */
function unanswered(card: Card, answers = card.answers): Who[] {
  const { asks } = card.facts;
  if (!asks || asks.closed || card.standing !== "counts") return [];
  const asked = asks.targets.length
    ? asks.targets
    : party((actor) => actor.isOwner && !!card.kind.accepts?.(actor)).map(whoIs);
  return asked.filter(({ uuid }) => !answers.some(({ facts }) => facts.actor?.uuid === uuid));
}

/** Once someone has answered a request to anyone, it no longer waits for the others. */
export function awaitsMyAnswer(card: Card): boolean {
  const { answers } = card;
  const fallsToMe = (target: Who) => isMine(target) || (isGM() && !!actorAt(target.uuid) && !card.reaches(target));
  return (!!card.facts.asks?.targets.length || !answers.length) && unanswered(card, answers).some(fallsToMe);
}

function whyNotAnswer(target: Who): string | undefined {
  const actor = actorAt(target.uuid);
  if (actor?.hasPlayerOwner && !actor.isOwner) return t("request.unanswered");
  return target.uuid ? barred({ on: target }) : isGM() ? undefined : t("why.gm");
}

function lastAttempt(answer: Card): Card {
  const sequel = answer.sequel();
  return sequel ? lastAttempt(sequel) : answer;
}

export function roster(card: Card) {
  const { asks } = card.facts;
  if (!asks) return undefined;
  const { answers } = card;
  const named = (answer: Card) => answer.visible || asks.targets.length > 0;
  return {
    anyone: !asks.targets.length,
    closed: !!asks.closed,
    answers: answers.map(lastAttempt).map((answer) => ({
      id: answer.visible && answer.id,
      name: named(answer) ? nameOf(answer.facts.actor) : t("someone"),
      summary: answer.summary,
    })),
    open: unanswered(card, answers).map((target) => {
      const why = whyNotAnswer(target);
      const offer = why ? undefined : card.kind.offer?.(card, actorAt(target.uuid));
      return { uuid: isKnown(target) ? target.uuid : "", name: nameOf(target), why, mine: isMine(target), offer };
    }),
    offerTemplate: card.kind.offerTemplate,
  };
}

export const requestActions = {
  answer: (card: Card, { uuid }: DOMStringMap, event: MouseEvent) => card.kind.answer?.(card, actorAt(uuid), event),
  close: (card: Card) => card.save({ "asks.closed": { answers: card.answers.map(({ id }) => id) } }),
  reopen: (card: Card) => card.save({ "asks.closed": null }),
  reveal: (card: Card) => card.save({ hidden: false }),
};
