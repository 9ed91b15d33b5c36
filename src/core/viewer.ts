/** Whose eyes a card is read with. They are this user's, except while words are put together for all its readers. */
import { isRolling } from "../foundry/dice-so-nice";

export interface Viewer {
  readonly isGM: boolean;
  owns(actor: Actor | undefined): boolean;
  sees(message: ChatMessage): boolean;
}

const thisUser: Viewer = {
  get isGM() {
    return game.user.isGM;
  },
  owns: (actor) => !!actor?.isOwner,
  sees: (message) => message.visible && message.isContentVisible && !isRolling(message),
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
