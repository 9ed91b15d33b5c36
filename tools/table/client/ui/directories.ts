import type { RenderOptions } from "../apps/application";
import { setDragEventData } from "../apps/drag-drop";
import { button, h, iconButton } from "../core/dom";
import { i18n } from "../core/i18n";
import { CONFIG, game, type Data } from "../core/state";
import type { Document } from "../documents/document";
import { importDialog } from "./document-dialogs";
import { openSheet } from "./open-sheet";
import { ownershipDialog } from "./people";
import { AbstractSidebarTab } from "./sidebar";

export function entryRow(
  entry: { name: string; img?: string; id: string },
  drag: Data,
  open: () => unknown,
  ...controls: (Node | false)[]
) {
  const ondragstart = (event: DragEvent) => setDragEventData(event, drag);
  return h(
    "li",
    { class: "directory-item entry document", "data-entry-id": entry.id, draggable: "true", ondragstart },
    entry.img && h("img", { class: "thumbnail", src: entry.img, alt: "", draggable: "false" }),
    button(entry.name, open, { class: "entry-name" }),
    ...controls,
  );
}

export const list = (rows: Node[]) => h("ol", { class: "directory-list plain" }, ...rows);

/** A folder, which here is always open. */
export function group(name: string, rows: Node[]): HTMLElement {
  const header = h("header", { class: "folder-header" }, name);
  return h("li", { class: "folder" }, h("div", { role: "group", "aria-label": name }, header, list(rows)));
}

export abstract class DocumentDirectory extends AbstractSidebarTab {
  static DEFAULT_OPTIONS: Data = { classes: ["directory"] };
  abstract documentName: string;

  get collection() {
    return CONFIG[this.documentName].collection;
  }

  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.collection?.apps.push(this);
  }

  _build(): Node[] {
    const { documentClass } = CONFIG[this.documentName];
    const text = `Create ${i18n.localize(`DOCUMENT.${this.documentName}`)}`;
    const create =
      documentClass.canUserCreate(game.user) &&
      button(text, () => documentClass.createDialog(), { class: "create-entry" });
    const header = h(
      "header",
      { class: "directory-header" },
      h("div", { class: "header-actions action-buttons flexrow" }, create),
    );
    const entries = (this.collection?.filter(({ visible }) => visible) ?? []).sort((a, b) =>
      a.name.localeCompare(b.name),
    );
    const folders = CONFIG.Folder.collection?.filter(({ type }) => type === this.documentName) ?? [];
    const rowsIn = (folder: Document | undefined) =>
      entries
        .filter(({ _source }) => folders.find(({ id }) => id === _source.folder) === folder)
        .map((entry) => this.#row(entry));
    const groups = folders
      .filter((folder) => rowsIn(folder).length)
      .map((folder) => group(folder.name, rowsIn(folder)));

    return [header, list([...groups, ...rowsIn(undefined)]), h("footer", { class: "directory-footer action-buttons" })];
  }

  #row(entry: Document): HTMLElement {
    const duplicate = () => entry.clone({ name: `${entry.name} (Copy)` }, { save: true, addSource: true });
    return entryRow(
      entry,
      entry.toDragData(),
      () => openSheet(entry),
      game.user.isGM && iconButton("ownership", `Ownership of ${entry.name}`, () => ownershipDialog(entry)),
      entry.isOwner &&
        entry._class.canUserCreate(game.user) &&
        iconButton("duplicate", `Duplicate ${entry.name}`, duplicate),
      entry.isOwner && iconButton("export", `Export ${entry.name}`, () => entry.exportToJSON()),
      entry.isOwner && iconButton("import", `Import over ${entry.name}`, () => importDialog(entry)),
      game.user.isGM && iconButton("delete", `Delete ${entry.name}`, () => entry.deleteDialog()),
    );
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
  documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
  documentName = "Item";
}

export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
  documentName = "JournalEntry";
}
