/** The pictures that ship with the system. The build draws each one that `pictures.json` names: see tools/icons.js. */

import { SYSTEM } from "../foundry/system";
import type { RuleSetId } from "./names";
import pictures from "./pictures.json";

const pathOf = (icon: string) => `systems/${SYSTEM}/assets/icons/${icon}.svg`;

/** Those that a player can pick without the right to browse files. */
export const portraitsFor = (ruleSet: RuleSetId): string[] =>
  pictures.portraits[ruleSet].map((name) => pathOf(`${ruleSet}/${name}`));

/** For a new Actor or Item of this type. */
export function defaultPicture(type: string): string | undefined {
  const byType: Record<string, string | undefined> = pictures.types;
  const icon = byType[type];
  return icon && pathOf(icon);
}

/** An Item that is created inside a new actor passes through no `_preCreate` of its own. */
export const withDefaultPicture = (source: { type?: string }): object => ({
  img: defaultPicture(source.type ?? ""),
  ...source,
});
