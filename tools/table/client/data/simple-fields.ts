import { EMBEDDED, WORLD_TYPES, splitUuid } from "../../shared/hierarchy";
import { deepClone, isPlain } from "../../shared/objects";
import { CONFIG, type Data } from "../core/state";
import { DataField, choicesOf } from "./field";

const ID = /^[a-zA-Z0-9]{16}$/;

function checkChoice(field: DataField, value: unknown): void {
  const choices = choicesOf(field);
  if (choices && !Object.hasOwn(choices, String(value))) throw new Error(`${String(value)} is not a valid choice`);
}

export class AnyField extends DataField {
  static get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static hasFormSupport = true;

  static get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  static hasFormSupport = true;

  static get _defaults(): Data {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  constructor(options: Data = {}, context: Data = {}) {
    super(options, context);
    if (this.choices && !("nullable" in options)) this.nullable = false;
  }

  _cast(value: unknown): unknown {
    return value === "" && this.nullable ? null : Number(value);
  }

  _cleanType(value: unknown): unknown {
    if (typeof value !== "number" || !Number.isFinite(value)) return value;
    const step = this.integer ? 1 : this.step;
    const rounded = step ? Number((Math.round(value / step) * step).toFixed(8)) : value;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < (this.min ?? -Infinity) || value > (this.max ?? Infinity)) throw new Error("is out of range");
    checkChoice(this, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  static hasFormSupport = true;

  static get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  constructor(options: Data = {}, context: Data = {}) {
    super(options, context);
    if (this.choices && !("blank" in options)) this.blank = false;
  }

  getInitialValue(source: unknown): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  _cast(value: unknown): unknown {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value) return this._validateText(value);
    if (!this.blank) throw new Error("may not be a blank string");
  }

  _validateText(text: string): void {
    checkChoice(this, text);
  }
}

export class HTMLField extends StringField {
  static get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

class ReferenceField extends StringField {
  static get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class ColorField extends ReferenceField {
  _validateText(text: string): void {
    if (!/^#[0-9a-f]{6}$/i.test(text)) throw new Error("is not a valid hexadecimal color string");
  }
}

export class FilePathField extends ReferenceField {
  declare categories: string[];

  static get _defaults(): Data {
    return { ...super._defaults, categories: [] };
  }

  _validateText(text: string): void {
    const isImage = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$|^data:image\//i.test(text);
    if (this.categories.join() === "IMAGE" && !isImage) throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends ReferenceField {
  static get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  _cast(value: unknown): unknown {
    return super._cast(value instanceof Object && "_id" in value ? value._id : value);
  }

  _validateText(text: string): void {
    if (!ID.test(text)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly model: { documentName: string },
    options: Data = {},
    context: Data = {},
  ) {
    super(options, context);
  }

  /** A function becomes a getter on the model. */
  initialize(value: unknown): unknown {
    return this.options.idOnly ? value : () => CONFIG[this.model.documentName].collection?.get(value) ?? null;
  }
}

export class DocumentUUIDField extends ReferenceField {
  declare type?: string;
  declare embedded?: boolean;

  static get _defaults(): Data {
    return { ...super._defaults, required: true, type: undefined, embedded: undefined };
  }

  _validateText(text: string): void {
    const { steps } = splitUuid(text);
    const names = [...WORLD_TYPES, ...Object.values(EMBEDDED).flatMap((children) => Object.keys(children ?? {}))];
    if (!steps.length || !steps.every(({ type, id = "" }) => names.includes(type) && ID.test(id))) {
      throw new Error("must be a valid UUID");
    }
    if (this.type && steps.at(-1)?.type !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== steps.length > 1) {
      throw new Error(`must ${this.embedded ? "" : "not "}be an embedded document`);
    }
  }
}

export class JSONField extends StringField {
  _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  _validateText(text: string): void {
    JSON.parse(text);
  }

  initialize(value: unknown): unknown {
    return typeof value === "string" && value ? JSON.parse(value) : value;
  }
}

export class ObjectField extends DataField {
  static get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  _empty(): unknown {
    return {};
  }

  _cast(value: unknown): unknown {
    const source = (value as { toObject?: () => unknown }).toObject?.() ?? value;
    return isPlain(source) ? source : {};
  }

  _validateType(value: unknown, _options: { source?: Data }): void {
    if (!isPlain(value)) throw new Error("must be an object");
  }

  initialize(value: unknown, _model: unknown): unknown {
    return deepClone(value);
  }
}
