/** Keeps the pinned clocks in step with the world. */
import { report } from "../../foundry/errors";
import { PinnedClocks } from "../applications/pinned-clocks";
import { BaseClockModel } from "../data/clock";

const refresh = () => void PinnedClocks.refresh().catch(report);

export function registerClockHooks(): void {
  Hooks.once("ready", refresh);
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) {
    Hooks.on(hook, (actor: Actor) => {
      if (BaseClockModel.of(actor)) refresh();
    });
  }
}
