import { SYSTEM } from "./system";
import { percent, signed, t, type Words } from "./text";

const names = Object.keys(import.meta.glob("/templates/**/*.hbs")).map((path) => path.slice(11, -4));

/** Every template, by its path under `templates/`. Each is also a partial of that name. */
const partials: Record<string, Handlebars.TemplateDelegate> = {};

/** Passed with each call, so that no other package sees or replaces them. */
const helpers = {
  /** `{{t "grade" grade n=2}}` translates the key made of its parts. */
  t(...parts: [...string[], { hash: Words }]): string {
    const options = parts.pop();
    return t(parts.join("."), typeof options === "object" ? options.hash : {});
  },
  /** Disables a button and says why, while leaving it in the tab order. */
  why: (reason: unknown) =>
    reason ? new Handlebars.SafeString(`aria-disabled="true" title="${Handlebars.escapeExpression(`${reason}`)}"`) : "",
  /** Escapes several lines of text onto one, out of reach of a partial's indentation. */
  prose: (text: unknown) =>
    new Handlebars.SafeString(Handlebars.escapeExpression(`${text ?? ""}`).replaceAll("\n", "&#10;")),
  /** A control's value is text, whatever it stands for. */
  same: (a: unknown, b: unknown) => `${a ?? ""}` === `${b ?? ""}`,
  signed,
  percent,
};

let loading: Promise<unknown> | undefined;

export function loadTemplates(): Promise<unknown> {
  const { getTemplate } = foundry.applications.handlebars;
  loading ??= Promise.all(
    names.map(async (name) => (partials[name] = await getTemplate(`systems/${SYSTEM}/templates/${name}.hbs`))),
  );
  return loading;
}

/** Renders at once, so a card never shows a stale frame. `loadTemplates` must have finished. */
export function html(name: string, view: object): string {
  const template = partials[name];
  if (!template) throw new Error(`There is no template ${name}`);
  return template(view, { helpers, partials, allowProtoPropertiesByDefault: true });
}
