import type { Status } from "../../../../core/combat/statuses";
import {
  type ActorMetadata,
  type ActorSource,
  BaseActorModel,
  glanceAt,
  type NamedScore,
} from "../../../../core/data/actor";
import { bar } from "../../../../core/data/fields";
import { type Counters, currency, upTo } from "../../../../core/ledger/counters";
import type { KeyedMark } from "../../../../core/ledger/digest";
import type { Amounts } from "../../../../core/ledger/receipt";
import { clearMarkUpdate, markUpdate, restUpdate } from "../../../../core/ledger/updates";
import type { CounterName, MarkKind } from "../../../../core/names";
import { currentRound } from "../../../../core/rounds";
import { type DataOf, int, oneOf, type Schema, shape } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { doubles } from "../../../../rules";
import { clamp, sum } from "../../../../rules/numbers";
import {
  type Attribute,
  ATTRIBUTES,
  type Condition,
  CONDITIONS,
  HIGHEST_SCORE,
  RANKS,
  RESILIENCES,
  scoreName,
  SCORES,
  USUAL_SCORE,
} from "../../config";
import { reputation } from "../../settings";
import { DoublesPowerModel } from "../item/power";
import { PropModel } from "../item/prop";
import { TraitModel } from "../item/trait";
import { goalsField } from "./goal";

const MOST_ADVANCEMENTS = 999;

/** An Active Effect may take a score past what can be stored. */
const HIGHEST_PREPARED_SCORE = 99;

const scoreField = () => int(0, HIGHEST_SCORE, USUAL_SCORE);

const schema = () => ({
  scores: shape({
    physique: scoreField(),
    charm: scoreField(),
    wits: scoreField(),
    resources: scoreField(),
    influence: scoreField(),
    spirit: scoreField(),
  }),
  health: bar(),
  reputation: bar(),
  willpower: bar(),
  advancements: bar(),
  /** For the creation guide. */
  ranks: shape({ attributes: oneOf(RANKS), standings: oneOf(RANKS), powers: oneOf(RANKS) }),
  goals: goalsField(),
});

/** A character's dice in one round of a conflict (D10). */
export interface RoundDice {
  /** The key of the receipt of their latest action, if they have acted. */
  action: string | undefined;
  acted: boolean;
  /** The sum of the round's marks. */
  balance: number;
  /** Once they have acted: the dice that are left to defend with. */
  held: number;
  /** Until then: the dice that they have defended with, which their action will lack. */
  spent: number;
  /** Or the dice that they drew from Powers for those defences and have not rolled, which it will gain. */
  spare: number;
}

export interface DoublesCharacterModel extends DataOf<typeof schema> {}

export class DoublesCharacterModel extends BaseActorModel {
  static override metadata: ActorMetadata = {
    ruleSet: "doubles",
    bars: [...RESILIENCES],
    linked: true,
    isCharacter: true,
  };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** An Active Effect can leave a fraction, or a score below 0. */
  override prepareDerivedData(): void {
    for (const key of SCORES) this.scores[key] = clamp(Math.round(this.scores[key]) || 0, 0, HIGHEST_PREPARED_SCORE);
    super.prepareDerivedData();
  }

  override get namedScores(): NamedScore[] {
    return SCORES.map((key) => ({ name: key, label: scoreName(key), path: `scores.${key}`, value: this.scores[key] }));
  }

  protected override _defineCounters(): Counters {
    const counters = super._defineCounters();
    for (const { name, max } of this.#refillable) counters[name] = upTo(max, max);
    return { ...counters, advancements: currency(MOST_ADVANCEMENTS) };
  }

  /** The counters that start full, and that a rest refills: the Resiliences and the Powers' pools. */
  get #refillable(): { name: CounterName; max: number }[] {
    const maxima = doubles.resiliences(this.scores, { reputation: reputation.get() });
    return [
      ...RESILIENCES.map((name) => ({ name, max: maxima[name] })),
      ...this.pools.map(({ counterName, rating }) => ({ name: counterName, max: rating })),
    ];
  }

  override get momentaryMarks(): MarkKind[] {
    return ["held", "tried", "dropped"];
  }

  /** A copy has lent nothing, and an import revives no loan that has ended since, from either side. */
  protected override _detachCopy(copy: ActorSource, current: Actor | undefined): void {
    const overwritten = DoublesCharacterModel.of(current);
    for (const { _id, system } of copy.items.filter(({ type }) => type === "doublesProp")) {
      const prop = overwritten?.props.find(({ id }) => id === _id);
      if (prop?.borrower !== system.borrower || prop?.loanId !== system.loanId) system.borrower = "";
    }
    const givenBack = overwritten?.marks("givenBack").map(({ key }) => [key, overwritten.receipts[key]]) ?? [];
    Object.assign(Object(copy.system.receipts), Object.fromEntries(givenBack));
  }

  /** A Resilience whose scores are both 0 was never there to lose, unless it had taken damage before they fell. */
  get isDefeated(): boolean {
    return RESILIENCES.map((name) => this.counter(name)).some(({ value, max, raw }) => !value && (max > 0 || raw < 0));
  }

  /** The roll that being prone hinders leaves a mark of its own, so that undoing it lays the character down again. */
  get conditions(): Condition[] {
    const names = this.marks("condition").map(({ name }) => name);
    const isInForce = {
      prone: names.lastIndexOf("prone") > names.lastIndexOf("stood"),
      pushed: names.includes("pushed"),
    };
    return CONDITIONS.filter((condition) => isInForce[condition]);
  }

  override get statuses(): Status[] {
    return this.isDefeated ? ["defeated", ...this.conditions] : this.conditions;
  }

  override isFall(receiptKey: string): boolean {
    const changes = this.receipts[receiptKey]?.changes ?? [];
    return changes.some(({ counter, by, after }) => RESILIENCES.some((name) => name === counter) && by < 0 && !after);
  }

  clearCondition(condition: string): Promise<void> {
    return this.#clearMarks(this.marks("condition").filter(({ name }) => name === condition));
  }

  pickUp(propId: string): Promise<void> {
    return this.#clearMarks(this.marks("dropped").filter(({ tag }) => tag === propId));
  }

  /** The borrower may not own the prop, so the end of the loan is marked on them. */
  async giveBack(propUuid: string): Promise<void> {
    const prop = this.borrowed.find(({ parent }) => parent.uuid === propUuid);
    if (prop) await this.save(markUpdate(this, { kind: "givenBack", name: prop.name, tag: prop.loanKey, value: 0 }));
  }

  #clearMarks(marks: KeyedMark[]): Promise<void> {
    return this.save(...marks.map(({ key }) => clearMarkUpdate(this, key)));
  }

  /** Whether this user may read its sheet. */
  get isReadable(): boolean {
    return this.parent.testUserPermission(game.user, "OBSERVER");
  }

  get bestAttribute(): Attribute {
    return ATTRIBUTES.reduce((best, each) => (this.scores[each] > this.scores[best] ? each : best));
  }

  get traits(): TraitModel[] {
    return TraitModel.ownedBy(this.parent);
  }

  get powers(): DoublesPowerModel[] {
    return DoublesPowerModel.ownedBy(this.parent);
  }

  /** The Powers that are pools of extra dice. */
  get pools(): DoublesPowerModel[] {
    return this.powers.filter(({ kind }) => kind === "pool");
  }

  /** What a pool can start from: a score, by its key, or a rated Power, by its id. */
  get ratings(): { key: string; label: string; dice: number }[] {
    const rated = this.powers.filter(({ kind }) => kind === "rating");
    return [
      ...SCORES.map((key) => ({ key, label: scoreName(key), dice: this.scores[key] })),
      ...rated.map(({ id, name, rating }) => ({ key: id, label: name, dice: rating })),
    ];
  }

  /** Its own props, lent or not. */
  get props(): PropModel[] {
    return PropModel.ownedBy(this.parent);
  }

  get borrowed(): PropModel[] {
    const lent = [...PropModel.lenders]
      .flatMap((actor) => DoublesCharacterModel.of(actor)?.props ?? [])
      .filter(({ lentTo }) => lentTo === this.parent);
    // Every unlinked token repeats its actor's loans.
    const isRepeat = ({ id, parent }: PropModel) =>
      lent.some((other) => other.id === id && other.parent.actor === parent.actor?.token?.baseActor);
    return lent.filter((prop) => !isRepeat(prop));
  }

  /** The props at hand. */
  get tools(): PropModel[] {
    return [...this.props.filter(({ lentTo }) => !lentTo), ...this.borrowed].filter(({ isDropped }) => !isDropped);
  }

  /** The tools that add damage, the best first. */
  get weapons(): PropModel[] {
    return this.tools
      .filter(({ weapon }) => weapon > 0)
      .sort((a, b) => b.weapon - a.weapon || Number(a.damaged) - Number(b.damaged));
  }

  /** Each card of a round leaves a mark, so that undoing one gives its dice back. */
  diceInRound(round = currentRound(this.parent)): RoundDice {
    const marks = this.marks("held").filter(({ tag }) => tag === round);
    const action = marks.findLast(({ name }) => name === "action")?.key;
    const balance = sum(marks.map(({ value }) => value));
    if (action) return { action, acted: true, balance, held: Math.max(0, balance), spent: 0, spare: 0 };
    const drawn = sum(marks.filter(({ name }) => name === "joined").map(({ value }) => value));
    return { action, acted: false, balance, held: 0, spent: Math.max(0, -balance), spare: clamp(balance, 0, drawn) };
  }

  /** A rest also ends any conflict, and forgets what was tried for in the shops (D18). */
  rest(length: "short" | "long"): Promise<void> {
    const rested: Amounts = this.usesRenewedBy("rest");
    for (const { name } of this.#refillable) rested[name] = doubles.rest(this.counter(name), length);
    const lapsed = [...this.marks("held"), ...this.marks("condition"), ...this.marks("tried")].map(({ key }) => key);
    return this.save(restUpdate(this, rested, lapsed));
  }

  /** What matters in a fight. */
  get fightStats() {
    const resiliences = RESILIENCES.map((name) => glanceAt(scoreName(name), this.counter(name)));
    return [...resiliences, { label: t("doubles.heldDice"), value: this.diceInRound().held }];
  }

  override glance() {
    return [...this.fightStats, { label: t("doubles.advancements"), value: this.counter("advancements").value }];
  }
}
