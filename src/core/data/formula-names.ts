import type { ListSetting } from "./list-setting";

/** Foundry reads only plain letters, digits and a few signs after an `@`, so "Déjà vu" becomes `deja_vu`. */
export function asFormulaName(label: string): string {
  const unaccented = label.normalize("NFD").replace(/\p{Mark}/gu, "");
  return (unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("_");
}

/**
 * What formulas call each entry of a list, by its key. A built-in one goes by its key, in any language and under any
 * label. The GM's own goes by its label, unless that leaves no name, or one that is `reserved` or already in use.
 */
export function formulaNames(list: ListSetting, reserved: string[]): Record<string, string> {
  const taken = new Set(["", ...reserved, ...list.rows.map(({ key }) => key)]);
  const names: Record<string, string> = {};
  for (const { key, label } of list.entries) {
    const name = list.builtInLabel(key) ? key : asFormulaName(label);
    names[key] = taken.has(name) ? key : name;
    taken.add(name);
  }
  return names;
}
