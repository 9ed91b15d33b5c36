/** Who fell in each exchange. A receipt tells, until its actor is deleted: the thread's first message then keeps the name. */

import { messageAt, updateDocument } from "../../foundry/documents";
import { report } from "../../foundry/errors";
import { SYSTEM } from "../../foundry/system";
import { type ActorRef, isKnown, slug } from "../actor-ref";
import { BaseActorModel } from "../data/actor";
import type { BaseCardModel } from "../data/card";
import { digestOf } from "../ledger/digest";
import { receiptKey } from "../ledger/effect-lines";
import { threadOf } from "../ledger/receipt";

const FALLEN = `flags.${SYSTEM}.fallen`;

const threadsOfFalls = (system: BaseActorModel | undefined): string[] =>
  system
    ? Object.keys(system.receipts)
        .filter((key) => system.isFall(key))
        .map(threadOf)
    : [];

/** Whether its roller fell by it, as far as this user may know. */
export function fallenBy(card: BaseCardModel): ActorRef | undefined {
  const { actor } = card;
  if (!actor || !card.isRoll || card.resultHidden || !isKnown(actor)) return undefined;
  const prefix = receiptKey(card, "");
  const system = BaseActorModel.of(actor.uuid);
  const keys = system ? (digestOf(system.receipts).keysByThread.get(threadOf(prefix)) ?? []) : [];
  const noted = foundry.utils.getProperty(messageAt(threadOf(prefix)) ?? {}, `${FALLEN}.${slug(actor.uuid)}`);
  return noted || keys.some((key) => key.startsWith(prefix) && system?.isFall(key)) ? actor : undefined;
}

/** Call it before an actor, or the unlinked token that it lives on, is deleted. */
export function noteFalls(actor: Actor): void {
  for (const message of threadsOfFalls(BaseActorModel.of(actor)).map(messageAt)) {
    if (message?.canUserModify(game.user, "update"))
      updateDocument(message, { [`${FALLEN}.${slug(actor.uuid)}`]: true }).catch(report);
  }
}
