/** The rounds of a conflict, with the tracker or without (D10, D15). */
import { knownActors } from "../../../core/actors";
import type { BaseCardModel } from "../../../core/data/card";
import { threadOf } from "../../../core/ledger/receipt";
import { combatRound, startRound } from "../../../core/rounds";
import type { TrackerEntry } from "../../../core/rule-sets";
import { report } from "../../../foundry/errors";
import { notify, t } from "../../../foundry/text";
import { LIMITS } from "../../../rules";
import { DoublesCharacterModel } from "../data/actor/character";
import { asLegalRoll } from "../data/message/roll";

export async function newRound(): Promise<void> {
  await startRound();
  notify(t("doubles.roundBegun"));
}

function hasDiceInRound(actor: Actor): boolean {
  const dice = DoublesCharacterModel.of(actor)?.diceInRound();
  return !!dice && (dice.acted || dice.spent > 0);
}

/** When a combat ends, the round from before it is the present one again. Dice held then must not come back. */
export function onDeleteCombat(combat: Combat, _options: unknown, userId: string): void {
  if (!combat.round || userId !== game.user.id || combatRound()) return;
  if (knownActors(hasDiceInRound).length) startRound().catch(report);
}

/** Those who have yet to declare come first, lowest Wits at the top. Then the rest, most dice first. */
export function trackerEntry(actor: Actor, cards: BaseCardModel[]): TrackerEntry | undefined {
  const character = DoublesCharacterModel.of(actor);
  if (!character) return undefined;
  const { action, held } = character.diceInRound();
  if (!action) {
    const { wits } = character.scores;
    const note = character.isReadable ? t("doubles.turn.wits", { wits }) : t("doubles.turn.declares");
    return { rank: LIMITS.points - wits, note };
  }
  const card = asLegalRoll(cards.find(({ request, id }) => (request || id) === threadOf(action)));
  const rolled = card?.resolution.roll.faces.length ?? 0;
  // The order is the same on every screen, so a private roll has no part in it.
  const rank = card?.parent.whisper.length ? 0 : rolled;
  if (!card?.isVisible) return { rank, note: t("doubles.turn.acted") };
  return { rank, note: t(rolled ? "doubles.turn.rolled" : "doubles.turn.guards", { n: rolled, held }) };
}
