import { documentAfter } from "../../foundry/documents";
import { type DataOf, list, type Schema, shape } from "../../foundry/fields";
import { t } from "../../foundry/text";
import { type DiceCounts, D6Roll, type Faces } from "../dice/d6-roll";
import { boostEffects, boostSchema } from "./boost";
import { BaseCardModel, type CardMetadata, cardOf } from "./card";
import type { CardEffect } from "./card-parts";
import { IllegalCard } from "./illegal-card";
import { type ItemRuleChoices, labelAmong } from "./item-rule";

export interface RollCardMetadata extends CardMetadata {
  Roll: typeof D6Roll;
  /** What its boosts may trigger. */
  itemRules: ItemRuleChoices;
  /** The series that faces thrown by hand fill, in order. */
  byHand: string[];
  /** The series that stay out of the message's rolls, and out of sight, while the difficulty is hidden. */
  secret?: string[];
}

const schema = () => ({ boosts: list(shape(boostSchema())) });

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- it must repeat the class's parameter
export interface BaseRollModel<Resolution = unknown> extends DataOf<typeof schema> {}

/** A card with dice. Its first throw is in the message's `rolls`, one for each series, and any other die is in `later`. */
export abstract class BaseRollModel<Resolution = unknown> extends BaseCardModel<Resolution> {
  declare static metadata: RollCardMetadata;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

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

  /** Whether its request has been changed since it was rolled. */
  get isOnFormerTerms(): boolean {
    const { requestCard } = this;
    return !!requestCard && !this._keepsTermsOf(requestCard);
  }

  protected override _checkAnswer(): void {
    const { requestCard } = this;
    if (!requestCard || this._keepsTermsOf(requestCard)) return;
    const former = requestCard.formerTerms.map((system) => cardOf(documentAfter(requestCard.parent, { system })));
    if (!former.some((each) => each && this._keepsTermsOf(each)))
      throw new IllegalCard("Not the roll that was asked for");
  }

  override sharedEffects(): CardEffect[] {
    const ofBoosts = boostEffects(this, (counter) => labelAmong(this.metadata.itemRules.counters(), counter));
    return [...ofBoosts, ...(this.requestCard?.effectsOfAnswer(this) ?? [])];
  }

  override sharedTags(): string[] {
    return this.isOnFormerTerms ? [t("request.formerTerms")] : [];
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
