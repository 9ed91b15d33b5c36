import { CONFIG, type Data } from "../core/state";
import type { Roll } from "./roll";
import { RollTerm, type DiceTerm, type EvaluateOptions } from "./terms";

/** Formulas in braces, such as `{2d6, 1d8}`, each rolled by itself and then summed. */
export class PoolTerm extends RollTerm {
  terms: string[];
  rolls: Roll[];

  static SERIALIZE_ATTRIBUTES = ["terms", "rolls"];

  constructor(data: Data = {}) {
    super(data);
    const [Roll] = CONFIG.Dice.rolls;
    this.terms = data.terms as string[];
    this.rolls =
      (data.rolls as Data[] | undefined)?.map((roll) => Roll.fromData(roll)) ??
      this.terms.map((term) => Roll.create(term));
  }

  get expression(): string {
    return `{${this.terms.join(",")}}`;
  }

  get dice(): DiceTerm[] {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  get isDeterministic(): boolean {
    return this.rolls.every((roll) => roll.isDeterministic);
  }

  get total(): number | undefined {
    return this._evaluated ? this.rolls.reduce((sum, roll) => sum + Number(roll.total), 0) : undefined;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    for (const roll of this.rolls) await roll.evaluate({ ...options, allowInteractive: false });
    return super._evaluateNow(options);
  }

  _evaluateNow(options: EvaluateOptions): this {
    for (const roll of this.rolls) roll.evaluateSync(options);
    return super._evaluateNow(options);
  }
}
