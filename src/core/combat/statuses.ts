/** The Foundry statuses that follow from a character's ledger. */
import { SYSTEM } from "../../foundry/system";

/** The ways to be out of a fight, worst first. `dead` and `unconscious` are Foundry's own. */
export const DOWN_STATUSES = ["dead", "dying", "unconscious", "defeated"] as const;
export type DownStatus = (typeof DOWN_STATUSES)[number];

export const STATUSES = [...DOWN_STATUSES, "prone", "pushed"] as const;
export type Status = (typeof STATUSES)[number];

/** Adds those that Foundry lacks, or that a module has taken away. Call it at `init`. */
export function registerStatuses(): void {
  for (const id of STATUSES) {
    if (CONFIG.statusEffects.some((status) => status.id === id)) continue;
    CONFIG.statusEffects.push({ id, name: `TERCET.status.${id}`, img: `systems/${SYSTEM}/assets/statuses/${id}.svg` });
  }
}
