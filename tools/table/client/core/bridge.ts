import { DiceAnimation, type AnimationSettings } from "../dice/animation";
import { isBusy } from "./activity";
import { connection } from "./connection";
import { CONFIG, game, inner } from "./state";

/** What a test puts on the page before it loads. */
interface Setup {
  dice3d?: boolean | AnimationSettings;
  sidebar?: "expanded" | "collapsed";
  keepNotifications?: boolean;
  /** Makes the dice that are not scripted fall the same way in every run. */
  diceSeed?: number;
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

/** The generator mulberry32. */
function seeded(state: number): () => number {
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function installBridge(): void {
  const { dice3d, diceSeed, sidebar, keepNotifications = false } = page.tableSetup ?? {};
  if (diceSeed !== undefined) CONFIG.Dice.randomUniform = seeded(diceSeed);
  inner.keepNotifications = keepNotifications;
  inner.startExpanded = sidebar === "expanded";
  const settings = typeof dice3d === "object" ? dice3d : {};
  if (dice3d)
    inner.beforeInit = () => (bridge.animation = new DiceAnimation((shown) => page.tableBroadcast?.(shown), settings));
  Object.assign(globalThis, { tableBridge: bridge });
}
