import type { Range } from "../../foundry/fields";
import type { Option } from "../../foundry/text";

/** One control: a tick box for a boolean, a list if it has `options`, a number if it has a `range`, else text. */
export interface FormField {
  name: string;
  label: string;
  value: string | number | boolean | null;
  hint?: string;
  /** If their values are numbers, so is the answer. */
  options?: Option[];
  range?: Range;
  /** A number that may be left blank. */
  optional?: boolean;
  /** Text that may not be left blank. */
  required?: boolean;
  /** What a blank stands for. */
  placeholder?: FormField["value"];
  /** Several lines of text. */
  long?: boolean;
  /** Left out for a user from whom the difficulty is hidden. */
  secret?: boolean;
}

/** The context of `core/fields/field`. */
export const fieldContext = (field: FormField) => ({
  ...field,
  checkbox: typeof field.value === "boolean",
  numeric: !!field.options?.some(({ value }) => typeof value === "number"),
});
