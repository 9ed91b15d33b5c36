import { startUpdate } from "../../foundry/active-effects";
import { postChallenge } from "../chat/challenges";
import { ChallengeModel } from "../data/challenge";
import { defaultPicture } from "../pictures";
import { withCreatableTypes } from "./creatable-types";

export class TercetItem extends Item {
  static override createDialog(...[data, operation, options]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, operation, withCreatableTypes("Item", this.TYPES, options));
  }

  /** A new Item gets its type's picture. A timed effect of one counts from when a character gets it. */
  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const img = defaultPicture(this.type);
    if (img && !Reflect.get(args[0], "img")) this.updateSource({ img });
    if (!this.actor || !this.effects.some(({ isTemporary }) => isTemporary)) return undefined;
    const effects = this.effects.map((effect) =>
      foundry.utils.mergeObject(effect.toObject(), effect.isTemporary ? startUpdate() : {}),
    );
    this.updateSource(Object({ effects }));
    return undefined;
  }

  /** A challenge's link posts it, once for a double click. With Shift, it opens the sheet as any link does. */
  override _onClickDocumentLink(event: MouseEvent): ReturnType<Item["_onClickDocumentLink"]> {
    if (!ChallengeModel.of(this) || (event.shiftKey && game.user.isGM)) return super._onClickDocumentLink(event);
    // The typings expect the sheet that was opened, and here there is none.
    return (event.detail > 1 ? undefined : postChallenge(this.uuid)) as never;
  }

  /** A description may roll its owner's scores, as in `[[/r (@wits)d6]]`. */
  override getRollData(): Record<string, unknown> {
    return { ...this.actor?.getRollData(), ...this.system };
  }
}
