/** The bar above the chat log: what waits for me, the quick rollers, and the GM's requests and overview. */
import { targetedActors } from "../../platform/documents";
import { isGM } from "../../platform/system";
import { html, loadTemplates } from "../../platform/templates";
import { exportRecap } from "../habits/recap";
import { ruleSetNamed, ruleSetsInUse } from "../rule-set";
import { morph } from "../ui/morph";
import type { Actions } from "../ui/panel";
import { wire } from "../ui/wire";
import { openOverview } from "./overview";
import { openWaiting, waitingForMe } from "./waiting";

const actions: Actions = {
  waiting: openWaiting,
  recap: exportRecap,
  overview: openOverview,
  roll: ({ key }) => ruleSetNamed(key)?.quickRoll(),
  request: ({ key }) => ruleSetNamed(key)?.request(targetedActors()),
};

const bars = new Set<HTMLElement>();

async function drawToolbars(): Promise<void> {
  await loadTemplates();
  const markup = html("kit/toolbar", { n: waitingForMe().length, gm: isGM(), ruleSets: ruleSetsInUse() });
  for (const bar of bars) morph(bar, markup);
}

/** Waits a moment, so that a new card is on screen first, and a burst of changes draws the bars once. */
export const refreshToolbars = foundry.utils.debounce(() => void drawToolbars(), 50);

export function addToolbar(log: HTMLElement): void {
  if (log.querySelector(".tercet-toolbar")) return;
  for (const old of bars) if (!old.isConnected) bars.delete(old);
  const bar = Object.assign(document.createElement("div"), { className: "tercet-toolbar" });
  wire(bar, (action, data, event) => actions[action]?.(data, event));
  log.prepend(bar);
  bars.add(bar);
  void drawToolbars();
}
