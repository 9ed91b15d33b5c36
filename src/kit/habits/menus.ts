import { ruleSetsInUse } from "../rule-set";

/** Keeps the types of unused rule sets out of Foundry's "Create" dialogs. Their documents stay as they are. */
export function hideUnusedTypes(): void {
  const offering = (kinds: "actors" | "items", options: object = {}): object => {
    const types = ruleSetsInUse().flatMap((ruleSet) => Object.keys(ruleSet[kinds]));
    // Foundry refuses an empty list.
    return types.length ? { types, ...options } : options;
  };
  class TercetActor extends Actor {
    static override createDialog(...[data, operation, options]: Parameters<typeof Actor.createDialog>) {
      return super.createDialog(data, operation, offering("actors", options));
    }
  }
  class TercetItem extends Item {
    static override createDialog(...[data, operation, options]: Parameters<typeof Item.createDialog>) {
      return super.createDialog(data, operation, offering("items", options));
    }
  }
  Object.assign(CONFIG.Actor, { documentClass: TercetActor });
  Object.assign(CONFIG.Item, { documentClass: TercetItem });
}
