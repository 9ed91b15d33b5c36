import type { BaseCardModel } from "../../../../core/data/card";
import type { CardEffect, Passage } from "../../../../core/data/card-parts";
import type { FormField } from "../../../../core/data/form-field";
import { IllegalCard } from "../../../../core/data/illegal-card";
import type { RollCardMetadata } from "../../../../core/data/roll-card";
import type { DiceCounts, Faces } from "../../../../core/dice/d6-roll";
import { type DataOf, flag, type Schema } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import type { task } from "../../../../rules";
import { skillCounter } from "../../config";
import { meet, type Meeting, mirror } from "../../dice/meeting";
import { TaskRoll } from "../../dice/task-roll";
import { itemRules } from "../item/item-rules";
import { attemptSchema, isNeedless, whyOutOfDate } from "./attempts";
import { BaseTaskRollModel, challengeTo } from "./base-roll";
import { blowOf, damageEffect, damageField, severityOf, victimSchema } from "./damage";
import { type Adjustment, deedSchema } from "./deed";
import { TaskRequestModel } from "./request";
import { isAutomatic, poolOf } from "./roll-facts";
import { deedResult, type ResolvedDeed, type TaskResolution, withRuling } from "./roll-resolution";
import { summariseRoll } from "./roll-text";
import { haveSameTerms, type Terms } from "./terms";

const schema = () => ({
  ...deedSchema(),
  /** Whether a Power Chip pays for its Power. */
  chip: flag(),
  ...attemptSchema(),
  /** Whether an attack found them down. They roll nothing, though their Core Dice still stand against the blow. */
  undefended: flag(),
  ...victimSchema(),
});

/** The terms that a request or a challenge sets for this actor's answer. */
export const termsFor = (uuid: string | undefined, card: BaseCardModel | undefined): Terms | undefined =>
  card instanceof TaskRequestModel ? card : challengeTo(uuid, card)?.deed;

export interface TaskRollModel extends DataOf<typeof schema> {}

/** A plain roll. It is its own one deed, and may answer a request or a challenge. */
export class TaskRollModel extends BaseTaskRollModel {
  static override metadata: RollCardMetadata = {
    type: "taskRoll",
    ruleSet: "task",
    Roll: TaskRoll,
    itemRules,
    byHand: ["pool", "poolAgain"],
    secret: ["rival", "rivalAgain", "rivalFurther"],
  };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  get #pool() {
    const { core, rules, correction } = this;
    return poolOf({ core: this.undefended ? 0 : core, rules, correction }, this);
  }

  override diceNeeded(faces: Faces): DiceCounts {
    if (isAutomatic(this)) return {};
    const own = this._diceOfSide("pool", faces, this.#pool);
    if (this.kind === "contest") return own;
    return { ...own, ...this._diceOfDifficulty("rival", faces, this) };
  }

  override buildRoll(series: string, faces: Faces): TaskRoll {
    if (series === "pool") return this._buildSide(series, faces, this.#pool);
    if (series === "rival") return this._buildDifficulty(series, faces, this);
    return TaskRoll.fromFaces(faces(series), { series });
  }

  protected override _keepsTermsOf(request: BaseCardModel): boolean {
    if (request instanceof TaskRequestModel) return request.isAnsweredBy(this);
    const asked = termsFor(this.actor?.uuid, request);
    return !asked || haveSameTerms(asked, this);
  }

  #checkFacts(): void {
    if (this.request && this.target !== null) throw new IllegalCard("An answer sets no target of its own");
    if (this.chip && !this.power) throw new IllegalCard("A Chip pays for a Power");
    if (this.undefended && !this.request) throw new IllegalCard("Only an answer can be undefended");
    const isChallenge = this.kind === "contest" && !this.request;
    if (isChallenge !== !!this.rival) throw new IllegalCard("A challenge has a rival, and nothing else does");
  }

  #meetRival(roll: TaskRoll): Meeting | undefined {
    if (this.kind !== "contest") return meet(roll, this.rollOf("rival"), this.rules.ties);
    const challenge = challengeTo(this.actor?.uuid, this.requestCard);
    if (!challenge?.roll || challenge.isIdle) return undefined;
    return mirror(challenge.roll.compare(roll, challenge), challenge.roll);
  }

  protected override _resolve(): TaskResolution {
    this.#checkFacts();
    if (isAutomatic(this)) return { deeds: [{ deed: this, part: "" }] };
    const roll: TaskRoll = this.rollOf("pool");
    return { deeds: [withRuling(this, { deed: this, part: "", roll, earned: this.#meetRival(roll) })] };
  }

  /** Its one deed, as far as this user may know how it fared. */
  get knownDeed(): ResolvedDeed {
    return this.knownDeeds[0] ?? { deed: this, part: "" };
  }

  override verdictOn(known: ResolvedDeed): task.Result | undefined {
    return isAutomatic(this) ? "success" : super.verdictOn(known);
  }

  /** The blow that the roller takes, if this user may know of one. */
  get knownBlow() {
    const blow = this.resultHidden ? undefined : blowOf(this);
    return blow ? { dice: blow.dice, severity: severityOf(blow) } : null;
  }

  get power(): Adjustment | undefined {
    return this.adjustments.find(({ category }) => category === "power");
  }

  /** The Skill that a critical improves (T11), and whether it has left the sheet since. */
  get improvedSkill(): (Adjustment & { isGone: boolean }) | undefined {
    const skill = this.adjustments.find(({ category }) => category === "skill");
    if (!skill || !this.resolution.deeds[0]?.roll?.critical) return undefined;
    return { ...skill, isGone: this.actorDocument?.items.has(skill.key) === false };
  }

  protected override _prepareResult(): object {
    return {
      ...deedResult(this, this.knownDeed),
      ...(isAutomatic(this) && { verdict: "success" }),
      attempt: this.attempt,
      damage: this.knownBlow,
    };
  }

  protected override _prepareSummary(): string {
    const known = this.knownDeed;
    const label = known.roll ? summariseRoll(known.roll, known) : t("task.summary.chip");
    if (this.attempt === 1) return label;
    const name = t(whyOutOfDate(this) ? "task.attemptOutOfDate" : "task.attempt", { n: this.attempt });
    return t("effect.line", { name, label });
  }

  override effects(): CardEffect[] {
    // What it cost then shows as out of date, with its Undo.
    if (isNeedless(this)) return [];
    const { actor: on, improvedSkill: skill } = this;
    const effects = super.effects();
    if (this.chip)
      effects.push({
        key: "chip",
        on,
        label: t("task.effect.chip"),
        changes: { chips: -1 },
        cost: true,
        bookkeeping: this.isContested,
      });
    if (skill && !skill.isGone) {
      const label = t("task.effect.skill", { name: skill.name });
      effects.push({ key: "skill", on, label, changes: { [skillCounter(skill.key)]: 1 }, auto: this.byItself });
    }
    const damage = damageEffect(this);
    return damage ? [...effects, damage] : effects;
  }

  override sharedEffects(): CardEffect[] {
    return isNeedless(this) ? [] : super.sharedEffects();
  }

  override get isContested(): boolean {
    return this.kind === "contest";
  }

  override corrections(): FormField[] {
    return isAutomatic(this) ? [] : super.corrections();
  }

  override rulings(): FormField[] {
    const blow = blowOf(this, { asRolled: true });
    if (!blow) return super.rulings();
    const damage = { name: "damage", label: t("task.amend.damage"), value: blow.dice, range: damageField() };
    return [...super.rulings(), damage];
  }

  override passages(): Passage[] {
    return isAutomatic(this) ? [{ slot: "success", label: t("task.story"), teller: this.actor }] : super.passages();
  }
}
