import { actorRefSchema, nameOf } from "../../../../core/actor-ref";
import { BaseCardModel, type CardMetadata } from "../../../../core/data/card";
import type { CardEffect } from "../../../../core/data/card-parts";
import { shortText } from "../../../../core/data/fields";
import { type DataOf, maybe, oneOf, type Schema } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { DISTINCTIONS } from "../../config";

const schema = () => ({
  comedy: maybe({ slot: oneOf(DISTINCTIONS), name: shortText() }),
  /** Whose Stress an Edge eases. */
  calms: maybe(actorRefSchema()),
});

export interface ActionMomentModel extends DataOf<typeof schema> {}

/** The two ways to shed Stress without a roll: a Distinction's Comedy (A19), and anyone's Edge (A18). */
export class ActionMomentModel extends BaseCardModel<void> {
  static override metadata: CardMetadata = { type: "actionMoment", ruleSet: "action" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  protected override _resolve(): void {}

  protected override _prepareResult(): object {
    return { by: this.comedy ? "comedy" : "edge", name: nameOf(this.calms ?? this.actor) };
  }

  protected override _prepareSummary(): string {
    if (this.comedy) return t("action.moment.comedy", { name: this.comedy.name });
    return t("action.moment.calm", { name: nameOf(this.calms) });
  }

  override effects(): CardEffect[] {
    const { actor, comedy, calms } = this;
    if (!actor) return [];
    const label = t("action.effect.relief");
    if (comedy) {
      return [{ key: "comedy", on: actor, label, changes: { [`${comedy.slot}Comedy`]: 1, stress: -1 }, cost: true }];
    }
    return [
      { key: "edge", on: actor, label: t("action.effect.edgeSpent"), changes: { edge: -1 }, cost: true },
      { key: "relief", on: calms ?? actor, label, changes: { stress: -1 }, auto: true },
    ];
  }
}
