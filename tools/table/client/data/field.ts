import { deepClone } from "../../shared/objects";
import type { Data } from "../core/state";
import type { DataModel } from "./model";

export class ValidationFailure {
  constructor(readonly message: string) {}

  toString(): string {
    return this.message;
  }
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare choices?: unknown;
  declare name?: string;
  declare parent?: DataField;
  declare options: Data;

  static hasFormSupport = false;

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  constructor(options: Data = {}, context: Data = {}) {
    this.options = options;
    const defaults = (this.constructor as typeof DataField)._defaults;
    for (const key of Object.keys(defaults))
      Object.assign(this, { [key]: key in options ? options[key] : defaults[key] });
    Object.assign(this, context);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  children(): [string, DataField][] {
    return [];
  }

  getInitialValue(source: unknown): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** `source` is the data of the model that holds the field. */
  clean(value: unknown, options: { source?: Data } = {}): unknown {
    if (value === undefined) {
      value = this.getInitialValue(options.source);
      if (value === undefined) return value;
    }
    return value === null ? value : this._cleanType(this._cast(value), options);
  }

  validate(value: unknown, options: { source?: Data } = {}): ValidationFailure | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      const custom = this.options.validate as ((value: unknown, options: object) => unknown) | undefined;
      if (this._validateType(value, options) === false || custom?.(value, options) === false) {
        throw new Error(this.validationError);
      }
      return undefined;
    } catch (error) {
      return new ValidationFailure((error as Error).message);
    }
  }

  initialize(value: unknown, _model: DataModel | null): unknown {
    return value;
  }

  /** Runs `migrateData` for any model held in this field. */
  migrateSource(_source: Data, _value: unknown): void {}

  _empty(): unknown {
    return undefined;
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: { source?: Data }): unknown {
    return value;
  }

  _validateType(_value: unknown, _options: { source?: Data }): unknown {
    return undefined;
  }
}

/** Validates several values and reports every failure, each by its name. */
export function validateAll(entries: [string | number, DataField, unknown][], options: { source?: Data }): void {
  const failures = entries.flatMap(([name, field, value]) => {
    const failure = field.validate(value, options);
    return failure ? [`${name}: ${failure.message}`] : [];
  });
  if (failures.length) throw new Error(failures.join("; "));
}

export function choicesOf(field: DataField): Record<string, unknown> | undefined {
  const choices = typeof field.choices === "function" ? field.choices() : field.choices;
  return Array.isArray(choices) ? Object.fromEntries(choices.map((choice) => [choice, choice])) : choices;
}
