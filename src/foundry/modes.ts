export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

/** The private mode that is nearest to the audience that Foundry gives a message in this one. */
function nearestPrivateMode(picked: string): Mode {
  const message: Partial<Audience> = {};
  try {
    ChatMessage.implementation.applyRollMode(message, picked as ChatMessage.PassableRollMode);
  } catch {
    // Not even Foundry knows the mode, as when the module that added it is gone.
    return "gm";
  }
  if (message.blind) return "blind";
  return message.whisper?.length && message.whisper.every((id) => id === game.user.id) ? "self" : "gm";
}

/** The mode picked under the chat log. One whose name we do not know is private. */
export function selectedMode(): Mode {
  const picked = String(game.settings.get("core", game.release.generation >= 14 ? "messageMode" : "rollMode"));
  if (picked === "ic") return "public";
  return MODES.find((mode) => picked === mode || picked === `${mode}roll`) ?? nearestPrivateMode(picked);
}

export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** Writing these two fields ourselves spares us the two generations' different ways to apply a mode. */
export function audienceFor(mode: Mode, others: User[] = []): Audience {
  if (mode === "public") return { whisper: [], blind: false };
  const readers = mode === "self" ? [game.user] : [...game.users.filter((user) => user.isGM), ...others];
  return { whisper: [...new Set(readers.map(({ id }) => id).filter((id) => id !== null))], blind: mode === "blind" };
}

export function audienceOf(message: ChatMessage): Audience {
  return { whisper: message.whisper.filter((id) => id !== null), blind: message.blind };
}
