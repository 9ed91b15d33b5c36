import type { Boot, Data } from "../../shared/protocol";
import type { Config } from "./config";
import type { Game, Interface } from "./game";

export const boot: Boot = JSON.parse(document.getElementById("table-boot")?.textContent ?? "");
export const isV14 = boot.generation >= 14;

// Filled in as the page boots. They live here, with no imports, so that any file can use them.
export const game = {} as Game;
export const ui = {} as Interface;
export const CONFIG = {} as Config;

/** The Table's own state, which no system may see. */
export const inner = {
  documentsReady: false,
  keepNotifications: false,
  startExpanded: false,
  scriptedDice: [] as number[],
  beforeInit: undefined as (() => unknown) | undefined,
};

export type Listener = (...args: never[]) => unknown;
export type { Data };
