import { startedCombats } from "../foundry/documents";
import { int } from "../foundry/fields";
import { setting } from "../foundry/settings";

/** Counts the rounds that the GM starts by hand, for conflicts played without the tracker. */
const byHand = setting("round", () => int(0, Number.MAX_SAFE_INTEGER));

/** The running combat that holds an actor, or else any. Unlike `game.combat`, it does not follow the scene in view. */
export function combatOf(actor: Actor | undefined): Combat | undefined {
  const running = startedCombats();
  const holdsActor = ({ combatants }: Combat) => combatants.some((combatant) => combatant.actor === actor);
  return running.length > 1 ? (running.find(holdsActor) ?? running[0]) : running[0];
}

export const roundName = ({ id, round }: Combat): string => `${id}-${round}`;

/** Names the tracker's round for an actor; blank if no combat is running. */
export function combatRound(actor: Actor | undefined): string {
  const combat = combatOf(actor);
  return combat ? roundName(combat) : "";
}

/** Names an actor's present round. What carries this name lapses when the tracker or the GM starts another. */
export const currentRound = (actor: Actor | undefined): string => `${combatRound(actor)}-${byHand.get()}`;

export const startRound = (): Promise<unknown> => byHand.set(byHand.get() + 1);
