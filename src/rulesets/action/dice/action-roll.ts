import { checkPoolSize, D6Roll, type D6RollOptions, type RollDescription } from "../../../core/dice/d6-roll";
import { Refusal } from "../../../foundry/errors";
import { t } from "../../../foundry/text";
import { action, type Grade, LIMITS } from "../../../rules";
import { times } from "../../../rules/numbers";

export interface ActionRollOptions extends D6RollOptions {
  /** For a roll that stands alone: how many results it needs. One, if not given. */
  outcomes?: number;
  /** The faces of its fill-ins, two for each. */
  fillIns?: number[];
  /** Whether its own dice are the fill-ins, as on a Resistance Roll with no rating. */
  isFillIn?: boolean;
}

/** A missing result is the lower of this many further dice (A5). */
const DICE_PER_FILL_IN = 2;

export function checkOutcomeCount(outcomes: number): number {
  if (outcomes > LIMITS.outcomes) throw new Refusal("action.why.tooMany", { limit: LIMITS.outcomes });
  return outcomes;
}

/** Dice that are read one at a time, each to go on an Outcome. Its `total` is the best of them. */
export class ActionRoll extends D6Roll {
  static override ruleSet = "action" as const;

  declare options: ActionRollOptions;

  /** The dice and the fill-ins that an attempt takes. It refuses one that is past the limits. */
  static poolFor({ dots, outcomes, bonus = 0 }: action.Attempt): action.Pool {
    checkOutcomeCount(outcomes);
    checkPoolSize(dots + outcomes - 1 + bonus);
    // Penalties may add up to more than the rules take as one number, and no pool is smaller than none.
    return action.pool({ dots, outcomes, bonus: Math.max(bonus, -(dots + outcomes)) });
  }

  /** The dice of an attempt, by series. */
  static diceFor(attempt: action.Attempt): { pool: number; fillIns: number } {
    const { dice, fillIns } = this.poolFor(attempt);
    return { pool: dice, fillIns: fillIns * DICE_PER_FILL_IN };
  }

  /** The dice of a Resistance Roll with an Attribute of this rating. With none, it is one fill-in. */
  static diceToResist(rating: number): number {
    return rating || DICE_PER_FILL_IN;
  }

  /** A roll for an attempt, ready to be evaluated. */
  static build(attempt: action.Attempt): ActionRoll {
    const options: ActionRollOptions = { outcomes: attempt.outcomes };
    return new this(`${this.poolFor(attempt).dice}d6`, {}, options);
  }

  get #isFillIn(): boolean {
    return this.series === "fillIns" || !!this.options.isFillIn;
  }

  get #poolFaces(): number[] {
    return this.#isFillIn ? [] : this.faces;
  }

  /** The two faces of each fill-in. */
  get fillIns(): number[][] {
    const faces = this.#isFillIn ? this.faces : (this.options.fillIns ?? []);
    const count = Math.floor(faces.length / DICE_PER_FILL_IN);
    return times(count, (index) => faces.slice(index * DICE_PER_FILL_IN, (index + 1) * DICE_PER_FILL_IN));
  }

  /** The dice as thrown, then one result for each fill-in. */
  get results(): number[] {
    return action.read(this.#poolFaces, this.fillIns).results;
  }

  get crits(): number {
    return action.read(this.#poolFaces, this.fillIns).crits;
  }

  /** The grade of each result. */
  get grades(): Grade[] {
    return this.results.map((face) => action.grade(face));
  }

  /** What it costs, if it is a Resistance Roll (A17). */
  get resistanceCost(): { stress: number; edge: number } {
    const rating = this.#poolFaces.length;
    return action.resist(rating ? this.#poolFaces : this.fillIns.flat(), rating);
  }

  protected override _evaluateTotal(): number {
    return Math.max(0, ...this.results);
  }

  protected override async _throwFollowUp(throwDice: (count: number) => Promise<number[]>): Promise<void> {
    const missing = checkOutcomeCount(this.options.outcomes ?? 1) - this.faces.length;
    // A clone may share its options with the roll that it was made from.
    this.options = { ...this.options, fillIns: missing > 0 ? await throwDice(missing * DICE_PER_FILL_IN) : [] };
  }

  override describe(): RollDescription {
    const { results, crits, fillIns } = this;
    const best = Math.max(1, ...results);
    const grade = t(`action.benefit.${action.grade(best)}`);
    return {
      rows: [results],
      headline: t("effect.line", { name: t("action.rank.0"), label: grade }),
      notes: [
        ...fillIns.map((pair) => t("action.fillIn", { faces: pair.join(", ") })),
        ...(crits ? [t("action.crits", { n: crits })] : []),
      ],
    };
  }
}
