import { Hooks } from "../core/hooks";
import { game, ui, type Data } from "../core/state";
import { ChatMessage, type Speaker } from "../documents/chat-message";
import type { Roll } from "./roll";

/** One throw that this page was shown. */
export interface Shown {
  faces: number[];
  messageId: string | null;
}

interface Broadcast extends Shown {
  whisper: string[] | null;
}

const facesOf = (rolls: Roll[]) =>
  rolls.flatMap(({ dice }) => dice.flatMap(({ results }) => results.map(({ result }) => result)));

export interface AnimationSettings {
  /** Skips each message's throw: before the message is marked, or just after. */
  skip?: "early" | "late" | null;
  hideNpcRolls?: boolean;
}

type Marked = ChatMessage & { _dice3danimating?: boolean };

/** A test double for the 3D dice module. Its dice stay in the air until `land` is called. */
export class DiceAnimation {
  readonly shown: Shown[] = [];
  readonly #flying: ((played: boolean) => void)[] = [];
  readonly #held = new Set<string>();

  constructor(
    readonly broadcast: (shown: Broadcast) => void,
    readonly settings: AnimationSettings,
  ) {
    game.modules.set("dice-so-nice", { id: "dice-so-nice", active: true });
    Hooks.on("createChatMessage", (message: ChatMessage) => void this.#animate(message, message.rolls, true));
    Hooks.on("preUpdateChatMessage", ({ rolls }: ChatMessage, changes: Data, options: Data) => {
      if (changes.rolls) options.rollsBefore = rolls.length;
    });
    Hooks.on("updateChatMessage", (message: ChatMessage, _changes: Data, { rollsBefore }: Data) => {
      if (typeof rollsBefore === "number") void this.#animate(message, message.rolls.slice(rollsBefore), false);
    });
    Hooks.on(
      "renderChatMessageHTML",
      ({ id }: ChatMessage, card: HTMLElement) => this.#held.has(id) && (card.style.display = "none"),
    );
    Hooks.once("ready", () => {
      const dice3d = {
        showForRoll: this.#showForRoll.bind(this),
        waitFor3DAnimationByMessageID: this.#waitFor.bind(this),
        isEnabled: () => true,
      };
      Object.assign(game, { dice3d });
      Hooks.callAll("diceSoNiceReady", dice3d);
    });
  }

  land(): void {
    for (const land of this.#flying.splice(0)) land(true);
  }

  receive({ whisper, ...shown }: Broadcast): void {
    if (!whisper?.length || whisper.includes(game.userId)) void this.#throw(shown);
  }

  #throw(shown: Shown): Promise<boolean> {
    this.shown.push(shown);
    return new Promise((land) => this.#flying.push(land));
  }

  #hides(speaker?: Speaker): boolean {
    const actor = ChatMessage.getSpeakerActor(speaker);
    return Boolean(this.settings.hideNpcRolls && actor && !actor.hasPlayerOwner);
  }

  async #showForRoll(
    roll: Roll,
    _user?: unknown,
    synchronize = false,
    whisper?: (string | { id: string })[] | null,
    blind = false,
    messageId: string | null = null,
    speaker?: Speaker,
  ) {
    if (this.#hides(speaker)) return false;
    const shown = { faces: facesOf([roll]), messageId };
    if (synchronize)
      this.broadcast({
        ...shown,
        whisper: whisper?.map((user) => (typeof user === "string" ? user : user.id)) ?? null,
      });
    return !blind && this.#throw(shown);
  }

  /** Only listens for the next completion, so it never settles for a throw that is over or was skipped. */
  #waitFor(id: string): Promise<boolean> {
    return new Promise((resolve) => {
      const listener = Hooks.on("diceSoNiceRollComplete", (completed: string) => {
        if (completed !== id) return;
        Hooks.off("diceSoNiceRollComplete", listener);
        resolve(true);
      });
    });
  }

  async #animate(message: Marked, rolls: Roll[], hold: boolean): Promise<void> {
    const { id } = message;
    const faces = facesOf(rolls);
    if (!faces.length || !message.isContentVisible) return;
    const verdict = { willTrigger3DRoll: this.settings.skip !== "early" };
    Hooks.callAll("diceSoNiceMessageProcessed", id, verdict);
    if (!verdict.willTrigger3DRoll) return;

    message._dice3danimating = true;
    if (hold) this.#held.add(id);
    Hooks.callAll("diceSoNiceRollStart", id, { roll: rolls[0], user: message.author });
    const skipped = this.settings.skip === "late" || this.#hides(message.speaker);
    await (skipped || this.#throw({ faces, messageId: id }));

    const following = [ui.chat, ui.chat.popout].filter((log) => log?.isAtBottom || message.isAuthor);
    this.#held.delete(id);
    for (const card of document.querySelectorAll<HTMLElement>(`.message[data-message-id="${id}"]`))
      card.style.display = "";
    delete message._dice3danimating;
    Hooks.callAll("diceSoNiceRollComplete", id);
    for (const log of following) log?.scrollBottom();
  }
}
