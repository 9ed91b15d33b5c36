/** Whose eyes a card is read with. They are this user's, except while words are put together for all its readers. */
import { isRolling } from "../foundry/dice-so-nice";

export interface Viewer {
  readonly isGM: boolean;
  owns(actor: Actor | undefined): boolean;
  /** Whether they may read its sheet. */
  observes(actor: Actor): boolean;
  sees(message: ChatMessage): boolean;
}

const thisUser: Viewer = {
  get isGM() {
    return game.user.isGM;
  },
  owns: (actor) => !!actor?.isOwner,
  observes: (actor) => actor.testUserPermission(game.user, "OBSERVER"),
  sees: (message) => message.visible && message.isContentVisible && !isRolling(message),
};

/** Knows what every player does, and no more. */
export const everyPlayer: Viewer = {
  isGM: false,
  owns: () => false,
  observes: () => false,
  sees({ whisper, blind, author }) {
    const reads = ({ id }: User) => whisper.includes(id) || id === author?.id;
    return !whisper.length || (!blind && game.users.players.length > 0 && game.users.players.every(reads));
  },
};

let current = thisUser;

export const viewer = (): Viewer => current;

/** `read` must not be asynchronous. */
export function seenBy<T>(other: Viewer, read: () => T): T {
  const before = current;
  current = other;
  try {
    return read();
  } finally {
    current = before;
  }
}
