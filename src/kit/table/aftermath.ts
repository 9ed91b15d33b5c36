/** What a deletion would take from the cards that stay. Whoever deletes writes it down, so nothing is written twice. */
import { type Changes, write } from "../../platform/documents";
import { isGM } from "../../platform/system";
import { report } from "../../platform/text";
import { type Card, cardAt, cardOf } from "../card/card";
import { keepGranted } from "../ledger/effects";

/** An answer keeps what the GM revealed on its request, and what they corrected there. */
function bequeath(request: Card): void {
  for (const { facts, kind, message } of request.replies) {
    const changes: Changes = facts.hidden && !request.facts.hidden ? { hidden: false } : {};
    const corrected = kind.Roll && !request.kind.Roll ? request.facts.correction : {};
    for (const [name, value] of Object.entries(corrected)) {
      if (!(name in facts.correction)) changes[`correction.${name}`] = value;
    }
    write(message, changes).catch(report);
  }
}

export function mindDeletions(): void {
  const byMe = (userId: string) => userId === game.user.id;
  Hooks.on("deleteChatMessage", (message, _, userId) => {
    const card = cardOf(message);
    if (card && byMe(userId) && isGM()) bequeath(card);
  });
  Hooks.on("deleteItem", (item, options, userId) => {
    const card = cardAt(item.id ?? "");
    if (card && item.actor && byMe(userId) && !("undone" in options)) keepGranted(card, item.actor).catch(report);
  });
}
