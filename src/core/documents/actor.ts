import { BaseActorModel } from "../data/actor";
import { defaultPicture } from "../pictures";
import { withCreatableTypes } from "./creatable-types";

export class TercetActor extends Actor {
  static override createDialog(...[data, operation, options]: Parameters<typeof Actor.createDialog>) {
    return super.createDialog(data, operation, withCreatableTypes("Actor", this.TYPES, options));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    BaseActorModel.of(this)?.prepareLedger();
  }

  /** Each score also goes by a short name, as in `/r (@physique)d6`. */
  override getRollData(): Record<string, unknown> {
    const scores = BaseActorModel.of(this)?.namedScores ?? [];
    return { ...Object.fromEntries(scores.map(({ name, value }) => [name, value])), ...this.system };
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    this.#setDefaultLook(args[0]);
    return undefined;
  }

  /** The picture and token of a new actor. What its creation data says wins. */
  #setDefaultLook(data: object): void {
    if (!(this.system instanceof BaseActorModel)) return;
    const { linked, bars } = this.system.metadata;
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const img = defaultPicture(this.type);
    const defaults = {
      img,
      prototypeToken: {
        ...(!("img" in data) && { texture: { src: img } }),
        actorLink: linked,
        disposition: linked ? FRIENDLY : HOSTILE,
        sight: { enabled: linked },
        displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
        bar1: { attribute: bars[0] ?? null },
        bar2: { attribute: bars[1] ?? null },
      },
    };
    const given = Object.fromEntries(Object.entries(data).filter(([key, value]) => key in defaults && value));
    const changes: object = foundry.utils.mergeObject(defaults, given);
    this.updateSource(changes);
  }
}
