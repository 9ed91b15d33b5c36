/** The rounds of a conflict, with the tracker or without (D10, D15). */
import { knownActors } from "../../../core/actors";
import type { TrackerEntry } from "../../../core/combat/turn-order";
import type { BaseCardModel } from "../../../core/data/card";
import { threadOf } from "../../../core/ledger/receipt";
import { combatRound, startRound } from "../../../core/rounds";
import { report } from "../../../foundry/errors";
import { notify, t } from "../../../foundry/text";
import { DoublesCharacterModel } from "../data/actor/character";
import { asLegalRoll, type DoublesRollModel } from "../data/message/roll";

export async function newRound(): Promise<void> {
  await startRound();
  notify(t("doubles.roundBegun"));
}

function hasDiceInRound(actor: Actor): boolean {
  const dice = DoublesCharacterModel.of(actor)?.diceInRound();
  return !!dice && (dice.acted || dice.balance !== 0);
}

/** When a combat ends, the round from before it is the present one again. Dice held then must not come back. */
export function onDeleteCombat(combat: Combat, _options: unknown, userId: string): void {
  if (!combat.round || userId !== game.user.id || combatRound(undefined)) return;
  if (knownActors(hasDiceInRound).length) startRound().catch(report);
}

/** The order is the same on every screen, so a private roll has no part in it. "Defend only" has nothing to resolve. */
function resolveRankOf(card: DoublesRollModel | undefined): number | null {
  if (!card || card.parent.whisper.length) return 0;
  return card.aim === "guard" ? null : card.resolution.roll.faces.length;
}

function describeAction(card: DoublesRollModel | undefined, held: number): string {
  if (!card?.isVisible) return t("doubles.turn.acted");
  if (card.aim === "guard") return t("doubles.turn.guards", { held });
  return t("doubles.turn.rolled", { n: card.resolution.roll.faces.length, held });
}

/** The lowest Wits declares first, and the most dice resolve first. */
export function trackerEntry(actor: Actor, cards: BaseCardModel[]): TrackerEntry | undefined {
  const character = DoublesCharacterModel.of(actor);
  if (!character) return undefined;
  const { action, held } = character.diceInRound();
  const { wits } = character.scores;
  // Not `-wits`, which would make none −0.
  const declareRank = 0 - wits;
  if (!action) {
    const note = character.isReadable ? t("doubles.turn.wits", { wits }) : t("doubles.turn.declares");
    return { declared: false, declareRank, resolveRank: null, note };
  }
  const card = asLegalRoll(cards.find(({ request, id }) => (request || id) === threadOf(action)));
  return { declared: true, declareRank, resolveRank: resolveRankOf(card), note: describeAction(card, held) };
}
