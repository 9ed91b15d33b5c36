import { instances } from "../apps/application";
import { Panel } from "../apps/panel";
import { button, h, iconButton } from "../core/dom";
import { label } from "../core/i18n";
import { CONFIG, game, type Data } from "../core/state";
import type { CompendiumCollection } from "../documents/compendium";
import { entryRow, openSheet } from "./directories";
import { AbstractSidebarTab } from "./sidebar";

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
    const rows = entries
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ _id: id, uuid, ...entry }) => {
        const take = () => collection?.importFromCompendium(pack, id, {}, { renderSheet: true });
        const control = documentClass.canUserCreate(game.user) && iconButton("import", `Import ${entry.name}`, take);
        return entryRow(
          { ...entry, id },
          { type: pack.documentName, uuid },
          async () => openSheet(await pack.getDocument(id)),
          control,
        );
      });
    const mayLock = game.user.isGM && pack.metadata.packageType === "world";
    const lock = mayLock && button(pack.locked ? "Unlock" : "Lock", () => pack.configure({ locked: !pack.locked }));
    return [lock, h("ol", { class: "directory-list plain" }, ...rows)];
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
    return [h("ol", { class: "directory-list plain" }, ...game.packs.filter(({ visible }) => visible).map(row))];
  }

  open(collection: CompendiumCollection): void {
    const id = `compendium-${collection.collection.replace(".", "-")}`;
    void (instances.get(id) ?? new Compendium({ id, collection })).render({ force: true });
  }
}
