/** The 3D dice module, if the world has it. */
import { logBug } from "./errors";
import type { Audience } from "./modes";

/** In milliseconds. A throw that the module never reports must not hold up its card for good. */
const LONGEST_THROW = 30_000;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Shows dice that belong to no card to an audience, and waits until they land. */
export async function animate(roll: foundry.dice.Roll, { whisper, blind }: Audience): Promise<void> {
  const readers = whisper.length ? [...new Set([...whisper, game.user.id])] : null;
  const shown = game.dice3d?.showForRoll(roll, game.user, true, readers, blind && !game.user.isGM);
  if (shown) await Promise.race([shown, pause(LONGEST_THROW)]);
}

/** Shows a message's further dice on this screen alone. With the module, it gives the promise of their landing. */
export function animateHere(rolls: foundry.dice.Roll[], { speaker }: ChatMessage, userId: string) {
  const { dice3d } = game;
  if (!dice3d || !rolls.length) return undefined;
  const user = game.users.get(userId) ?? game.user;
  const shown = rolls.map((roll) => dice3d.showForRoll(roll, user, false, null, false, null, speaker));
  return Promise.race([Promise.all(shown), pause(LONGEST_THROW)]).catch(logBug);
}

const inTheAir = new Map<string | null, Promise<void>>();

export const isRolling = (message: ChatMessage): boolean => inTheAir.has(message.id);

/** Settles when a new message's dice have landed, if they are in the air. */
export const landingOf = (message: ChatMessage): Promise<void> | undefined => inTheAir.get(message.id);

/** The module holds a new card back by itself, but knows nothing of the cards that are linked to it. */
export function watchLanding(message: ChatMessage): void {
  const { dice3d } = game;
  if (!dice3d || !message.rolls.length || !message.isContentVisible) return;
  // The module hears of the message after we do.
  const landed = pause(0)
    .then(() => Promise.race([dice3d.waitFor3DAnimationByMessageID?.(message.id), pause(LONGEST_THROW)]))
    .catch(logBug)
    .then(() => void inTheAir.delete(message.id));
  inTheAir.set(message.id, landed);
}
