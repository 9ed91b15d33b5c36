import { deepClone, notImplemented } from "../../shared/objects";
import { CONFIG, inner, type Data } from "../core/state";

export interface Result {
  result: number;
  active?: boolean;
  discarded?: boolean;
}

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

export class RollTerm {
  options: Data;
  _evaluated = false;

  static SERIALIZE_ATTRIBUTES: string[] = [];

  constructor({ options = {} }: Data = {}) {
    this.options = options as Data;
  }

  static fromData(data: Data): RollTerm {
    const known = [...Object.values(CONFIG.Dice.terms), ...Object.values(CONFIG.Dice.termTypes)];
    const type = known.find(({ name }) => name === data.class) ?? notImplemented(`The roll term ${String(data.class)}`);
    return Object.assign(new type(deepClone(data)), { _evaluated: data.evaluated ?? true });
  }

  get expression(): string {
    return "";
  }

  get flavor(): string {
    return String(this.options.flavor ?? "");
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get total(): number | string | undefined {
    return undefined;
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(options: EvaluateOptions = {}): this | Promise<this> {
    return this._evaluateNow(options);
  }

  _evaluateNow(_options: EvaluateOptions): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const attributes = SERIALIZE_ATTRIBUTES.map((key) => [key, (this as unknown as Data)[key]]);
    return { class: name, options: this.options, evaluated: this._evaluated, ...Object.fromEntries(attributes) };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;
  _evaluated = true;

  static SERIALIZE_ATTRIBUTES = ["operator"];

  constructor(data: Data = {}) {
    super(data);
    this.operator = String(data.operator);
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.operator;
  }
}

export class DiceTerm extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[];

  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.modifiers = (data.modifiers ?? []) as string[];
    this.results = (data.results ?? []) as Result[];
    // A die that is given results counts as thrown, so it cannot be evaluated again.
    this._evaluated = this.results.length > 0;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get isDeterministic(): boolean {
    return false;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  /** High numbers give low faces, so that nothing comes to rely on the direction. */
  randomFace(): number {
    return inner.scriptedDice.shift() ?? (Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces) || 1);
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    return this._evaluateNow(options);
  }

  _evaluateNow({ minimize, maximize }: EvaluateOptions): this {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    super._evaluateNow({});
    while (this.results.length < this.number) {
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
    }
    for (const modifier of this.modifiers) this.#keep(modifier);
    return this;
  }

  #keep(modifier: string): void {
    const [, kind, count] =
      /^(kh|kl|k|dh|dl|d)(\d*)$/.exec(modifier) ?? notImplemented(`The dice modifier "${modifier}"`);
    const rising = this.results.filter(({ active }) => active).sort((a, b) => a.result - b.result);
    const dropped = kind.startsWith("k") ? rising.length - Number(count || 1) : Number(count || 1);
    const worstFirst = kind === "kl" || kind === "dh" ? rising.reverse() : rising;
    for (const result of worstFirst.slice(0, Math.max(dropped, 0)))
      Object.assign(result, { active: false, discarded: true });
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
}
