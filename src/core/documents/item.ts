import { withCreatableTypes } from "./creatable-types";

export class TercetItem extends Item {
  static override createDialog(...[data, operation, options]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, operation, withCreatableTypes("Item", this.TYPES, options));
  }
}
