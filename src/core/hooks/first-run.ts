/** The tours, and the welcome that a new world's GM gets. */
import { logBug, report } from "../../foundry/errors";
import { isGM, SYSTEM } from "../../foundry/system";
import { TercetTour } from "../applications/tour";
import { WelcomeDialog, welcomed } from "../applications/welcome-dialog";
import { ruleSets } from "../rule-sets";

async function registerTours(): Promise<void> {
  for (const { id } of ruleSets) {
    const tour = await TercetTour.fromJSON(`systems/${SYSTEM}/tours/${id}.json`);
    game.tours.register(SYSTEM, id, tour);
  }
}

export function registerFirstRunHooks(): void {
  Hooks.once("setup", () => void registerTours().catch(logBug));
  Hooks.once("ready", () => {
    if (isGM() && !welcomed.get()) new WelcomeDialog().open().catch(report);
  });
}
