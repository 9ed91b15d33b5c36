import { type ActorRef, refTo } from "../../../../core/actor-ref";
import { knownActors } from "../../../../core/actors";
import { isCharacterOf } from "../../../../core/data/actor";
import type { BaseCardModel } from "../../../../core/data/card";
import type { CardEffect, Passage } from "../../../../core/data/card-parts";
import { eitherWay } from "../../../../core/data/fields";
import type { FormField } from "../../../../core/data/form-field";
import { IllegalCard } from "../../../../core/data/illegal-card";
import { BaseRollModel, type RollCardMetadata } from "../../../../core/data/roll-card";
import type { DiceCounts, Faces } from "../../../../core/dice/d6-roll";
import { whyCannotAfford, whySpent } from "../../../../core/ledger/effect-lines";
import type { Schema } from "../../../../foundry/fields";
import { t, toOptions } from "../../../../foundry/text";
import { LIMITS } from "../../../../rules";
import { GRADES } from "../../../../rules/action/grade";
import { attributeOptions, LESSER_PERIL, type Payment, perilOptions } from "../../config";
import { ActionRoll } from "../../dice/action-roll";
import { effectField } from "./outcome";
import { ActionRequestModel } from "./request";
import { hasLaterThrow, resistanceSeries } from "./resistance";
import { overwhelmedBy, rollEffects } from "./roll-effects";
import { attemptOf, hasBackedOut, type OwnRollFacts, PUSH_TO_ACT, resistsWith, rollSchema } from "./roll-facts";
import { type ActionResolution, resolveRoll } from "./roll-resolution";
import { recountRoll, summarise } from "./roll-text";

export interface ActionRollModel extends OwnRollFacts {}

/** An Action Roll: the stakes, the dice, and where the roller has put them. */
export class ActionRollModel extends BaseRollModel<ActionResolution> {
  static override metadata: RollCardMetadata = {
    type: "actionRoll",
    ruleSet: "action",
    Roll: ActionRoll,
    byHand: ["pool", "fillIns"],
  };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...rollSchema() };
  }

  get #resistanceRating(): number {
    return this.ratings[resistsWith(this)] ?? 0;
  }

  override diceNeeded(): DiceCounts {
    const counts: DiceCounts =
      this.attempt === "rolled" ? ActionRoll.diceFor(attemptOf(this, this.correction.dice)) : {};
    for (const [key, { pay }] of Object.entries(this.pushes)) {
      if (pay === "resist") counts[resistanceSeries(this, key)] = ActionRoll.diceToResist(this.#resistanceRating);
    }
    return counts;
  }

  override buildRoll(series: string, faces: Faces): ActionRoll {
    if (series === "pool") return ActionRoll.fromFaces(faces(series), { series, fillIns: faces("fillIns") });
    return ActionRoll.fromFaces(faces(series), { series, isFillIn: series === "fillIns" || !this.#resistanceRating });
  }

  /** A player may add to the GM's stakes, but neither change them nor grant their own success. */
  protected override _keepsTermsOf(request: BaseCardModel): boolean {
    if (!(request instanceof ActionRequestModel)) return this.attempt !== "automatic";
    if (this.attempt === "automatic" && !request.automatic) return false;
    return JSON.stringify(request.outcomes) === JSON.stringify(this.outcomes.filter(({ added }) => !added));
  }

  /** A success that no request has granted is good only from the GM. */
  override get isGMsWord(): boolean {
    return this.attempt === "automatic" && !this.request;
  }

  protected override _resolve(): ActionResolution {
    const isByPlayer = this.parent.author?.isGM === false;
    if (this.isGMsWord && isByPlayer) throw new IllegalCard("No success was granted");
    return resolveRoll(this, (series) => this.rollOf(series));
  }

  protected override _prepareResult(): object {
    const { roll, crits, settled, outcomes } = this.resolution;
    return {
      attempt: hasBackedOut(this) ? "backedOut" : this.attempt,
      settled,
      results: roll.results,
      crits: crits.length,
      outcomes: outcomes.map(({ name, kind, face = null, grade = null, finalEffect }) => ({
        name,
        kind,
        face,
        grade,
        effect: finalEffect,
      })),
    };
  }

  protected override _prepareSummary(): string {
    return summarise(this, this.resolution);
  }

  override recount(): string[] {
    return recountRoll(this, this.resolution);
  }

  override effects(): CardEffect[] {
    return rollEffects(this);
  }

  override otherActors(): ActorRef[] {
    // Anyone's Edge can spare a character the Harm of full Stress, and so change this card.
    const friends = !this.isBroken && overwhelmedBy(this).length ? knownActors(isCharacterOf("action")).map(refTo) : [];
    return [this.help?.from, ...this.outcomes.map(({ clock }) => clock), ...friends].filter((ref) => !!ref);
  }

  override get awaitsChoice(): boolean {
    return !this.resolution.settled;
  }

  /** In Lesser Peril or none (A8). Once a Push has been bought, the attempt has happened. */
  get mayBackOut(): boolean {
    const { peril, settled, pushes } = this.resolution;
    return peril <= LESSER_PERIL && !settled && pushes.every(({ key }) => key === PUSH_TO_ACT);
  }

  /** Backing out forfeits the crits, so their Edge must still be there to give back. */
  get whyCannotBackOut(): string | undefined {
    return whySpent(this, "crits");
  }

  whyCannotTakeBack(pushKey: string): string | undefined {
    return hasLaterThrow(this, pushKey) ? t("action.why.laterResistance") : whySpent(this, `push${pushKey}`);
  }

  whyCannotPush(pay: Payment): string | undefined {
    if (pay === "bargain") return undefined;
    if (this.actor) return whyCannotAfford(this.actor, pay === "edge" ? { edge: -1 } : { stress: 1 });
    return pay === "resist" ? t("action.why.noSheet") : undefined;
  }

  override corrections(): FormField[] {
    const peril = { name: "peril", label: t("action.peril.name"), value: this.peril, options: perilOptions() };
    const dice = { name: "dice", label: t("action.forgotten"), value: 0, range: eitherWay(LIMITS.dice) };
    return this.attempt === "rolled" ? [dice, peril] : [peril];
  }

  override rulings(): FormField[] {
    const perOutcome = this.resolution.outcomes.flatMap(({ index, name, kind, earnedGrade, earnedEffect }) => [
      {
        name: `grade${index}`,
        label: name,
        value: earnedGrade ?? t("none"),
        options: toOptions(GRADES, (grade) => t(`action.${kind}.${grade}`)),
      },
      { name: `effect${index}`, label: t("action.effectFor", { name }), value: earnedEffect, range: effectField() },
    ]);
    const resist = {
      name: "resist",
      label: t("action.resistWith"),
      value: this.attribute,
      options: attributeOptions(),
    };
    return [...perOutcome, resist];
  }

  override passages(): Passage[] {
    const { settled, outcomes } = this.resolution;
    if (!settled) return [];
    return outcomes.filter(({ grade }) => grade).map(({ index, name }) => ({ slot: String(index), label: name }));
  }
}
