import { registerHelpers } from "./apps/helpers";
import { installInputs } from "./apps/inputs";
import { bridge, installBridge } from "./core/bridge";
import { fillConfig } from "./core/config";
import { startGame } from "./core/game";
import { installGlobals } from "./core/globals";
import { extendPrimitives } from "./core/primitives";
import { ActiveEffect } from "./documents/active-effect";
import { Journal } from "./documents/collections";
import { registerSheet } from "./documents/sheets";
import { ActiveEffectConfig } from "./ui/effect-sheet";
import { JournalEntrySheet } from "./ui/journal-sheet";

extendPrimitives();
fillConfig();
installGlobals();
installInputs();
installBridge();
registerHelpers();
Journal.registerSheet("core", JournalEntrySheet);
registerSheet(ActiveEffect, "core", ActiveEffectConfig);

// The system's scripts follow this one, and have all run by then.
document.addEventListener("DOMContentLoaded", () => {
  startGame().catch((error: Error) => {
    bridge.failure = error.stack;
    document.body.textContent = `The Table could not start: ${error.message}`;
    throw error;
  });
});
