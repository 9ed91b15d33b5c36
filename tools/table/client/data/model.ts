import { applyChanges, deepClone, expandObject, isPlain, mapValues } from "../../shared/objects";
import { guarded } from "../core/hooks";
import type { Data } from "../core/state";
import { decode, effectiveChanges, encode } from "./changes";
import { SchemaField, type Schema } from "./nested-fields";

export interface ModelOptions {
  parent?: DataModel | null;
  strict?: boolean;
  pack?: string | null;
  /** The Table's own: the data is a checked part of the parent's source, and is shared with it. */
  adopted?: boolean;
}

export class DataModelValidationError extends Error {
  name = "DataModelValidationError";
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  declare _source: Data;
  declare parent: DataModel | null;
  declare invalid: boolean;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data | DataModel = {}, options: ModelOptions = {}) {
    const hidden = (value: unknown) => ({ value, writable: true });
    Object.defineProperties(this, {
      parent: hidden(options.parent ?? null),
      _source: hidden(data),
      invalid: hidden(false),
    });
    this._configure(options);
    if (!options.adopted) {
      this._source = this._initializeSource(data instanceof DataModel ? data.toObject() : expandObject(data), options);
      this.invalid = !this.validate({ strict: options.strict ?? true });
    }
    this._initialize(options);
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, this._buildSchema());
    return schemas.get(this) as SchemaField;
  }

  static _buildSchema(): SchemaField {
    return new SchemaField(this.defineSchema());
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    guarded(`${this.name}.migrateData`, () => {
      if (this.migrateData(source) !== source) throw new Error("migrateData must change and return its argument.");
    });
    return source;
  }

  static shimData(source: Data): Data {
    return source;
  }

  static validateJoint(_source: Data): void {}

  static fromSource(source: Data, options: ModelOptions = {}): DataModel {
    return new this(source, { strict: false, ...options });
  }

  static fromJSON(json: string): DataModel {
    return this.fromSource(JSON.parse(json));
  }

  get _model(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this._model.schema;
  }

  _configure(_options: ModelOptions): void {}

  _initializeSource(data: Data, _options: ModelOptions): Data {
    return this._model.cleanData(this._model.migrateDataSafe(data));
  }

  _initialize(_options: ModelOptions = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value === "function")
        Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
      else (this as unknown as Data)[name] = value;
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, strict = true }: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      if (changes) this._tryChanges(changes, {});
      else this._check(this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  _check(source: Data): void {
    try {
      this.schema._validateType(source, {});
      this._model.validateJoint(source);
    } catch (cause) {
      const subject = source._id ? `${this._model.name} [${String(source._id)}]` : this._model.name;
      throw new DataModelValidationError(`${subject} validation errors: ${(cause as Error).message}`, { cause });
    }
  }

  /** Gives the source as an update would leave it, and the part of the update that has any effect. */
  _tryChanges(changes: Data, options: Data): { source: Data; changes: Data } {
    let encoded = encode(expandObject(changes));
    if (options.recursive === false) {
      const replacing = Object.entries(encoded).map(([key, v]) => [isPlain(v) ? key.replace(/^(==)?/, "==") : key, v]);
      encoded = Object.fromEntries(replacing);
    }
    const source = this._model.cleanData(applyChanges(deepClone(this._source), encoded));
    this._check(source);
    return { source, changes: deepClone(effectiveChanges(encoded, this._source, source, options.diff !== false)) };
  }

  updateSource(changes: Data = {}, options: Data = {}): Data {
    const result = this._tryChanges(changes, options);
    if (!options.dryRun) {
      // In place, because a parent's source holds this same object.
      for (const key of Object.keys(this._source))
        if (!(key in result.source)) Reflect.deleteProperty(this._source, key);
      Object.assign(this._source, result.source);
      this.reset();
    }
    return decode(result.changes);
  }

  clone(changes: Data = {}, options: ModelOptions = {}): unknown {
    const source = applyChanges(this.toObject(), encode(expandObject(changes)));
    return new this._model(source, { parent: this.parent, ...options });
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    return mapValues(this.schema.fields, (_, name) =>
      unprepared((this as unknown as Data)[name], this._source[name], this),
    );
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** A prepared value as plain data. A model that is only referred to is given by what was stored for it. */
function unprepared(value: unknown, stored: unknown, owner: DataModel): unknown {
  if (value instanceof DataModel) return value.parent === owner ? value.toObject(false) : stored;
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) {
    return [...value.values()].map((item) => unprepared(item, undefined, owner));
  }
  return isPlain(value) ? mapValues(value, (item) => unprepared(item, undefined, owner)) : value;
}

export class TypeDataModel extends DataModel {
  static _buildSchema(): SchemaField {
    return Object.assign(super._buildSchema(), { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
