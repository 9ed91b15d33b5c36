import { withCreatableTypes } from "./creatable-types";

export class TercetItem extends Item {
  static override createDialog(...[data, operation, options]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, operation, withCreatableTypes("Item", this.TYPES, options));
  }

  /** A description may roll its owner's scores, as in `[[/r (@wits)d6]]`. */
  override getRollData(): Record<string, unknown> {
    return { ...this.actor?.getRollData(), ...this.system };
  }
}
