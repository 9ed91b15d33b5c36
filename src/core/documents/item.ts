import { startUpdate } from "../../foundry/active-effects";
import { withCreatableTypes } from "./creatable-types";

export class TercetItem extends Item {
  static override createDialog(...[data, operation, options]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, operation, withCreatableTypes("Item", this.TYPES, options));
  }

  /** A timed effect of an Item counts from when a character gets it. */
  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    if (!this.actor || !this.effects.some(({ isTemporary }) => isTemporary)) return undefined;
    const effects = this.effects.map((effect) =>
      foundry.utils.mergeObject(effect.toObject(), effect.isTemporary ? startUpdate() : {}),
    );
    this.updateSource(Object({ effects }));
    return undefined;
  }

  /** A description may roll its owner's scores, as in `[[/r (@wits)d6]]`. */
  override getRollData(): Record<string, unknown> {
    return { ...this.actor?.getRollData(), ...this.system };
  }
}
