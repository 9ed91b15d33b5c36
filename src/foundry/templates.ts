import { logBug } from "./errors";
import { SYSTEM } from "./system";
import { formatText, percent, signed, type Words } from "./text";

/** Every template, by its path under `templates/` with no extension. The build lists them. */
const NAMES = Object.keys(import.meta.glob("/templates/**/*.hbs")).map((file) =>
  file.slice("/templates/".length, -".hbs".length),
);

export const templatePath = (name: string): string => `systems/${SYSTEM}/templates/${name}.hbs`;

/** By path. */
const loaded = new Map<string, Handlebars.TemplateDelegate>();
const failed = new Set<string>();
let loading: Promise<unknown> | undefined;

async function load(name: string): Promise<void> {
  const path = templatePath(name);
  try {
    loaded.set(path, await foundry.applications.handlebars.getTemplate(path, `${SYSTEM}/${name}`));
  } catch (error) {
    if (!failed.has(path)) logBug(error, path);
    failed.add(path);
  }
}

/**
 * Loads each template that is not loaded yet, and makes it the partial `tercet/<name>`. One that fails spoils only what
 * uses it, and the next call tries it again.
 */
export async function loadTemplates(): Promise<void> {
  if (loaded.size === NAMES.length) return;
  const missing = NAMES.filter((name) => !loaded.has(templatePath(name)));
  loading ??= Promise.all(missing.map(load)).finally(() => (loading = undefined));
  await loading;
}

/** Renders at once, so that a card never shows a stale frame. `loadTemplates` must have finished. */
export function renderLoaded(path: string, context: object): string {
  const template = loaded.get(path);
  if (!template) throw new Error(`The template ${path} is not loaded`);
  return template(context, { allowProtoPropertiesByDefault: true });
}

const escaped = (text: unknown) => Handlebars.escapeExpression(`${text ?? ""}`);

const onOneLine = (html: string) => html.replaceAll("\n", "&#10;");

/**
 * The attributes that explain a term by a key under `TERCET`: Foundry's tooltip, and the same sentence for a screen
 * reader. Where a label wraps a control, the label takes `only="tooltip"` and the control `only="spoken"`.
 */
function about(key: unknown, { hash: { only } }: { hash: { only?: "tooltip" | "spoken" } }): Handlebars.SafeString {
  if (!key) return new Handlebars.SafeString("");
  const path = `TERCET.${key}`;
  const attributes = {
    tooltip: `data-tooltip="${escaped(path)}"`,
    spoken: `aria-description="${escaped(game.i18n.localize(path))}"`,
  };
  return new Handlebars.SafeString(only ? attributes[only] : Object.values(attributes).join(" "));
}

/** Every package shares Handlebars' helpers, so ours carry the system's id. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    /** As `localize`, for a text that has a singular, or that holds a name. */
    "tercet-format": (key: string, { hash }: { hash: Words }) => formatText(key, hash),
    /** Disables a button and says why, while leaving it in the tab order. */
    "tercet-disabledBecause": (reason: unknown) =>
      reason ? new Handlebars.SafeString(`aria-disabled="true" title="${escaped(reason)}"`) : "",
    /** Escapes several lines of text onto one, out of reach of a partial's indentation. */
    "tercet-prose": (text: unknown) => new Handlebars.SafeString(onOneLine(escaped(text))),
    /** Enriched text, likewise. */
    "tercet-html": (html: string) => new Handlebars.SafeString(onOneLine(html)),
    /** A control's value is text, whatever it stands for. */
    "tercet-same": (a: unknown, b: unknown) => `${a ?? ""}` === `${b ?? ""}`,
    "tercet-about": about,
    "tercet-signed": signed,
    "tercet-percent": percent,
  });
}
