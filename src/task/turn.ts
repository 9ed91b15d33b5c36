import type { Card } from "../kit/card/card";
import { t } from "../platform/text";
import { task } from "../rules";
import { isDeclared, isRolled } from "./roll/facts";

/** Below any total. */
const UNDECLARED = -1e7;

/** T15: a combatant's place in the round is the total of their latest deed. */
export function turn(_: Actor, cards: Card[]) {
  const declared = cards
    .filter(isRolled)
    .filter((card) => card.result.deeds.some(({ deed }) => isDeclared(card, deed)));
  const [card] = declared.sort((a, b) => (b.message.timestamp ?? 0) - (a.message.timestamp ?? 0));
  if (!card) return { rank: UNDECLARED, note: t("task.turn.undeclared") };
  const totals = card.result.deeds.flatMap(({ own }) => own?.total ?? []);
  const acting = task.order(totals).map((index) => totals[index]);
  const known = card.visible && totals.length;
  return {
    // The order is the same on every screen, so a private total has no part in it.
    rank: totals.length && !card.message.whisper.length ? Math.max(...totals) : 0,
    note: t(`task.turn.${!known ? "declared" : acting.length ? "acts" : "idle"}`, { totals: acting.join(", ") }),
  };
}
