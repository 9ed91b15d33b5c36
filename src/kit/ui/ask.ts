import { Refusal, t } from "../../platform/text";
import type { Option } from "../who";
import { openForm } from "./form";

/** One control, drawn by `kit/field`: a tick box for a boolean, a list with `options`, a number with `max`, else text. */
export interface Question {
  name: string;
  label: string;
  value: string | number | boolean | null;
  hint?: string;
  options?: Option[];
  min?: number;
  max?: number;
  /** A number that may be left blank. */
  optional?: boolean;
  /** Text that may not be left blank. */
  required?: boolean;
  /** What a blank stands for. */
  placeholder?: Question["value"];
  /** Several lines of text. */
  long?: boolean;
  /** Left out for a user from whom the difficulty is hidden. */
  secret?: boolean;
}

export const fieldView = (question: Question) => ({
  ...question,
  tick: typeof question.value === "boolean",
  numeric: question.max !== undefined,
});

export type Answers = Record<string, Question["value"]>;

interface Asking {
  id: string;
  title: string;
  ruleSet: string;
  topic?: string;
  intro?: string;
  verb?: string;
  questions?: Question[];
  submit(answers: Answers): unknown;
}

/** A small dialog made of questions. With none, it asks for confirmation. */
export function ask({ questions = [], intro, verb = t("save"), ...spec }: Asking): Promise<void> {
  return openForm<Answers>({
    ...spec,
    verb,
    width: 360,
    submit(answers) {
      const blank = questions.find(({ name, required }) => required && !answers[name]);
      if (blank) throw new Refusal("input.blank", { field: blank.label });
      return spec.submit(answers);
    },
    template: "kit/ask",
    state: Object.fromEntries(questions.map(({ name, value }) => [name, value])),
    view: (state) => ({
      intro,
      fields: questions.map((question) => fieldView({ ...question, value: state[question.name] ?? null })),
    }),
  });
}
