/** Whether a roll's unspent nudges are worth a place in the Waiting list. They can be spent on the card regardless. */

import { unanswered } from "../../../../core/chat/roster";

import { cardOf } from "../../../../core/data/card";
import { effectLines } from "../../../../core/ledger/effect-lines";
import { combatRound } from "../../../../core/rounds";

import { answersAttack } from "./roll-facts";
import { nudgesLeft, whyCannotSpend, whyDiceHaveLapsed } from "./roll-nudges";
import type { RollCard } from "./roll-resolution";
import { knownVerdict } from "./roll-verdict";

function isOfPastRound(card: RollCard): boolean {
  if (card.turn) return !!whyDiceHaveLapsed(card);
  return !!card.round && card.round !== combatRound(card.actorDocument);
}

/** An attack is finished once it has missed, or its damage has been taken. */
function isUnfinished(attack: RollCard): boolean {
  if (unanswered(attack).length) return true;
  const defence = knownVerdict(attack)?.blow?.defence;
  return !!defence && effectLines(defence).some(({ key, state }) => key === "damage" && state === "open");
}

/** Whether its character, or with no sheet its author, has rolled since. */
function hasMovedOn({ actor, parent }: RollCard): boolean {
  const isLaterRoll = (message: ChatMessage) => {
    const other = (message.timestamp ?? 0) > (parent.timestamp ?? 0) ? cardOf(message) : undefined;
    if (!other?.isRoll || !message.visible || other.actor?.uuid !== actor?.uuid) return false;
    return !!actor?.uuid || message.author === parent.author;
  };
  // From the end, where one is found at once for all but the latest rolls.
  return !!game.messages.contents.findLast(isLaterRoll);
}

export function nudgesCanMatter(card: RollCard): boolean {
  if (!nudgesLeft(card) || answersAttack(card) || isOfPastRound(card)) return false;
  if (card.aim === "attack") return isUnfinished(card);
  return card.resolution.uses.some((use) => !whyCannotSpend(card, use)) && !hasMovedOn(card);
}
