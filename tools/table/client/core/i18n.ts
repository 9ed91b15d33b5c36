import { expandObject, getProperty } from "../../shared/objects";
import type { DataField } from "../data/field";
import { CORE_TEXT } from "./core-text";
import { boot, type Data } from "./state";
import { mergeObject } from "./utils";

async function load(lang: string): Promise<Data> {
  const translations: Data = lang === "en" ? expandObject(CORE_TEXT) : {};
  for (const { path } of boot.manifest.languages?.filter((language) => language.lang === lang) ?? []) {
    const response = await fetch(`/systems/${boot.manifest.id}/${path}`);
    if (!response.ok) throw new Error(`The language file ${path} is missing.`);
    mergeObject(translations, await response.json());
  }
  return translations;
}

interface Localizable {
  LOCALIZATION_PREFIXES: string[];
  schema: DataField;
}

export class Localization {
  lang = "en";
  translations: Data = {};
  _fallback: Data = {};

  async initialize(lang: string): Promise<void> {
    this.lang = document.documentElement.lang = lang;
    [this.translations, this._fallback] = await Promise.all([load(lang), lang === "en" ? {} : load("en")]);
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key: string, data?: Data): string {
    if (data && boot.generation >= 14) return this.format(key, data);
    const text = this.#find(key, true);
    if (text === undefined && key !== "") console.error(`Missing translation: ${key}`);
    return text ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined) console.error(`Missing translation value: {${name}} in ${key}`);
      return String(data[name]);
    });
  }

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style: "long", type: "conjunction", ...options });
  }

  static localizeDataModel(model: Localizable, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const visit = (field: DataField, path: string) => {
      for (const prefix of prefixes) {
        for (const part of ["label", "hint"] as const) {
          if (i18n.has(`${prefix}.FIELDS${path}.${part}`))
            field[part] = i18n.localize(`${prefix}.FIELDS${path}.${part}`);
        }
      }
      for (const [name, child] of field.children()) visit(child, `${path}.${name}`);
    };
    visit(model.schema, "");
  }

  #find(key: string, fallback: boolean): string | undefined {
    const text = getProperty(this.translations, key) ?? (fallback ? getProperty(this._fallback, key) : undefined);
    return typeof text === "string" ? text : undefined;
  }
}

export const i18n = new Localization();

/** For titles and labels, where Foundry takes a key or finished text: only what looks like a key must exist. */
export function label(text: string | undefined = ""): string {
  return i18n.has(text) || /^[A-Za-z][\w-]+(\.[\w-]+)+$/.test(text) ? i18n.localize(text) : text;
}
