import { boot } from "./state";

/**
 * Foundry sends templates over its socket, with no HTTP request for each. Here they all come with the page, and a
 * `fetch` of one is answered from there. Any other goes to the server, so a missing template is still a missing file.
 */
export function installTemplateFiles(): void {
  const files: Record<string, string> = JSON.parse(document.getElementById("table-templates")?.textContent ?? "{}");
  const templates = new Map(
    Object.entries(files).map(([name, text]) => [`/systems/${boot.manifest.id}/${name}`, text]),
  );
  const fromServer = globalThis.fetch;
  globalThis.fetch = (resource, options) => {
    const text = templates.get(String(resource));
    return text === undefined ? fromServer(resource, options) : Promise.resolve(new Response(text));
  };
}
