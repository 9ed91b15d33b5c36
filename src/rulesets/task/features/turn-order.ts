/** There is no initiative roll: a combatant's place in the round is the total of their latest deed (T15). */
import type { TrackerEntry } from "../../../core/combat/turn-order";
import type { BaseCardModel } from "../../../core/data/card";
import { t } from "../../../foundry/text";
import { task } from "../../../rules";
import { isTaskRoll } from "../data/message/base-roll";
import { isDeclared } from "../data/message/roll-resolution";

/** A deed with no total to go by comes after all that have one. */
const UNRANKED = 0;

function rankOf(totals: number[]): number | null {
  if (!totals.length) return UNRANKED;
  const best = Math.max(...totals);
  return task.acts(best) ? best : null;
}

function noteFor(knownTotals: number[]): string {
  if (!knownTotals.length) return t("task.turn.declared");
  const acting = task.order(knownTotals).map((index) => knownTotals[index]);
  return acting.length ? t("task.turn.acts", { totals: acting.join(", ") }) : t("task.turn.idle");
}

export function trackerEntry(_actor: Actor, cards: BaseCardModel[]): TrackerEntry {
  const [latest] = cards
    .filter(isTaskRoll)
    .filter((card) => card.resolution.deeds.some(({ deed }) => isDeclared(deed)))
    .sort((a, b) => (b.parent.timestamp ?? 0) - (a.parent.timestamp ?? 0));
  if (!latest) return { declared: false, declareRank: UNRANKED, resolveRank: null, note: t("task.turn.undeclared") };

  const totals = latest.resolution.deeds.map(({ roll }) => roll?.total).filter((total) => total !== undefined);
  // The order is the same on every screen, so a private total has no part in it.
  const resolveRank = rankOf(latest.parent.whisper.length ? [] : totals);
  return { declared: true, declareRank: UNRANKED, resolveRank, note: noteFor(latest.isVisible ? totals : []) };
}
