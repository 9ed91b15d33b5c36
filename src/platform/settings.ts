import type { Field } from "./fields";
import { SYSTEM } from "./system";

export interface Setting<T> {
  key: string;
  get(): T;
  set(value: T): Promise<unknown>;
}

type Scope = "world" | "user" | "client";

interface Options {
  scope?: Scope;
  /** Whether Foundry's settings window lists it, under `TERCET.setting.<key>.name` and `.hint`. */
  listed?: boolean;
  /** The values of a drop-down, labelled by `TERCET.setting.<key>.<value>`. */
  choices?: readonly string[];
  /** The id of the rule set under which a new world's GM is asked to pick one of the `choices`. */
  firstRun?: string;
}

interface FirstRunSetting extends Setting<unknown> {
  ruleSet: string;
  options(): { value: string; label: string }[];
}

export const firstRunSettings: FirstRunSetting[] = [];

const labelOf = (key: string, part: string) => `TERCET.setting.${key}.${part}`;

const declared: (() => void)[] = [];
const watchers: Record<Scope, (() => void)[]> = { world: [], user: [], client: [] };

/** Declares a setting, to be registered at `init`. Its default is the field's. */
export function setting<T>(key: string, field: () => Field<T>, options: Options = {}): Setting<T> {
  const { scope = "world", listed = false, choices, firstRun } = options;
  declared.push(() => {
    const type = field();
    const config: object = {
      scope,
      config: listed,
      default: type.getInitialValue({}),
      type: choices ? String : type,
      onChange: () => watchers[scope].forEach((watcher) => watcher()),
      ...(listed && { name: labelOf(key, "name"), hint: labelOf(key, "hint") }),
      ...(choices && { choices: Object.fromEntries(choices.map((choice) => [choice, labelOf(key, choice)])) }),
    };
    game.settings.register(SYSTEM, key, config);
  });
  const handle: Setting<T> = {
    key,
    // Foundry cleans the value with the field.
    get: () => game.settings.get(SYSTEM, key) as T,
    set: (value) => game.settings.set(SYSTEM, key, value),
  };
  const labelled = () => (choices ?? []).map((value) => ({ value, label: game.i18n.localize(labelOf(key, value)) }));
  if (firstRun) firstRunSettings.push({ ...handle, ruleSet: firstRun, options: labelled });
  return handle;
}

/** Declares a button in the settings window, for the GM, which calls `open`. */
export function settingMenu(key: string, open: () => void): void {
  class SettingMenu extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      open();
      return Promise.resolve(this);
    }
  }
  declared.push(() =>
    game.settings.registerMenu(SYSTEM, `${key}Menu`, {
      name: labelOf(key, "name"),
      label: labelOf(key, "label"),
      hint: labelOf(key, "hint"),
      icon: "fa-solid fa-list",
      type: SettingMenu,
      restricted: true,
    }),
  );
}

export function registerSettings(): void {
  for (const register of declared) register();
}

/** Calls `watcher` whenever a setting of this scope changes. */
export function watchSettings(scope: Scope, watcher: () => void): void {
  watchers[scope].push(watcher);
}
