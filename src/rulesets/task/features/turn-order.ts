/** There is no initiative roll: a combatant's place in the round is the total of their latest deed (T15). */
import type { BaseCardModel } from "../../../core/data/card";
import type { TrackerEntry } from "../../../core/rule-sets";
import { t } from "../../../foundry/text";
import { task } from "../../../rules";
import { isTaskRoll } from "../data/message/base-roll";
import { isDeclared } from "../data/message/roll-resolution";

/** Below any total. */
const UNDECLARED_RANK = -1e7;

function noteFor(knownTotals: number[]): string {
  if (!knownTotals.length) return t("task.turn.declared");
  const acting = task.order(knownTotals).map((index) => knownTotals[index]);
  return acting.length ? t("task.turn.acts", { totals: acting.join(", ") }) : t("task.turn.idle");
}

export function trackerEntry(_actor: Actor, cards: BaseCardModel[]): TrackerEntry {
  const [latest] = cards
    .filter(isTaskRoll)
    .filter((card) => card.resolution.deeds.some(({ deed }) => isDeclared(card, deed)))
    .sort((a, b) => (b.parent.timestamp ?? 0) - (a.parent.timestamp ?? 0));
  if (!latest) return { rank: UNDECLARED_RANK, note: t("task.turn.undeclared") };

  const totals = latest.resolution.deeds.map(({ roll }) => roll?.total).filter((total) => total !== undefined);
  // The order is the same on every screen, so a private total has no part in it.
  const isRanked = totals.length > 0 && !latest.parent.whisper.length;
  return { rank: isRanked ? Math.max(...totals) : 0, note: noteFor(latest.isVisible ? totals : []) };
}
