import Handlebars from "handlebars";
import { notImplemented } from "../../shared/objects";
import { track } from "../core/activity";
import { boot } from "../core/state";
import { CORE_TEMPLATES } from "./core-templates";

const loading = new Map<string, Promise<Handlebars.TemplateDelegate>>();

/** Foundry sends templates over its socket, with no HTTP request for each. Here the system's come with the page. */
const SENT = new Map(
  Object.entries<string>(JSON.parse(document.getElementById("table-templates")?.textContent ?? "{}")).map(
    ([name, text]) => [`systems/${boot.manifest.id}/${name}`, text],
  ),
);

export const RUNTIME = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

async function load(path: string): Promise<Handlebars.TemplateDelegate> {
  if (path.startsWith("templates/"))
    return Handlebars.compile(CORE_TEMPLATES[path] ?? notImplemented(`Foundry's template ${path}`));
  const sent = SENT.get(path);
  if (sent !== undefined) return Handlebars.compile(sent);
  const response = await fetch(`/${path}`);
  if (!response.ok || !/\.(hbs|html|handlebars)$/.test(path)) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text());
}

/** A loaded template is also a partial, under its path or the given name. */
export async function getTemplate(path: string, name = path): Promise<Handlebars.TemplateDelegate> {
  if (!loading.has(path)) loading.set(path, track(load(path.replace(/^\//, ""))));
  try {
    const template = (await loading.get(path)) as Handlebars.TemplateDelegate;
    Handlebars.registerPartial(name, template);
    return template;
  } catch (error) {
    // Only a template that has arrived is kept.
    loading.delete(path);
    throw error;
  }
}

export function loadTemplates(paths: string[] | Record<string, string>) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, context: unknown = {}): Promise<string> {
  return (await getTemplate(path))(context, RUNTIME);
}
