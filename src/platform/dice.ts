import type { Audience } from "./modes";

/** A throw of six-sided dice. Its `series` option says what the dice are for. */
export class D6Roll extends foundry.dice.Roll {
  get series(): string {
    return "series" in this.options ? String(this.options.series) : "";
  }

  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }

  /** Throws `count` dice. Foundry's manual entry is skipped for dice that the thrower may not see. */
  static async throw(series: string, count: number, unseen: boolean): Promise<D6Roll> {
    const roll = new this(`${count}d6`);
    Object.assign(roll.options, { series });
    await roll.evaluate({ allowInteractive: !unseen });
    return roll;
  }

  /** Records dice that were thrown by hand. */
  static async record(series: string, faces: number[]): Promise<D6Roll> {
    const die = new foundry.dice.terms.Die({ number: faces.length, faces: 6 });
    // Evaluating throws only the faces that are missing.
    die.results.push(...faces.map((result) => ({ result, active: true })));
    await die.evaluate();
    const roll = this.fromTerms([die]);
    Object.assign(roll.options, { series });
    return roll;
  }
}

/** Shows dice that are added to a card to its audience, if a 3D dice module is there, and waits until they land. */
export async function animate(roll: D6Roll, { whisper, blind }: Audience): Promise<void> {
  const readers = whisper.length ? [...new Set([...whisper, game.user.id])] : null;
  await game.dice3d?.showForRoll(roll, game.user, true, readers, blind && !game.user.isGM);
}

/** In milliseconds. A throw that the module never reports must not hide its card for good. */
const LONGEST_THROW = 30_000;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const inTheAir = new Map<string | null, Promise<void>>();

export const isRolling = (message: ChatMessage): boolean => inTheAir.has(message.id);

/** Settles when a new message's dice have landed, if they are in the air. */
export const landing = (message: ChatMessage): Promise<void> | undefined => inTheAir.get(message.id);

/** A 3D dice module holds a new card back by itself, but knows nothing of the cards that are linked to it. */
export function watchLanding(message: ChatMessage): void {
  const { dice3d } = game;
  if (!dice3d || !message.rolls.length || !message.isContentVisible) return;
  // The module hears of the message after we do.
  const landed = pause(0)
    .then(() => Promise.race([dice3d.waitFor3DAnimationByMessageID?.(message.id), pause(LONGEST_THROW)]))
    .catch(console.warn)
    .then(() => void inTheAir.delete(message.id));
  inTheAir.set(message.id, landed);
}
