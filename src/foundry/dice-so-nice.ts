/** The 3D dice module, if the world has it. */
import { logBug } from "./errors";
import type { Audience } from "./modes";

/** In milliseconds. A throw that the module never reports must not hold up its card for good. */
const LONGEST_THROW = 30_000;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Shows dice that belong to no card to an audience, and waits until they land. The module may hide an NPC's. */
export async function animate(roll: foundry.dice.Roll, { whisper, blind }: Audience, roller?: Actor): Promise<void> {
  const readers = whisper.length ? [...new Set([...whisper, game.user.id])] : null;
  const speaker = roller && ChatMessage.getSpeaker({ actor: roller });
  const shown = game.dice3d?.showForRoll(roll, game.user, true, readers, blind && !game.user.isGM, null, speaker);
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

/** The module marks a message while its dice fly. It never reports on a throw that it has skipped, or has finished. */
function flightOf(message: ChatMessage): Promise<unknown> | undefined {
  if (!Reflect.get(message, "_dice3danimating")) return undefined;
  return Promise.race([game.dice3d?.waitFor3DAnimationByMessageID?.(message.id), pause(LONGEST_THROW)]);
}

/** The module holds a new card back by itself, but knows nothing of the cards that are linked to it. */
export function watchLanding(message: ChatMessage): void {
  if (!game.dice3d || !message.rolls.length || !message.isContentVisible) return;
  // By then the module has heard of the message, whether before us or after, and has skipped it if it is going to.
  const landed = pause(0)
    .then(() => flightOf(message))
    .catch(logBug)
    .then(() => void inTheAir.delete(message.id));
  inTheAir.set(message.id, landed);
}
