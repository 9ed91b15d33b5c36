/** D10, D15: rounds, with the tracker or without. */
import type { Card } from "../kit/card/card";
import { currentRound, startRound } from "../kit/table/rounds";
import { say, t } from "../platform/text";
import { LIMITS } from "../rules";
import { characterOf, isOpen } from "./character";
import { hasDice } from "./roll/facts";
import { isResolved } from "./roll/result";

export async function newRound(): Promise<void> {
  await startRound();
  say(t("doubles.roundBegun"));
}

/** Those who have yet to declare come first, lowest Wits at the top. Then the rest, most dice first. */
export function turn(actor: Actor, cards: Card[]) {
  const character = characterOf(actor);
  if (!character) return undefined;
  const { acted, held } = character.round();
  if (!acted) {
    const { wits } = character.scores;
    return { rank: LIMITS.points - wits, note: t(`doubles.turn.${isOpen(character) ? "wits" : "declares"}`, { wits }) };
  }
  const action = cards
    .filter(isResolved)
    .find(({ facts, visible }) => visible && facts.turn?.round === currentRound() && facts.aim !== "defence");
  if (!action) return { rank: 0, note: t("doubles.turn.acted") };
  const n = hasDice(action.facts) ? action.result.dice : 0;
  return { rank: n, note: t(n ? "doubles.turn.rolled" : "doubles.turn.guards", { n, held }) };
}
