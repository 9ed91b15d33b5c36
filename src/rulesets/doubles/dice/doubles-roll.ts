import { checkPoolSize, D6Roll, type D6RollOptions, type RollDescription } from "../../../core/dice/d6-roll";
import { t } from "../../../foundry/text";
import { doubles } from "../../../rules";
import { beyondLimits } from "../settings";

export interface DoublesRollOptions extends D6RollOptions, doubles.Settings {
  /** The size of the pool before its limits. The number of its dice, if not given. */
  pool?: number;
  /** For a roll that stands alone with fewer dice than its pool throws: the faces of the others. */
  madeUp?: number[];
}

const NUDGE_FACE = 6;

/** "Pair of 4s, 1 nudge" */
export function describeThrow({ result, nudges }: doubles.Throw): string {
  const pair = result ? t("doubles.pair", { face: result }) : t("doubles.noPair");
  return nudges ? `${pair}, ${t("doubles.nudges", { n: nudges })}` : pair;
}

/** What a pool outside 2 to 10 dice comes to (D5). Blank for any other. */
export function describeLimits({ pool, dice, freeNudges, shortfall }: doubles.Handful & { pool: number }): string {
  if (freeNudges) return t("doubles.beyond.free", { pool, dice, n: freeNudges });
  if (shortfall) return t("doubles.beyond.shortfall", { pool, dice, n: shortfall });
  return pool === dice ? "" : t("doubles.beyond.limited", { pool, dice });
}

/** Dice that are searched for their highest pair, while each six is a nudge. Its `total` is that pair's face, or 0. */
export class DoublesRoll extends D6Roll {
  static override ruleSet = "doubles" as const;

  declare options: DoublesRollOptions;

  /** The pool of an attempt, and the dice that it throws. It refuses one that is too large. */
  static poolFor(attempt: doubles.Attempt, settings?: doubles.Settings): doubles.Pool {
    const { score, helping = 0, hindering = 0, bonus = 0, ...situation } = attempt;
    const fromSituation = doubles.pool({ ...situation, score: 0 }).pool;
    checkPoolSize(score + helping - hindering + bonus + fromSituation);
    return doubles.pool(attempt, settings);
  }

  /** A roll for an attempt, ready to be evaluated. */
  static build(attempt: doubles.Attempt, settings: doubles.Settings = {}): DoublesRoll {
    const { pool, dice } = this.poolFor(attempt);
    const options: DoublesRollOptions = { ...settings, pool };
    return new this(`${dice}d6`, {}, options);
  }

  /** The size of the pool before its limits. */
  get pool(): number {
    return this.options.pool ?? this.faces.length;
  }

  get #handful(): doubles.Handful {
    return doubles.handful(checkPoolSize(this.pool), this.options);
  }

  /** A pool throws ten dice at most, so a formula's further ones are not read. */
  get #facesRead(): number[] {
    return [...this.faces, ...(this.options.madeUp ?? [])].slice(0, this.#handful.dice);
  }

  /** The roll as the rules take it. With too few dice, as when a card throws one more, there is nothing to read. */
  get reading(): doubles.Throw {
    const faces = this.#facesRead;
    if (faces.length < this.#handful.dice) return { result: 0, nudges: 0, shortfall: 0 };
    return doubles.read(faces, this.pool, this.options);
  }

  /** The face of the highest pair, or 0 if there is none. */
  get pair(): number {
    return this.reading.result;
  }

  /** One for each six, and for each die of the pool past ten. */
  get nudges(): number {
    return this.reading.nudges;
  }

  /** One for each die that the pool is short of two. */
  get shortfall(): number {
    return this.reading.shortfall;
  }

  /** The faces by what they are worth. A third of the pair's face is no better than the rest (D6). */
  get groups(): { pair: number[]; sixes: number[]; rest: number[] } {
    const faces = this.#facesRead;
    const pair = this.pair ? [this.pair, this.pair] : [];
    const rest = faces.filter((face) => face !== NUDGE_FACE);
    for (const face of pair) rest.splice(rest.indexOf(face), 1);
    return { pair, sixes: faces.filter((face) => face === NUDGE_FACE), rest };
  }

  protected override _evaluateTotal(): number {
    return this.pair;
  }

  protected override async _throwFollowUp(throwDice: (count: number) => Promise<number[]>): Promise<void> {
    // Kept with the roll, so that it reads the same after the setting has changed.
    this.options.beyondLimits ??= beyondLimits.get();
    const missing = this.#handful.dice - this.faces.length;
    this.options.madeUp = missing > 0 ? await throwDice(missing) : [];
  }

  override describe(): RollDescription {
    const { pair, sixes, rest } = this.groups;
    const limits = describeLimits({ ...this.#handful, pool: this.pool });
    return { rows: [[...pair, ...sixes], rest], headline: describeThrow(this.reading), notes: limits ? [limits] : [] };
  }
}
