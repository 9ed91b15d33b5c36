/** What a deletion would take from the cards that stay. Whoever deletes writes it down, so nothing is written twice. */
import { type Changes, updateSystem } from "../../foundry/documents";
import { report } from "../../foundry/errors";
import { type BaseCardModel, cardOf } from "../data/card";
import { settleParcels } from "../giving/moves";
import { rememberGrantedItem } from "../ledger/apply-effects";
import { noteFalls } from "../recap/falls";

/** An answer keeps what the GM revealed on its request, and what they corrected there. */
function copyToReplies(request: BaseCardModel): void {
  for (const reply of request.replies) {
    const changes: Changes = reply.hidden && !request.hidden ? { hidden: false } : {};
    const corrected = reply.isRoll && !request.isRoll ? request.correction : {};
    for (const [name, value] of Object.entries(corrected)) {
      if (!(name in reply.correction)) changes[`correction.${name}`] = value;
    }
    updateSystem(reply.parent, changes).catch(report);
  }
}

/** Call it once a whole batch has gone, so that no reply is written to on its way out. */
export function afterMessagesDeleted(messages: ChatMessage[], user: User): void {
  if (!user.isSelf || !user.isGM) return;
  for (const card of messages.map(cardOf)) if (card) copyToReplies(card);
}

export function registerDeletionHooks(): void {
  Hooks.on("preDeleteActor", (actor) => noteFalls(actor));
  Hooks.on("deleteActor", (actor, _options, userId) => {
    if (userId === game.user.id) settleParcels(actor).catch(report);
  });
  Hooks.on("preDeleteToken", ({ actorLink, actor }) => {
    if (actorLink || !actor) return;
    noteFalls(actor);
    settleParcels(actor).catch(report);
  });
  Hooks.on("deleteItem", (item, options, userId) => {
    if (userId !== game.user.id || "undone" in options) return;
    const grantedBy = cardOf(item.id ?? "");
    if (grantedBy && item.actor) rememberGrantedItem(grantedBy, item.actor).catch(report);
  });
}
