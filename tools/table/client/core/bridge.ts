import { DiceAnimation } from "../dice/animation";
import { isBusy } from "./activity";
import { connection } from "./connection";
import { game, inner } from "./state";

/** What a test puts on the page before it loads. */
interface Setup {
  dice3d?: boolean;
  keepNotifications?: boolean;
}

const page = globalThis as { tableSetup?: Setup; tableBroadcast?(shown: unknown): void };

/** Lets work start that a system has put off until the next frame or task. */
function breathe(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** The test fixture's handle on a page. Systems have no use for it. */
export const bridge = {
  connection: connection.id,
  animation: undefined as DiceAnimation | undefined,
  failure: undefined as string | undefined,

  isReady: () => game.ready && !isBusy(),

  scriptDice(faces: number[]): void {
    inner.scriptedDice = [...faces];
  },

  /** Whether the page has applied every event up to this one, and has nothing left to send or draw. */
  async isIdle(sequence: number): Promise<boolean> {
    const idle = () => game.ready && connection.isOpen && connection.sequence >= sequence && !isBusy();
    if (!idle()) return false;
    await breathe();
    return idle();
  },

  async unanswered(): Promise<number> {
    await breathe();
    return connection.unanswered;
  },
};

export function installBridge(): void {
  const { dice3d, keepNotifications = false } = page.tableSetup ?? {};
  inner.keepNotifications = keepNotifications;
  if (dice3d) inner.beforeInit = () => (bridge.animation = new DiceAnimation((shown) => page.tableBroadcast?.(shown)));
  Object.assign(globalThis, { tableBridge: bridge });
}
