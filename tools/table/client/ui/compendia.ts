import type { PackFolder } from "../../shared/protocol";
import { instances } from "../apps/application";
import { Panel } from "../apps/panel";
import { button, h, iconButton } from "../core/dom";
import { label } from "../core/i18n";
import { CONFIG, boot, game, type Data } from "../core/state";
import type { CompendiumCollection } from "../documents/compendium";
import { entryRow, group, list } from "./directories";
import { openSheet } from "./open-sheet";
import { AbstractSidebarTab } from "./sidebar";

function sorted<T extends Data>(entries: T[], sorting: unknown): T[] {
  return entries.toSorted((a, b) =>
    sorting === "m" ? Number(a.sort ?? 0) - Number(b.sort ?? 0) : String(a.name).localeCompare(String(b.name)),
  );
}

export class Compendium extends Panel {
  static DEFAULT_OPTIONS: Data = { classes: ["compendium-directory", "directory"], position: { width: 340 } };

  get collection(): CompendiumCollection {
    return this.options.collection as CompendiumCollection;
  }

  get title(): string {
    return label(this.collection.title);
  }

  _build() {
    const pack = this.collection;
    const { collection, documentClass } = CONFIG[pack.documentName];
    const entries = pack.index.contents as { _id: string; name: string; uuid: string }[];
    const row = ({ _id: id, uuid, ...entry }: (typeof entries)[number]) => {
      const take = () => collection?.importFromCompendium(pack, id, {}, { renderSheet: true });
      const control = documentClass.canUserCreate(game.user) && iconButton("import", `Import ${entry.name}`, take);
      const open = async () => openSheet(await pack.getDocument(id));
      return entryRow({ ...entry, id }, { type: pack.documentName, uuid }, open, control);
    };
    const rowsIn = (parent?: Data): Node[] => {
      const isHere = ({ folder }: Data) => pack.folders.get(folder) === parent;
      const folders = sorted(pack.folders.filter(isHere), parent?.sorting);
      return [
        ...folders.map((folder) => group(String(folder.name), rowsIn(folder))),
        ...sorted(entries.filter(isHere), parent?.sorting).map(row),
      ];
    };
    const mayLock = game.user.isGM && pack.metadata.packageType === "world";
    const lock = mayLock && button(pack.locked ? "Unlock" : "Lock", () => pack.configure({ locked: !pack.locked }));
    return [lock, list(rowsIn())];
  }

  async _onFirstRender(): Promise<void> {
    this.collection.apps.push(this);
  }

  _onClose(): void {
    this.collection.apps.splice(this.collection.apps.indexOf(this), 1);
  }
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static tabName = "compendium";
  static DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  _build(): Node[] {
    const row = (pack: CompendiumCollection) => {
      const name = button(label(pack.title), () => this.open(pack), { class: "entry-name" });
      return h(
        "li",
        { class: "directory-item", "data-pack": pack.collection },
        name,
        h("span", { class: "hint" }, pack.documentName),
      );
    };
    const loose = new Set(game.packs.filter(({ visible }) => visible));
    const folder = ({ name, sorting, packs = [], folders = [] }: PackFolder): Node[] => {
      const named = packs.map(
        (pack) => game.packs.get(`${boot.manifest.id}.${pack}`, { strict: true }) as CompendiumCollection,
      );
      if (sorting !== "m") named.sort((a, b) => a.title.localeCompare(b.title));
      const rows = [...folders.flatMap(folder), ...named.filter((pack) => loose.delete(pack)).map(row)];
      return rows.length ? [group(name, rows)] : [];
    };
    const groups = (boot.manifest.packFolders ?? []).flatMap(folder);
    return [list([...groups, ...[...loose].map(row)])];
  }

  open(collection: CompendiumCollection): void {
    const id = `compendium-${collection.collection.replace(".", "-")}`;
    void (instances.get(id) ?? new Compendium({ id, collection })).render({ force: true });
  }
}
