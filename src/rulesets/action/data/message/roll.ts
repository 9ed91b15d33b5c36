import type { ActorRef } from "../../../../core/actor-ref";
import type { BaseCardModel } from "../../../../core/data/card";
import type { CardEffect, CardLooseEnd, Passage, Trigger } from "../../../../core/data/card-parts";
import { eitherWay } from "../../../../core/data/fields";
import type { FormField } from "../../../../core/data/form-field";
import { IllegalCard } from "../../../../core/data/illegal-card";
import { BaseRollModel, type RollCardMetadata } from "../../../../core/data/roll-card";
import type { DiceCounts, Faces } from "../../../../core/dice/d6-roll";
import { whyCannotAfford, whySpent } from "../../../../core/ledger/effect-lines";
import type { Schema } from "../../../../foundry/fields";
import { t, toOptions } from "../../../../foundry/text";
import { LIMITS } from "../../../../rules";
import { GRADES, overall } from "../../../../rules/action/grade";
import { attributeOptions, LESSER_PERIL, type Payment, perilOptions } from "../../config";
import { ActionRoll } from "../../dice/action-roll";
import { itemRules } from "../item/item-rules";
import { effectField } from "./outcome";
import { whoCouldSpare } from "./overwhelm";
import { ActionRequestModel } from "./request";
import { hasLaterThrow, resistanceSeries } from "./resistance";
import { rollEffects, stressorsOf } from "./roll-effects";
import { attemptOf, hasBackedOut, type OwnRollFacts, PUSH_TO_ACT, resistsWith, rollSchema } from "./roll-facts";
import { type ActionResolution, resolveRoll } from "./roll-resolution";
import { recountRoll, summarise } from "./roll-text";

/** A partial success is neither a success nor a failure. */
export function triggersOf(outcomes: Parameters<typeof overall>[0]): Trigger[] {
  const grade = overall(outcomes);
  return grade && grade !== "partial" ? [grade] : [];
}

export interface ActionRollModel extends OwnRollFacts {}

/** An Action Roll: the stakes, the dice, and where the roller has put them. */
export class ActionRollModel extends BaseRollModel<ActionResolution> {
  static override metadata: RollCardMetadata = {
    type: "actionRoll",
    ruleSet: "action",
    Roll: ActionRoll,
    itemRules,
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
    if (this.inGroup !== (request.group !== "none")) return false;
    const own = this.outcomes.filter(({ added }, index) => !added || request.outcomes[index]?.added);
    return JSON.stringify(request.outcomes) === JSON.stringify(own);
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

  /** A Bargain for an attempt that was backed out of bought nothing, and so is not owed. */
  override looseEnds(): CardLooseEnd[] {
    if (hasBackedOut(this)) return [];
    const before = [...this.modifiers, ...this.shifts].filter(({ source }) => source === "bargain").slice(0, 1);
    const pushes = this.resolution.pushes.filter(({ pay }) => pay === "bargain");
    const prices = [...before.map(({ name }) => ({ key: "bargain", price: name })), ...pushes];
    return prices.map(({ key, price }) => ({ key, kind: "bargain", text: price }));
  }

  override effects(): CardEffect[] {
    return rollEffects(this);
  }

  /** An attempt that is backed out of never happened, so it triggers nothing. The uses that it took stay spent (A8). */
  override sharedEffects(): CardEffect[] {
    return super.sharedEffects().filter(({ cost }) => cost || !hasBackedOut(this));
  }

  override get triggersMet(): Trigger[] {
    const { settled, played, outcomes, crits } = this.resolution;
    const hasHappened = played || this.attempt === "automatic";
    if (!settled || !hasHappened || !this.isVisible || this.resultHidden) return [];
    return crits.length ? [...triggersOf(outcomes), "critical"] : triggersOf(outcomes);
  }

  override get isUnresolved(): boolean {
    return !this.resolution.settled;
  }

  override otherActors(): ActorRef[] {
    const friends = this.isBroken ? [] : whoCouldSpare(this, stressorsOf(this));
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

  /** Backing out forfeits the crits and the Items' triggers, so their Edge must still be there to give back. */
  get whyCannotBackOut(): string | undefined {
    const gains = ["crits", ...this.sharedEffects().map(({ key }) => key)];
    return gains.map((key) => whySpent(this, key)).find(Boolean);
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
