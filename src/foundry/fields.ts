/** Foundry's data fields, with every option stated and each tagged with the type it holds. */
import { isWithin } from "./text-limits";

const { fields } = foundry.data;

export type Field<T> = foundry.data.fields.DataField.Any & { readonly holds?: T };
export type Schema = Record<string, Field<unknown>>;
export type Data<S> = { [K in keyof S]: S[K] extends { readonly holds?: infer T } ? T : never };

/** The data described by a function that returns a schema. */
export type DataOf<Define extends () => Schema> = Data<ReturnType<Define>>;

/** The tag exists for the compiler alone: each function below says what its options make the field hold. */
const holding = <T>(field: foundry.data.fields.DataField.Any) => field as Field<T>;

const always = { required: true, nullable: false } as const;
const orNull = { required: true, nullable: true, initial: null } as const;

export interface Range {
  min: number;
  max: number;
}

/** A number field has its `min` and `max`, so it can be given wherever a range is wanted. */
const holdingNumber = <T>(field: foundry.data.fields.DataField.Any) => field as Field<T> & Range;

export const int = (min: number, max: number, initial = Math.min(max, Math.max(min, 0))) =>
  holdingNumber<number>(new fields.NumberField({ ...always, integer: true, min, max, initial }));

export const maybeInt = (min: number, max: number) =>
  holdingNumber<number | null>(new fields.NumberField({ ...orNull, integer: true, min, max }));

export function isNumberField(field: unknown): field is Range {
  return field instanceof fields.NumberField;
}

/** The range that a model's schema gives a number, for a control or a macro's option to keep to. */
export function rangeOf(Model: { schema: { getField(path: string): unknown } }, path: string): Range {
  const field = Model.schema.getField(path);
  if (!isNumberField(field)) throw new Error(`There is no number field at ${path}`);
  return { min: field.min, max: field.max };
}

export const flag = (initial = false) => holding<boolean>(new fields.BooleanField({ ...always, initial }));

export function text(most = Infinity) {
  const validate = (value: unknown) => isWithin(String(value), most);
  return holding<string>(new fields.StringField({ ...always, blank: true, initial: "", validate }));
}

/** Its path goes under `htmlFields` in the manifest too, so that the server sanitises it. */
export const html = () => holding<string>(new fields.HTMLField({ ...always, blank: true, initial: "" }));

/** One of a fixed list of words; the first is the default. */
export const oneOf = <const T extends string>(choices: readonly T[]) =>
  holding<T>(new fields.StringField({ ...always, blank: false, choices: [...choices], initial: String(choices[0]) }));

/** An update replaces a list whole. */
export const list = <T>(element: Field<T>) => holding<T[]>(new fields.ArrayField(element));

/** An update changes a map one key at a time, so two users' entries merge. Keys hold no dots. */
export const map = <T>(element: Field<T>) => holding<Record<string, T>>(new fields.TypedObjectField(element));

export const shape = <S extends Schema>(schema: S) => holding<Data<S>>(new fields.SchemaField<Schema>(schema));

export const maybe = <S extends Schema>(schema: S) =>
  holding<Data<S> | null>(new fields.SchemaField<Schema, typeof orNull>(schema, orNull));
