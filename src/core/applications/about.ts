import type { ListSetting } from "../data/list-setting";

/**
 * The key of the sentence that explains an Action or a Stat, for `tercet-about`. An entry that the GM has added or
 * renamed could mean anything, and gets the `general` one.
 */
export function aboutEntry(list: ListSetting, key: string, general: "action" | "stat"): string {
  const isAsBuilt = list.labelOf(key) === list.builtInLabel(key);
  return `${list.config.ruleSet}.about.${isAsBuilt ? key : general}`;
}

/** That sentence itself. */
export const aboutEntryInWords = (...args: Parameters<typeof aboutEntry>): string =>
  game.i18n.localize(`TERCET.${aboutEntry(...args)}`);
