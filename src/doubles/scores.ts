import { t } from "../platform/text";
import type { doubles } from "../rules";

export const ATTRIBUTES = ["physique", "charm", "wits"] as const;
export const STANDINGS = ["resources", "influence", "spirit"] as const;
export const SCORES = [...ATTRIBUTES, ...STANDINGS];
export const RESILIENCES = ["health", "reputation", "willpower"] as const;

export const HIGHEST_SCORE = 20;
export const HARDEST = 5;
export const USUAL_DIFFICULTY = 2;
export const BEST_WEAPON = 3;

/** D14: the Resilience that an attack with this score usually strikes. A Power starts on Health. */
export const struckBy = (key: string): doubles.Resilience =>
  RESILIENCES[SCORES.findIndex((score) => score === key) % RESILIENCES.length] ?? "health";

/** The Attribute that usually defends a Resilience. */
export const defendedBy = (resilience: doubles.Resilience) => ATTRIBUTES[RESILIENCES.indexOf(resilience)];

/** The options of a list, each labelled `TERCET.doubles.<group>.<value>`. */
export const optionsOf = (group: string, values: readonly string[]) =>
  values.map((value) => ({ value, label: t(`doubles.${group}.${value}`) }));
