import { type DiceCounts, D6Roll, type Faces } from "../dice/d6-roll";
import { BaseCardModel, type CardMetadata } from "./card";
import { IllegalCard } from "./illegal-card";

export interface RollCardMetadata extends CardMetadata {
  Roll: typeof D6Roll;
  /** The series that faces thrown by hand fill, in order. */
  byHand: string[];
  /** The series that stay out of the message's rolls, and out of sight, while the difficulty is hidden. */
  secret?: string[];
}

/** A card with dice. Its first throw is in the message's `rolls`, one for each series, and any other die is in `later`. */
export abstract class BaseRollModel<Resolution = unknown> extends BaseCardModel<Resolution> {
  declare static metadata: RollCardMetadata;

  override get metadata(): RollCardMetadata {
    return (this.constructor as typeof BaseRollModel).metadata;
  }

  override get isRoll(): boolean {
    return true;
  }

  /** How many dice each series needs, given the faces so far. What is missing is thrown on posting and on each save. */
  abstract diceNeeded(faces: Faces): DiceCounts;

  /** The Roll of one series, with all that it takes to read it. Its `faces` are those of that series. */
  abstract buildRoll(series: string, faces: Faces): D6Roll;

  /** Whether it answers on the terms that its request set. An answer may add to those, but not change them. */
  protected abstract _keepsTermsOf(request: BaseCardModel): boolean;

  protected override _checkAnswer(): void {
    const { requestCard } = this;
    if (requestCard && !this._keepsTermsOf(requestCard)) throw new IllegalCard("Not the roll that was asked for");
  }

  isSecretSeries(series: string): boolean {
    return this.hidden && !!this.metadata.secret?.includes(series);
  }

  /** Every face that it holds for a series, including those that a correction took away. */
  knownFaces(series: string): number[] {
    const firstThrow = this.parent.rolls
      .filter((roll) => roll instanceof D6Roll)
      .find((roll) => roll.series === series);
    const faces = firstThrow?.faces ?? [];
    for (;;) {
      const face = this.later[`${series}-${faces.length}`];
      if (!face) return faces;
      faces.push(face);
    }
  }

  /** The faces of a series that are in play. Throws if the card lacks some. */
  facesInPlay(series: string): number[] {
    const count = this.diceNeeded((each) => this.knownFaces(each))[series] ?? 0;
    const faces = this.knownFaces(series).slice(0, count);
    if (faces.length < count) throw new IllegalCard(`Dice are missing from ${series}`);
    return faces;
  }

  /** The Roll of a series as it lies now, with any later dice merged in. */
  rollOf(series: string): ReturnType<this["buildRoll"]> {
    return this.buildRoll(series, (each) => this.facesInPlay(each)) as ReturnType<this["buildRoll"]>;
  }

  /** For `D6Roll.fromMessage`: the roller's own dice, if there are any and this user may see them. */
  get visibleRoll(): D6Roll | null {
    if (!this.isVisible || this.isBroken) return null;
    const counts = this.diceNeeded((series) => this.knownFaces(series));
    return "pool" in counts ? this.rollOf("pool") : null;
  }
}
