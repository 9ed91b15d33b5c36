import { Panel } from "../apps/panel";
import { h } from "../core/dom";
import { game, type Data } from "../core/state";

export class Players extends Panel {
  static DEFAULT_OPTIONS: Data = { id: "players", tag: "aside", window: { frame: false } };

  _build(): Node[] {
    const rows = game.users
      .filter(({ active }) => active)
      .map(({ name, color, isSelf }) => {
        return h("li", {}, h("span", { class: "dot", style: `background: ${color}` }), isSelf ? `${name} (you)` : name);
      });
    this.element.ariaLabel = "Players online";
    return [h("ol", { class: "plain" }, ...rows)];
  }
}
