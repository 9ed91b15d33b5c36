import { Refusal } from "../../foundry/errors";
import { loadTemplates, templatePath } from "../../foundry/templates";
import { LIMITS } from "../../rules/limits";
import { sum } from "../../rules/numbers";
import type { RuleSetId } from "../names";

/** The faces that are known for each series of dice. */
export type Faces = (series: string) => number[];

/** Numbers of dice, by series. */
export type DiceCounts = Record<string, number>;

/** Of a Roll's own state, Foundry saves only the JSON in its `options`. */
export interface D6RollOptions extends foundry.dice.Roll.Options {
  /** What the dice are for on their card. A roll that stands alone has none. */
  series?: string;
  flavor?: string;
}

/** How a roll reads by itself, outside a card. */
export interface RollDescription {
  /** The dice to show, in rows. */
  rows: number[][];
  headline: string;
  notes: string[];
}

type RollClass<Instance> = new (formula: string) => Instance;
type EvaluateOptions = foundry.dice.Roll.Options;

/** The one check on the size of a pool, for dialogs, commands, macros and corrections alike. */
export function checkPoolSize(dice: number): number {
  if (dice > LIMITS.dice) throw new Refusal("input.pool", { n: dice, limit: LIMITS.dice });
  return dice;
}

/** A throw of six-sided dice. Each rule set's subclass says which dice it needs, how they read, and what they total. */
export class D6Roll extends foundry.dice.Roll {
  static override CHAT_TEMPLATE = templatePath("core/dice/roll");
  static ruleSet?: RuleSetId;

  declare options: D6RollOptions;

  /** Throws dice for a card, which throws whatever else they call for. Foundry's manual entry is skipped if `unseen`. */
  static async throwSeries<Instance extends D6Roll>(
    this: RollClass<Instance>,
    series: string,
    count: number,
    { unseen = false } = {},
  ): Promise<Instance> {
    const roll = new this(`${count}d6`);
    roll.options.series = series;
    await roll.evaluate({ allowInteractive: !unseen });
    return roll;
  }

  /** An evaluated roll that shows these faces, plus a whole number. Nothing is thrown. */
  static fromFaces<Instance extends D6Roll>(
    this: RollClass<Instance>,
    faces: readonly number[],
    options: Instance["options"] = {},
    plus = 0,
  ): Instance {
    const bonus = plus ? ` ${plus < 0 ? "-" : "+"} ${Math.abs(plus)}` : "";
    const roll = new this(`${faces.length}d6${bonus}`);
    roll.options = { ...options };
    // Fixed faces stand in, so that Foundry builds the terms and asks no one for dice.
    roll.evaluateSync({ maximize: true });
    for (const die of roll.dice) die.results = faces.map((result) => ({ result, active: true }));
    roll._total = roll._evaluateTotal();
    return roll;
  }

  /** The roller's dice as they now lie on a card of this rule set. Null if this user may not see them, or there are none. */
  static fromMessage<Instance>(this: RollClass<Instance>, message: { system: object }): Instance | null {
    const roll = "visibleRoll" in message.system ? message.system.visibleRoll : null;
    return roll instanceof this ? roll : null;
  }

  get series(): string {
    return this.options.series ?? "";
  }

  get faces(): number[] {
    const results = this.dice.flatMap((die) => die.results);
    return results.filter(({ active }) => active !== false).map(({ result }) => result);
  }

  /** Read from the dice, since a roll of format 1 stored their plain sum. */
  override get total(): number | undefined {
    return this._evaluated ? this._evaluateTotal() : undefined;
  }

  /** A copy belongs to no card, so it throws its own follow-up dice. `reroll` goes through here. */
  override clone(): this {
    const copy = super.clone();
    copy.options = { ...copy.options, series: undefined };
    return copy;
  }

  /** What the formula comes to when it is simply added up. */
  protected get formulaTotal(): number {
    return super._evaluateTotal();
  }

  protected override async _evaluate(options?: EvaluateOptions) {
    if (this.dice.some((die) => die.faces !== 6)) throw new Refusal("input.notSixSided", { text: this.formula });
    checkPoolSize(sum(this.dice.map((die) => die.number ?? 0)));
    const evaluated = await super._evaluate(options);
    if (!this.series) {
      await this._throwFollowUp(async (count) => (await new D6Roll(`${count}d6`).evaluate(options)).faces);
      this._total = this._evaluateTotal();
    }
    return evaluated;
  }

  /** For a roll that stands alone: throws the dice that its first ones call for, and keeps them in its `options`. */
  protected async _throwFollowUp(_throwDice: (count: number) => Promise<number[]>): Promise<void> {}

  describe(): RollDescription {
    return { rows: [this.faces], headline: String(this.total), notes: [] };
  }

  /** Foundry asks for this when a message shows its rolls and is not one of our cards. */
  protected async _prepareChatRenderContext({ flavor = this.options.flavor, isPrivate = false } = {}): Promise<object> {
    await loadTemplates();
    const { ruleSet } = this.constructor as typeof D6Roll;
    return isPrivate ? { isPrivate } : { ruleSet, flavor, ...this.describe() };
  }
}
