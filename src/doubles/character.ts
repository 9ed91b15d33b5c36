import { itemsOf } from "../kit/sheet/item";
import { bar, everyone, Ledger, type Limits, systemOf, upTo } from "../kit/ledger/ledger";
import { currentRound } from "../kit/table/rounds";
import { tokensInPlay } from "../platform/documents";
import { int, oneOf, shape } from "../platform/fields";
import { withFields } from "../platform/models";
import { t } from "../platform/text";
import { doubles } from "../rules";
import { clamp, sum } from "../rules/numbers";
import { goals } from "./goals";
import { Power, Prop, Trait } from "./items";
import { HIGHEST_SCORE, RESILIENCES, SCORES } from "./scores";
import { reputation } from "./settings";

export const RANKS = ["strong", "average", "weak"] as const;

const score = () => int(0, HIGHEST_SCORE, 3);

/** A character or an extra: the two differ only in their sheets and tokens. */
export class DoublesCharacter extends withFields(Ledger, () => ({
  scores: shape({
    physique: score(),
    charm: score(),
    wits: score(),
    resources: score(),
    influence: score(),
    spirit: score(),
  }),
  health: bar(),
  reputation: bar(),
  willpower: bar(),
  advancements: bar(),
  ranks: shape({ attributes: oneOf(RANKS), standings: oneOf(RANKS), powers: oneOf(RANKS) }),
  goals: goals(),
})) {
  /** An Active Effect can leave a fraction, or a score below 0. */
  override prepareDerivedData(): void {
    for (const key of SCORES) this.scores[key] = clamp(Math.round(this.scores[key]) || 0, 0, 99);
    super.prepareDerivedData();
  }

  /** What a rest refills: the Resiliences, and each Power's pool under its Item's id. */
  get refills(): Record<string, number> {
    const pools = this.powers("pool").map(({ id, rating }) => [id, rating]);
    return { ...doubles.resiliences(this.scores, { reputation: reputation.get() }), ...Object.fromEntries(pools) };
  }

  override get limits(): Record<string, Limits> {
    const full = Object.entries(this.refills).map(([name, max]) => [name, upTo(max, max)]);
    return { ...Object.fromEntries(full), advancements: upTo(999) };
  }

  get traits(): Trait[] {
    return itemsOf(Trait, this.parent);
  }

  powers(kind?: Power["kind"]): Power[] {
    return itemsOf(Power, this.parent).filter((power) => !kind || power.kind === kind);
  }

  get props(): Prop[] {
    return itemsOf(Prop, this.parent);
  }

  get borrowed(): Prop[] {
    const onTokens = tokensInPlay().flatMap(({ actor }) => characterOf(actor ?? undefined) ?? []);
    const lent = [...new Set([...onTokens, ...everyone(DoublesCharacter)])]
      .flatMap(({ props }) => props)
      .filter(({ lentTo }) => lentTo === this.parent);
    // Every unlinked token repeats its actor's loans.
    const repeats = ({ id, parent }: Prop) =>
      lent.some((other) => other.id === id && other.parent.actor === parent.actor?.token?.baseActor);
    return lent.filter((prop) => !repeats(prop));
  }

  /** D3, D17: the props at hand. */
  get tools(): Prop[] {
    return [...this.props.filter(({ lentTo }) => !lentTo), ...this.borrowed];
  }

  /** D1: what a pool can start from. */
  get ratings() {
    const scores = SCORES.map((value) => ({ value, label: t(`doubles.score.${value}`), dice: this.scores[value] }));
    return [
      ...scores,
      ...this.powers("rating").map(({ id, name, rating }) => ({ value: id, label: name, dice: rating })),
    ];
  }

  /**
   * D10: a round's dice are the sum of its marks. Once the character has acted, the `balance` is what they hold.
   * Before that it is below 0, by the dice that they have already defended with. `action` is the key of the
   * receipt of their latest action.
   */
  round(round = currentRound()) {
    const marks = this.marks("held").filter(({ tag }) => tag === round);
    const action = marks.filter(({ name }) => name === "action").at(-1)?.key;
    const acted = !!action;
    const balance = sum(marks.map(({ value }) => value));
    return { action, acted, balance, held: acted ? Math.max(0, balance) : 0, spent: acted ? 0 : Math.max(0, -balance) };
  }

  /** D16. A rest also ends any conflict, and forgets failed purchases (D18). */
  rest(length: "short" | "long"): Promise<void> {
    const rested = Object.keys(this.refills).map((name) => [name, doubles.rest(this.counter(name), length)]);
    const over = [...this.marks("held"), ...this.marks("tried")].map(({ key }) => key);
    return this.save(this.renewing(Object.fromEntries(rested), over));
  }

  override glance() {
    const resiliences = RESILIENCES.map((name) => {
      const { value, max } = this.counter(name);
      return { label: t(`doubles.score.${name}`), value: `${value}/${max}` };
    });
    return [
      ...resiliences,
      { label: t("doubles.heldDice"), value: this.round().held },
      { label: t("doubles.advancements"), value: this.counter("advancements").value },
    ];
  }
}

export const characterOf = (actor: Actor | string | undefined) => systemOf(DoublesCharacter, actor);

export const isCharacter = (actor: Actor): boolean => !!characterOf(actor);

/** Whether this user may read the character's sheet. */
export const isOpen = ({ parent }: DoublesCharacter): boolean => parent.testUserPermission(game.user, "OBSERVER");
