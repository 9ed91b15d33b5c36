import Handlebars from "handlebars";
import { i18n } from "../core/i18n";
import type { Data } from "../core/state";
import { isEmpty, timeSince } from "../core/utils";
import { DataField } from "../data/field";
import { inputs, selectOptions, toFormGroup, toInput } from "./inputs";

type Options = { hash: Data };
const safe = (html: string) => new Handlebars.SafeString(html);

function checked(field: unknown): DataField {
  if (field instanceof DataField) return field;
  throw new Error("A form helper was given something that is not a DataField.");
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Options) =>
      isEmpty(hash) ? i18n.localize(String(key)) : i18n.format(String(key), hash),
    concat: (...values: unknown[]) => safe(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    object: ({ hash }: Options) => hash,
    timeSince: (time: number) => timeSince(time),
    selectOptions: (choices: unknown, { hash }: Options) => safe(selectOptions(choices, hash)),
    numberInput: (value: unknown, { hash }: Options) => safe(inputs.createNumberInput({ ...hash, value }).outerHTML),
    formInput: (field: unknown, { hash }: Options) => safe(toInput(checked(field), hash).outerHTML),
    formGroup: (field: unknown, { hash }: Options) => safe(toFormGroup(checked(field), hash, hash).outerHTML),
    numberFormat(value: unknown, { hash }: Options) {
      return `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(Number(hash.decimals ?? 0))}`;
    },
  });
  Handlebars.registerHelper("formField", Handlebars.helpers.formGroup);
}
