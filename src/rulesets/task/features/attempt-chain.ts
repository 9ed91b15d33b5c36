/** Deleting an attempt from the middle of a chain joins the two that were on either side of it. */
import { linkedTo } from "../../../core/chat/threads";
import { updateSystem } from "../../../foundry/documents";
import { report } from "../../../foundry/errors";
import { TaskRollModel } from "../data/message/roll";

function closeGap({ id, follows }: TaskRollModel): void {
  if (!follows) return;
  for (const message of linkedTo(id)) {
    const next = TaskRollModel.of(message);
    if (next?.follows?.card !== id || !(game.user.isGM || message.isAuthor)) continue;
    // Its carry came from the deleted card, so there is nothing left to hold that against.
    updateSystem(message, { follows, carry: null }).catch(report);
  }
}

/** Whoever deletes writes it down, so that nothing is written twice. */
export function registerAttemptHooks(): void {
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    const attempt = TaskRollModel.of(message);
    if (attempt && userId === game.user.id) closeGap(attempt);
  });
}
