import { isPlain, mapValues } from "../../shared/objects";
import type { Data } from "../core/state";
import { DataField, validateAll } from "./field";
import type { DataModel } from "./model";
import { ObjectField, StringField } from "./simple-fields";

type Options = { source?: Data };
export type Schema = Record<string, DataField>;

function adopt(parent: DataField, name: string, field: DataField): DataField {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
  if (field.parent)
    throw new Error(`The "${field.fieldPath}" field already belongs to a parent and may not be reused.`);
  return Object.assign(field, { name, parent });
}

export class SchemaField extends ObjectField {
  declare fields: Schema;

  constructor(fields: Schema, options: Data = {}, context: Data = {}) {
    super(options, context);
    this.fields = mapValues(fields, (field, name) => adopt(this, name, field));
  }

  *[Symbol.iterator]() {
    yield* this.values();
  }

  keys = () => Object.keys(this.fields);
  values = () => Object.values(this.fields);
  entries = () => Object.entries(this.fields);
  has = (name: string) => Object.hasOwn(this.fields, name);
  get = (name: string): DataField | undefined => this.fields[name];

  children(): [string, DataField][] {
    return this.entries();
  }

  getField(path: string | string[]): DataField | undefined {
    let field = this as DataField | undefined;
    for (const name of Array.isArray(path) ? path : path.split(".")) {
      field = field instanceof SchemaField ? field.get(name) : field?.children()[0]?.[1];
    }
    return field;
  }

  getInitialValue(source: unknown): unknown {
    return this.initial === undefined && this.required ? this._cleanType({}, {}) : super.getInitialValue(source);
  }

  _cleanType(value: unknown, options: Options): unknown {
    const data = value as Data;
    const inner = options.source ? options : { source: data };
    for (const key of Object.keys(data)) if (!this.has(key)) Reflect.deleteProperty(data, key);
    for (const [name, field] of this.entries()) {
      data[name] = field.clean(data[name], inner);
      if (data[name] === undefined) Reflect.deleteProperty(data, name);
    }
    return data;
  }

  _validateType(value: unknown, options: Options): void {
    super._validateType(value, options);
    const data = value as Data;
    validateAll(
      this.entries().map(([name, field]) => [name, field, data[name]]),
      options.source ? options : { source: data },
    );
  }

  initialize(value: unknown, model: DataModel | null): unknown {
    if (!isPlain(value)) return value;
    return mapValues(this.fields, (field, name) => field.initialize(value[name], model));
  }

  migrateSource(source: Data, value: unknown): void {
    if (isPlain(value)) for (const [name, field] of this.entries()) field.migrateSource(source, value[name]);
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: Data = {},
    context: Data = {},
  ) {
    super(model.defineSchema(), options, context);
  }

  _validateType(value: unknown, options: Options): void {
    super._validateType(value, options);
    this.model.validateJoint(value as Data);
  }

  initialize(value: unknown, parent: DataModel | null): unknown {
    return isPlain(value) ? new this.model(value, { parent, adopted: true }) : value;
  }

  migrateSource(_source: Data, value: unknown): void {
    if (isPlain(value)) this.model.migrateDataSafe(value);
  }
}

export class ArrayField extends DataField {
  declare element: DataField;
  declare min: number;
  declare max: number;

  static get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: Data = {}, context: Data = {}) {
    super(options, context);
    this.element = adopt(this, "element", element);
  }

  children(): [string, DataField][] {
    return [["element", this.element]];
  }

  _empty(): unknown {
    return [];
  }

  /** A form gives an array as an object keyed by index. */
  _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlain(value)) return [value];
    const indices = Object.keys(value).filter((key) => /^\d{1,5}$/.test(key));
    return Array.from({ length: Math.max(-1, ...indices.map(Number)) + 1 }, (_, index) => value[index]);
  }

  _cleanType(value: unknown, options: Options): unknown {
    return (value as unknown[]).map((item) => this.element.clean(item, options));
  }

  _validateType(value: unknown, options: Options): void {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    validateAll(
      value.map((item, index) => [index, this.element, item]),
      options,
    );
  }

  initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }

  migrateSource(source: Data, value: unknown): void {
    if (Array.isArray(value)) for (const item of value) this.element.migrateSource(source, item);
  }
}

export class SetField extends ArrayField {
  initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export class TypedObjectField extends ObjectField {
  declare element: DataField;
  declare validateKey?: (key: string) => unknown;

  static get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element: DataField, options: Data = {}, context: Data = {}) {
    super(options, context);
    this.element = adopt(this, "element", element);
  }

  children(): [string, DataField][] {
    return [["element", this.element]];
  }

  _cleanType(value: unknown, options: Options): unknown {
    const kept = Object.entries(value as Data).filter(([key]) => this.validateKey?.(key) !== false);
    return Object.fromEntries(kept.map(([key, item]) => [key, this.element.clean(item, options)]));
  }

  _validateType(value: unknown, options: Options): void {
    super._validateType(value, options);
    validateAll(
      Object.entries(value as Data).map(([key, item]) => [key, this.element, item]),
      options,
    );
  }

  initialize(value: unknown, model: DataModel | null): unknown {
    return isPlain(value) ? mapValues(value, (item) => this.element.initialize(item, model)) : value;
  }

  migrateSource(source: Data, value: unknown): void {
    if (isPlain(value)) for (const item of Object.values(value)) this.element.migrateSource(source, item);
  }
}

export class TypedSchemaField extends ObjectField {
  declare types: Record<string, DataField>;

  constructor(types: Record<string, Schema | SchemaField | typeof DataModel>, options: Data = {}, context: Data = {}) {
    super(options, context);
    this.types = mapValues(types, (given, name) => {
      if (typeof given === "function") return adopt(this, name, new EmbeddedDataField(given));
      if (given instanceof SchemaField) {
        if (!given.has("type")) throw new Error(`The schema for "${name}" must have a "type" field.`);
        return adopt(this, name, given);
      }
      const type = new StringField({ required: true, blank: false, initial: name });
      return adopt(this, name, new SchemaField({ type, ...given }));
    });
  }

  _empty(): unknown {
    return undefined;
  }

  _schemaOf(value: unknown): DataField | undefined {
    const type = isPlain(value) ? String(value.type) : "";
    return Object.hasOwn(this.types, type) ? this.types[type] : undefined;
  }

  _cleanType(value: unknown, options: Options): unknown {
    return this._schemaOf(value)?.clean(value, options) ?? value;
  }

  _validateType(value: unknown, options: Options): void {
    const schema = this._schemaOf(value);
    if (!schema) throw new Error("does not have a valid type");
    schema._validateType(value, options);
  }

  initialize(value: unknown, model: DataModel | null): unknown {
    return this._schemaOf(value)?.initialize(value, model) ?? value;
  }

  migrateSource(source: Data, value: unknown): void {
    this._schemaOf(value)?.migrateSource(source, value);
  }
}
