import type { BaseCardModel } from "../../../../core/data/card";
import type { CardEffect, CardLooseEnd, Exchange, Trigger } from "../../../../core/data/card-parts";
import type { FormField } from "../../../../core/data/form-field";
import { IllegalCard } from "../../../../core/data/illegal-card";
import { BaseRollModel, type RollCardMetadata } from "../../../../core/data/roll-card";
import type { DiceCounts, Faces } from "../../../../core/dice/d6-roll";
import type { Schema } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { DoublesRoll } from "../../dice/doubles-roll";
import { itemRules } from "../item-rules";
import { includesNamed } from "./named";
import { DoublesRequestModel } from "./request";
import { rollCorrections, rollRulings } from "./roll-amendments";
import { rollEffects } from "./roll-effects";
import { exchangeOf } from "./roll-exchange";
import { answersAttack, hasDice, type OwnRollFacts, poolOf, rollSchema, settingsOf } from "./roll-facts";
import { nudgesLeft } from "./roll-nudges";
import { type DoublesResolution, resolveRoll } from "./roll-resolution";
import { recountRoll, summarise } from "./roll-text";
import { isGoodNews, knownVerdict } from "./roll-verdict";
import { nudgesCanMatter } from "./roll-waiting";

const SIXES_OF_A_CRITICAL = 2;

export interface DoublesRollModel extends OwnRollFacts {}

/** A Doubles roll: its pool, what it meets, and what its nudges have bought. */
export class DoublesRollModel extends BaseRollModel<DoublesResolution> {
  static override metadata: RollCardMetadata = {
    type: "doublesRoll",
    ruleSet: "doubles",
    Roll: DoublesRoll,
    byHand: ["pool"],
    itemRules,
  };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...rollSchema() };
  }

  override diceNeeded(): DiceCounts {
    return hasDice(this) ? { pool: poolOf(this).dice } : {};
  }

  override buildRoll(series: string, faces: Faces): DoublesRoll {
    return DoublesRoll.fromFaces(faces(series), { series, pool: poolOf(this).pool, ...settingsOf(this) });
  }

  /** The other side of its contest or attack, if this user may know how that went. */
  get knownRival(): DoublesRollModel | undefined {
    const rival = asLegalRoll(this.asks ? this.answers[0] : this.requestCard);
    return rival?.isVisible && !rival.resultHidden ? rival : undefined;
  }

  protected override _keepsTermsOf(request: BaseCardModel): boolean {
    if (request instanceof DoublesRequestModel) {
      const meetsDifficulty = this.aim === "difficulty" && this.difficulty === request.difficulty;
      return meetsDifficulty && includesNamed(this.named, request.named);
    }
    const challenge = asLegalRoll(request);
    // A challenge that has broken sets no terms, just as one that has been deleted.
    if (!challenge) return true;
    if (challenge.aim === "attack") return answersAttack(this);
    return challenge.aim === "contest" && this.aim === "contest";
  }

  protected override _resolve(): DoublesResolution {
    if (answersAttack(this) && !this.request) throw new IllegalCard("There is no attack to answer");
    if (this.request && this.asks) throw new IllegalCard("An answer cannot be a challenge too");
    const { requestCard } = this;
    const askedDifficulty =
      requestCard instanceof DoublesRequestModel ? requestCard.correctedDifficulty : this.difficulty;
    return resolveRoll(this, this.rollOf("pool"), { askedDifficulty, challenge: asLegalRoll(requestCard) });
  }

  protected override _prepareResult(): object {
    const { roll, reading, difficulty } = this.resolution;
    const known = knownVerdict(this);
    return {
      aim: this.aim,
      faces: roll.faces,
      pair: reading.result,
      nudges: reading.nudges,
      nudgesLeft: nudgesLeft(this),
      shortfall: reading.shortfall,
      difficulty: this.aim === "difficulty" && !this.resultHidden ? difficulty : null,
      verdict: known?.verdict ?? null,
      outcome: known?.outcome ?? null,
      damage: known?.verdict === "hit" ? (known.blow?.damage ?? null) : null,
    };
  }

  protected override _prepareSummary(): string {
    return summarise(this);
  }

  override recount(): string[] {
    return recountRoll(this);
  }

  override looseEnds(): CardLooseEnd[] {
    const n = -(knownVerdict(this)?.outcome ?? 0);
    const text = [t("doubles.complications", { n }), this.label].filter(Boolean).join(": ");
    return n > 0 ? [{ key: "complications", kind: "complications", text }] : [];
  }

  override effects(): CardEffect[] {
    return rollEffects(this);
  }

  /** Doubles has no criticals of its own, so a success with two sixes passes for one. */
  override get triggersMet(): Trigger[] {
    const known = this.isVisible ? knownVerdict(this) : undefined;
    if (!known || known.verdict === "tie") return [];
    if (!isGoodNews(this, known)) return ["failure"];
    return this.resolution.roll.groups.sixes.length >= SIXES_OF_A_CRITICAL ? ["success", "critical"] : ["success"];
  }

  override corrections(): FormField[] {
    return rollCorrections(this);
  }

  override rulings(): FormField[] {
    return rollRulings(this);
  }

  override get isContested(): boolean {
    return this.aim !== "difficulty";
  }

  override get exchange(): Exchange | undefined {
    return exchangeOf(this);
  }

  override isAttackOn(): boolean {
    return this.aim === "attack";
  }

  override isForegoneFor(): boolean {
    return this.resolution.isHarmless;
  }

  override get awaitsChoice(): boolean {
    return nudgesCanMatter(this);
  }
}

export function asLegalRoll(card: BaseCardModel | undefined): DoublesRollModel | undefined {
  return card instanceof DoublesRollModel && !card.isBroken ? card : undefined;
}
