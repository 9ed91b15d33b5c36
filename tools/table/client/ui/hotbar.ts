import { getDragEventData } from "../apps/drag-drop";
import { Panel } from "../apps/panel";
import { button, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { CONFIG, game, type Data } from "../core/state";
import { fromUuid } from "../documents/uuid";

export class Hotbar extends Panel {
  static DEFAULT_OPTIONS: Data = { id: "hotbar", tag: "aside", window: { frame: false } };

  async _onFirstRender(): Promise<void> {
    this.element.ariaLabel = "Hotbar";
    game.users.apps.push(this);
    game.macros.apps.push(this);
  }

  _build(): Node[] {
    return [h("ol", { class: "plain" }, ...Array.from({ length: 10 }, (_, index) => this.#slot(index + 1)))];
  }

  #slot(slot: number): HTMLElement {
    const macro = game.macros.get(game.user.hotbar[slot]);
    const ondragover = (event: DragEvent) => event.preventDefault();
    const ondrop = (event: DragEvent) => this.#drop(getDragEventData(event), slot);
    const content = macro ? button(macro.name, () => macro.execute(), { title: macro.name }) : String(slot % 10);
    return h("li", { class: "slot", "data-slot": slot, ondragover, ondrop }, content);
  }

  /** Whatever no hook claims becomes a macro that opens its sheet. */
  async #drop(data: Data, slot: number): Promise<void> {
    if (!Hooks.call("hotbarDrop", this, data, String(slot))) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const opener = {
      name: `Display ${dropped.name}`,
      type: "script",
      command: `(await fromUuid("${dropped.uuid}")).sheet.render(true);`,
    };
    const source = dropped.documentName === "Macro" ? dropped.toObject() : opener;
    const [macro] = game.macros.has(dropped.id)
      ? [dropped]
      : await CONFIG.Macro.documentClass.createDocuments([source]);
    await game.user.assignHotbarMacro(macro, slot);
  }
}
