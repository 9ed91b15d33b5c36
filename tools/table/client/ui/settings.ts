import { instances } from "../apps/application";
import type { FormDataExtended } from "../apps/form-data";
import { toInput } from "../apps/inputs";
import { DialogV2 } from "../apps/dialog";
import { Panel } from "../apps/panel";
import { button, formGroup, h } from "../core/dom";
import { label } from "../core/i18n";
import { bindingsOf } from "../core/keybindings";
import type { SettingConfig } from "../core/settings";
import { boot, game, type Data } from "../core/state";
import { DataField } from "../data/field";
import { BooleanField, NumberField, StringField } from "../data/simple-fields";
import { charactersDialog } from "./people";
import { AbstractSidebarTab } from "./sidebar";

function fieldOf({ type, choices, range }: SettingConfig): DataField {
  if (type instanceof DataField) return type;
  if (type === Boolean) return new BooleanField();
  return new (type === Number ? NumberField : StringField)({ required: true, choices, ...range });
}

export class SettingsConfig extends Panel {
  static DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", contentClasses: ["standard-form"] },
    position: { width: 620 },
    form: { handler: this.#save, closeOnSubmit: true },
  };

  static async #save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
    let reload = false;
    for (const [id, { namespace, key, requiresReload }] of game.settings.settings) {
      if (!(id in object) || object[id] === game.settings.get(namespace, key)) continue;
      await game.settings.set(namespace, key, object[id]);
      reload ||= Boolean(requiresReload);
    }
    if (reload) location.reload();
  }

  _build(): Node[] {
    const mayModify = game.user.can("SETTINGS_MODIFY");
    const menus = [...game.settings.menus.values()]
      .filter(({ restricted }) => mayModify || !restricted)
      .map((menu) => {
        const open = h(
          "span",
          {},
          button(label(menu.label), () => new menu.type().render({ force: true })),
        );
        const group = formGroup(label(menu.name), open, label(menu.hint));
        open.removeAttribute("aria-label");
        return group;
      });
    const listed = [...game.settings.settings].filter(
      ([, { config, scope }]) => config && (mayModify || scope !== "world"),
    );
    const settings = listed.map(([name, setting]) => {
      const field = fieldOf(setting);
      const input = toInput(field, {
        name,
        id: `settings-config-${name}`,
        value: game.settings.get(setting.namespace, setting.key),
        localize: true,
      });
      return formGroup(label(setting.name ?? field.label), input, label(setting.hint ?? field.hint));
    });
    return [
      ...menus,
      ...settings,
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Save Changes")),
    ];
  }
}

function showControls(): Promise<unknown> {
  const actions = [...game.keybindings.actions.values()].filter(({ restricted }) => game.user.isGM || !restricted);
  const rows = actions.map((action) => {
    const keys = bindingsOf(action).map(({ key, modifiers }) => [...modifiers, key].join("+"));
    return h(
      "li",
      {},
      `${label(action.name)}: ${keys.join(", ") || "no key"}`,
      h("p", { class: "hint" }, label(action.hint)),
    );
  });
  return DialogV2.prompt({
    window: { title: "Controls" },
    content: h("div", {}, h("ul", {}, ...rows)),
    ok: { label: "Close" },
  });
}

export class Settings extends AbstractSidebarTab {
  static tabName = "settings";

  _build(): Node[] {
    const dark = game.settings.get("core", "colorScheme") === "dark";
    const tours = game.tours.filter((tour) => tour.config.display && tour.canStart);
    return [
      h("h2", {}, boot.manifest.title),
      h(
        "p",
        { class: "hint" },
        `Version ${boot.manifest.version}, on the Table: a stand-in for Foundry VTT v${boot.generation}.`,
      ),
      button("Game Settings", () => (instances.get("settings-config") ?? new SettingsConfig()).render({ force: true })),
      button("User Configuration", charactersDialog),
      button("Controls", showControls),
      button(dark ? "Light theme" : "Dark theme", () =>
        game.settings.set("core", "colorScheme", dark ? "light" : "dark"),
      ),
      ...tours.map((tour) => button(`Tour: ${tour.title}`, () => tour.reset().then(() => tour.start()))),
      h("a", { class: "button", href: "/" }, "Change seat"),
    ];
  }

  _onActivate(): void {
    void this.render();
  }
}
