import { actorRefSchema, nameOf } from "../../../../core/actor-ref";
import { link, linkedTo } from "../../../../core/chat/threads";
import { BaseCardModel, type CardMetadata } from "../../../../core/data/card";
import type { CardEffect } from "../../../../core/data/card-parts";
import { shortText } from "../../../../core/data/fields";
import { isSettledFor, receiptOf } from "../../../../core/ledger/effect-lines";
import { type DataOf, maybe, oneOf, type Schema } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { DISTINCTIONS } from "../../config";
import { ActionCharacterModel } from "../actor/character";

const schema = () => ({
  comedy: maybe({ slot: oneOf(DISTINCTIONS), name: shortText() }),
  /** Whose Stress an Edge eases. */
  calms: maybe(actorRefSchema()),
});

const reliefThread = (uuid: string) => `relief ${uuid}`;

export interface ActionMomentModel extends DataOf<typeof schema> {}

/** The two ways to shed Stress without a roll: a Distinction's Comedy (A19), and anyone's Edge (A18). */
export class ActionMomentModel extends BaseCardModel<void> {
  static override metadata: CardMetadata = { type: "actionMoment", ruleSet: "action" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.id && this.calms) link(reliefThread(this.calms.uuid), this.id);
  }

  /** Whether its Edge is paid, and the owner of the character whom it eases has yet to apply that. */
  get isReliefPending(): boolean {
    const { actor, calms } = this;
    return (
      !!actor &&
      !!calms &&
      !!receiptOf(this, "edge", actor) &&
      !receiptOf(this, "relief", calms) &&
      !isSettledFor(this, calms)
    );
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
      const changes = { [`${comedy.slot}Comedy`]: 1, stress: -1 };
      return [{ key: "comedy", on: actor, label, changes, cost: true, whyNotApply: whyStressedComesFirst(actor.uuid) }];
    }
    return [
      { key: "edge", on: actor, label: t("action.effect.edgeSpent"), changes: { edge: -1 }, cost: true },
      { key: "relief", on: calms ?? actor, label, changes: { stress: -1 }, auto: true },
    ];
  }
}

/** The Edges that have been spent on a character's Stress, and wait to be applied. */
export const pendingReliefs = (uuid: string): ActionMomentModel[] =>
  linkedTo(reliefThread(uuid))
    .map((message) => ActionMomentModel.of(message))
    .filter((card) => !!card)
    .filter((card) => card.isReliefPending);

/** Whether a character's Stress is full, and no Edge has been spent to spare them its Harm (A18). */
export const isStressedDue = (uuid: string): boolean =>
  !!ActionCharacterModel.of(uuid)?.isOverwhelmed && !pendingReliefs(uuid).length;

/** Only an Edge spares that Harm, so Comedy has to wait until it is settled. */
export const whyStressedComesFirst = (uuid: string): string | undefined =>
  isStressedDue(uuid) ? t("action.why.stressedFirst") : undefined;
