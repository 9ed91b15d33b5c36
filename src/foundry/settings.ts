import type { Field } from "./fields";
import { SYSTEM } from "./system";
import { type KeyPart, type Option, type TextKey, toOptions } from "./text";

export interface Setting<T> {
  key: string;
  get(): T;
  set(value: T): Promise<unknown>;
}

type Scope = "world" | "user" | "client";

/** The key of a setting that has a name and a hint under `TERCET.setting`. */
export type ListedKey = KeyPart<"setting.", ".name"> & KeyPart<"setting.", ".hint">;

/** The key of a setting that has a button too. */
export type MenuKey = ListedKey & KeyPart<"setting.", ".label">;

/** A drop-down in Foundry's settings window. */
export interface ChoiceSetting<Choice extends string = string> extends Setting<Choice> {
  key: ListedKey;
  options(): Option[];
}

const fullKey = (key: TextKey) => `TERCET.${key}`;

const nameAndHint = (key: ListedKey) => ({
  name: fullKey(`setting.${key}.name`),
  hint: fullKey(`setting.${key}.hint`),
});

const registrations: (() => void)[] = [];
const watchers: Record<Scope, (() => void)[]> = { world: [], user: [], client: [] };

function declare<T>(key: string, scope: Scope, describe: () => object): Setting<T> {
  const onChange = () => watchers[scope].forEach((watcher) => watcher());
  registrations.push(() => {
    const config: object = { scope, config: false, onChange, ...describe() };
    game.settings.register(SYSTEM, key, config);
  });
  return {
    key,
    // Foundry cleans the value with the setting's type.
    get: () => game.settings.get(SYSTEM, key) as T,
    set: (value) => game.settings.set(SYSTEM, key, value),
  };
}

const typedBy = (field: Field<unknown>) => ({ type: field, default: field.getInitialValue({}) });

/** Declares a setting that Foundry's settings window does not list. Its default is the field's. */
export const setting = <T>(key: string, field: () => Field<T>, scope: Scope = "world"): Setting<T> =>
  declare(key, scope, () => typedBy(field()));

/** Declares a world setting that Foundry's settings window lists. */
export const listedSetting = <T>(key: ListedKey, field: () => Field<T>): Setting<T> =>
  declare(key, "world", () => ({ ...typedBy(field()), ...nameAndHint(key), config: true }));

/** Declares a listed drop-down. The first choice is the default, and each is labelled `TERCET.setting.<key>.<choice>`. */
export function choiceSetting<Key extends ListedKey, const Choice extends KeyPart<`setting.${Key}.`>>(
  key: Key,
  choices: readonly Choice[],
): ChoiceSetting<Choice> {
  const labelKey = (choice: Choice) => `TERCET.setting.${key}.${choice}`;
  const declared = declare<Choice>(key, "world", () => ({
    ...nameAndHint(key),
    config: true,
    type: String,
    default: choices[0],
    choices: Object.fromEntries(choices.map((choice) => [choice, labelKey(choice)])),
  }));
  return { ...declared, key, options: () => toOptions(choices, (choice) => game.i18n.localize(labelKey(choice))) };
}

/** Declares a button in the settings window, for the GM, which calls `open`. */
export function settingMenu(key: MenuKey, open: () => unknown): void {
  // Foundry wants a class that it can build with no arguments and render.
  class SettingMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  registrations.push(() =>
    game.settings.registerMenu(SYSTEM, `${key}Menu`, {
      ...nameAndHint(key),
      label: fullKey(`setting.${key}.label`),
      icon: "fa-solid fa-list",
      type: SettingMenu,
      restricted: true,
    }),
  );
}

/** Registers every setting that has been declared. Call it at `init`. */
export function registerSettings(): void {
  for (const register of registrations) register();
}

/** Calls `watcher` whenever a setting of this scope changes. */
export function watchSettings(scope: Scope, watcher: () => void): void {
  watchers[scope].push(watcher);
}
