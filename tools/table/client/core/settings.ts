import { DataField } from "../data/field";
import { DataModel } from "../data/model";
import { Hooks } from "./hooks";
import { CONFIG, game, type Data } from "./state";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope: "client" | "world" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown, options?: Data, userId?: string): void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => { render(options: Data): unknown };
}

function isModel(type: unknown): type is typeof DataModel {
  return typeof type === "function" && type.prototype instanceof DataModel;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value), null);
  if (value === null || value === undefined) return value;
  if (isModel(type)) return new type(value as Data);
  return type === String || type === Number || type === Boolean ? (type as (value: unknown) => unknown)(value) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  get storage() {
    return new Map<string, unknown>([
      ["client", localStorage],
      ["world", CONFIG.Setting.collection],
      ["user", CONFIG.Setting.collection],
    ]);
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const initial = config.type instanceof DataField ? config.type.getInitialValue({}) : null;
    const setting = { scope: "client" as const, ...config, default: config.default ?? initial, namespace, key };
    this.settings.set(`${namespace}.${key}`, setting);
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const text = config.scope === "client" ? localStorage.getItem(id) : this.#stored(id)?._source.value;
    return cast(config, typeof text === "string" ? JSON.parse(text) : config.default);
  }

  async set(namespace: string, key: string, value: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    if (config.type instanceof DataField) {
      value = config.type.clean(value);
      const failure = config.type.validate(value);
      if (failure) throw new Error(`The setting ${id} is invalid: ${failure.message}`);
    } else if (isModel(config.type)) value = new config.type(value as Data);

    const text = JSON.stringify(value ?? config.default);
    if (config.scope === "client") {
      if (localStorage.getItem(id) === text) return this.get(namespace, key);
      localStorage.setItem(id, text);
      config.onChange?.(this.get(namespace, key), {});
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), {});
    } else {
      if (!game.ready) throw new Error(`The setting ${id} cannot be set before the game is ready.`);
      const user = config.scope === "user" ? game.userId : null;
      await (this.#stored(id)?.update({ value: text }) ??
        CONFIG.Setting.documentClass.create({ key: id, value: text, user }));
    }
    return this.get(namespace, key);
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #stored(id: string) {
    const user = this.#config(id).scope === "user" ? game.userId : null;
    return CONFIG.Setting.collection?.find(({ _source }) => _source.key === id && _source.user === user);
  }
}
