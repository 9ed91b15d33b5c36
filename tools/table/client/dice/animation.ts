import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import type { ChatMessage } from "../documents/chat-message";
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

/** A test double for the 3D dice module. Its dice stay in the air until `land` is called. */
export class DiceAnimation {
  readonly shown: Shown[] = [];
  #flying: { messageId: string | null; landed: Promise<boolean>; land(played: boolean): void }[] = [];
  readonly #held = new Set<string>();

  constructor(readonly broadcast: (shown: Broadcast) => void) {
    game.modules.set("dice-so-nice", { id: "dice-so-nice", active: true });
    Hooks.on("createChatMessage", (message: ChatMessage) => void this.#onCreate(message));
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
    for (const flight of this.#flying.splice(0)) flight.land(true);
  }

  receive({ whisper, ...shown }: Broadcast): void {
    if (!whisper?.length || whisper.includes(game.userId)) void this.#throw(shown);
  }

  #throw(shown: Shown): Promise<boolean> {
    let land = (_played: boolean) => {};
    const landed = new Promise<boolean>((resolve) => (land = resolve));
    this.shown.push(shown);
    this.#flying.push({ messageId: shown.messageId, landed, land });
    return landed;
  }

  async #showForRoll(
    roll: Roll,
    _user?: unknown,
    synchronize = false,
    whisper?: (string | { id: string })[] | null,
    blind = false,
    messageId: string | null = null,
  ) {
    const shown = { faces: facesOf([roll]), messageId };
    if (synchronize)
      this.broadcast({
        ...shown,
        whisper: whisper?.map((user) => (typeof user === "string" ? user : user.id)) ?? null,
      });
    return !blind && this.#throw(shown);
  }

  async #waitFor(id: string): Promise<boolean> {
    await Promise.all(this.#flying.filter(({ messageId }) => messageId === id).map(({ landed }) => landed));
    return true;
  }

  async #onCreate({ id, rolls, isContentVisible }: ChatMessage): Promise<void> {
    const faces = facesOf(rolls);
    if (!faces.length || !isContentVisible) return;
    this.#held.add(id);
    await this.#throw({ faces, messageId: id });
    this.#held.delete(id);
    for (const card of document.querySelectorAll<HTMLElement>(`.message[data-message-id="${id}"]`))
      card.style.display = "";
    Hooks.callAll("diceSoNiceRollComplete", id);
  }
}
