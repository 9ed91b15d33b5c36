import { escapeHTML } from "../../shared/objects";
import { DialogV2 } from "../apps/dialog";
import { formGroup, h, select } from "../core/dom";
import { i18n } from "../core/i18n";
import { CONFIG, ui, type Data } from "../core/state";
import type { Document } from "../documents/document";

/** Asks for a name and a type, then creates the document and opens its sheet. */
export async function createDialog(
  type: typeof Document,
  data: Data = {},
  operation: Data = {},
  options: { types?: string[] } = {},
) {
  const { documentName } = type;
  const types = (options.types ?? type.TYPES).filter((name) => name !== "base");
  const labels = Object.fromEntries(types.map((name) => [name, i18n.localize(CONFIG[documentName].typeLabels[name])]));
  const fields = [formGroup("Name", h("input", { type: "text", name: "name", autofocus: true }))];
  if (types.length) fields.push(formGroup("Type", select({ name: "type" }, labels, data.type)));
  const title = `Create ${i18n.localize(`DOCUMENT.${documentName}`)}`;
  const content = h("div", {}, ...fields);
  const answer = (await DialogV2.input({ window: { title }, content, ok: { label: title } })) as Record<
    string,
    string
  > | null;
  if (!answer) return null;
  return type.create(
    { ...data, ...answer, name: answer.name.trim() || type.defaultName(answer) },
    { renderSheet: true, ...operation },
  );
}

export async function deleteDialog(document: Document): Promise<unknown> {
  const content = `<p>Delete ${escapeHTML(document.name)} for good?</p>`;
  return (
    (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content })) && document.delete()
  );
}

export async function importDialog(document: Document): Promise<void> {
  const content = formGroup("Source data", h("input", { type: "file", name: "data", accept: ".json" })).outerHTML;
  const callback = (_: Event, { form }: HTMLButtonElement) => form?.querySelector("input")?.files?.[0];
  const file = await DialogV2.prompt({ window: { title: "Import data" }, content, ok: { label: "Import", callback } });
  if (file instanceof File)
    await document.importFromJSON(await file.text()).catch((error) => ui.notifications.error(error));
}
