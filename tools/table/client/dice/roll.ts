import { deepClone, getProperty } from "../../shared/objects";
import { renderTemplate } from "../apps/templates";
import { CONFIG, game, isV14, type Data } from "../core/state";
import { askForFaces } from "../ui/manual-dice";
import { parse, sum } from "./formula";
import { PoolTerm } from "./pool";
import { DiceTerm, OperatorTerm, RollTerm, type EvaluateOptions } from "./terms";

export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _total?: number;
  _evaluated = false;

  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = this._class.parse(formula, data);
    this._formula = this.formula;
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static parse(formula: string, data: Data = {}): RollTerm[] {
    return parse(this.replaceFormulaData(formula, data, { missing: "0" }).trim());
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path: string) => String(getProperty(data, path) ?? missing ?? match));
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map((term) => term.formula).join("");
  }

  static validate(formula: string): boolean {
    try {
      new Roll(formula).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    if (!terms.every((term) => term instanceof RollTerm))
      throw new Error("All provided terms must be RollTerm instances");
    const states = new Set(terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated));
    if (states.size > 1) throw new Error("Roll.fromTerms needs terms that are either all evaluated, or none evaluated");
    const roll = new this(this.getFormula(terms), {}, options);
    roll.terms = terms;
    return states.has(true) ? roll._finish() : roll;
  }

  static fromData(data: Data): Roll {
    const type =
      data.class && data.class !== this.name ? CONFIG.Dice.rolls.find(({ name }) => name === data.class) : this;
    if (!type) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    if (type !== this) return type.fromData(data);
    const roll = new this(String(data.formula), (data.data ?? {}) as Data, deepClone((data.options ?? {}) as Data));
    roll.terms = (data.terms as Data[]).map((term) => (term instanceof RollTerm ? term : RollTerm.fromData(term)));
    if (data.evaluated ?? true) Object.assign(roll, { _total: data.total, _evaluated: true });
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get _class(): typeof Roll {
    return this.constructor as typeof Roll;
  }

  get formula(): string {
    return this._class.getFormula(this.terms);
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) =>
      term instanceof PoolTerm ? term.dice : term instanceof DiceTerm ? [term] : [],
    );
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join(" ");
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    this.#begin();
    return this._evaluate(options);
  }

  async _evaluate(options: EvaluateOptions = {}): Promise<this> {
    if (options.allowInteractive !== false && !options.minimize && !options.maximize) await askForFaces(this);
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    return this._finish();
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    this.#begin();
    for (const term of this.terms) if (!term._evaluated) term._evaluateNow(options);
    return this._finish();
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  reroll(options?: EvaluateOptions): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  clone(): Roll {
    return new this._class(this._formula, this.data, deepClone(this.options));
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  _evaluateTotal(): number {
    return sum(this.terms);
  }

  _finish(): this {
    return Object.assign(this, { _total: this._evaluateTotal(), _evaluated: true });
  }

  async getTooltip(): Promise<string> {
    const parts = this.dice.map(({ expression, total, faces, flavor, results }) => {
      const rolls = results.map(({ result, active }) => ({
        result,
        classes: `die d${faces}${active ? "" : " discarded"}`,
      }));
      return { formula: expression, total, faces, flavor, rolls };
    });
    return renderTemplate(this._class.TOOLTIP_TEMPLATE, { parts });
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: Data = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    const total = Math.round(Number(this.total) * 100) / 100;
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.userId,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({ template = this._class.CHAT_TEMPLATE, ...options }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return renderTemplate(String(template), await this._prepareChatRenderContext(options));
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    const chosen = (isV14 && options.messageMode) || options.rollMode;
    const rollMode = String(chosen || game.settings.get("core", isV14 ? "messageMode" : "rollMode"));
    if (!this._evaluated) await this.evaluate({ allowInteractive: !rollMode.startsWith("blind") });
    const { documentClass } = CONFIG.ChatMessage;
    const message = new documentClass({ content: String(this.total), ...data, rolls: [this] });
    message.applyRollMode(rollMode);
    return create ? documentClass.create(message.toObject()) : message.toObject();
  }

  toJSON(): Data {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }

  #begin(): void {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
  }
}
