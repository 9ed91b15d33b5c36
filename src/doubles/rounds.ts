/** D10, D15: rounds, with the tracker or without. */
import type { Card } from "../kit/card/card";
import { threadOf } from "../kit/ledger/digest";
import { combatRound, startRound } from "../kit/table/rounds";
import { cast } from "../kit/who";
import { report, say, t } from "../platform/text";
import { LIMITS } from "../rules";
import { characterOf, isOpen } from "./character";
import { rollCard } from "./roll/card";
import { hasDice } from "./roll/facts";

export async function newRound(): Promise<void> {
  await startRound();
  say(t("doubles.roundBegun"));
}

/** When a combat ends, the round from before it is the present one again. Dice held then must not come back. */
export function afterCombat({ round }: Combat, _: unknown, userId: string): void {
  const inRound = (actor: Actor) => {
    const dice = characterOf(actor)?.round();
    return !!dice && (dice.acted || dice.spent > 0);
  };
  if (round && userId === game.user.id && !combatRound() && cast(inRound).length) startRound().catch(report);
}

/** Those who have yet to declare come first, lowest Wits at the top. Then the rest, most dice first. */
export function turn(actor: Actor, cards: Card[]) {
  const character = characterOf(actor);
  if (!character) return undefined;
  const { action, held } = character.round();
  if (!action) {
    const { wits } = character.scores;
    return { rank: LIMITS.points - wits, note: t(`doubles.turn.${isOpen(character) ? "wits" : "declares"}`, { wits }) };
  }
  const card = rollCard.of(cards.find(({ facts, id }) => (facts.request || id) === threadOf(action)));
  const n = card && hasDice(card.facts) ? card.result.dice : 0;
  return {
    // The order is the same on every screen, so a private roll has no part in it.
    rank: card?.message.whisper.length ? 0 : n,
    note: t(`doubles.turn.${!card?.visible ? "acted" : n ? "rolled" : "guards"}`, { n, held }),
  };
}
