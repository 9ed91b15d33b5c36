import { int } from "../foundry/fields";
import { setting } from "../foundry/settings";

/** Counts the rounds that the GM starts by hand, for conflicts played without the tracker. */
const byHand = setting("round", () => int(0, Number.MAX_SAFE_INTEGER));

/** Names the tracker's round; blank if no combat is running. */
export const combatRound = (): string => (game.combat?.started ? `${game.combat.id}-${game.combat.round}` : "");

/** Names the present round. What carries this name lapses when the tracker or the GM starts another. */
export const currentRound = (): string => `${combatRound()}-${byHand.get()}`;

export const startRound = (): Promise<unknown> => byHand.set(byHand.get() + 1);
