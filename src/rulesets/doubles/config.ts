/** Doubles' constants, and their names in words. */
import { eitherWay } from "../../core/data/fields";
import { t } from "../../foundry/text";
import { type doubles, LIMITS } from "../../rules";

export const ATTRIBUTES = ["physique", "charm", "wits"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const STANDINGS = ["resources", "influence", "spirit"] as const;

export const SCORES = [...ATTRIBUTES, ...STANDINGS] as const;
export type Score = (typeof SCORES)[number];

export { RESILIENCES } from "../../rules/doubles/resilience";
export type Resilience = doubles.Resilience;

/** The counter of a Power's pool is named by its Item's id. The brand keeps any other text from passing for one. */
export type PowerCounter = string & { readonly brand: "PowerCounter" };

export const powerCounter = (itemId: string) => itemId as PowerCounter;

declare module "../../core/names" {
  interface RuleSetNames {
    doubles: {
      counter: Resilience | "advancements" | PowerCounter;
      mark: "held" | "tried" | "goal" | "condition" | "dropped" | "givenBack";
    };
  }
}

export const POWER_KINDS = ["rating", "pool"] as const;
export type PowerKind = (typeof POWER_KINDS)[number];

/** What an attack may be declared as. */
export const CALLS = ["none", "shot", "trip", "push"] as const;
export type Call = (typeof CALLS)[number];

/** What a trip or a push leaves on its victim (D23). Each is a status too. */
export const CONDITIONS = ["prone", "pushed"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CONDITION_AFTER: Partial<Record<Call, Condition>> = { trip: "prone", push: "pushed" };

export const RANKS = ["strong", "average", "weak"] as const;

export const USUAL_SCORE = 3;
export const HIGHEST_SCORE = 20;
export const BEST_WEAPON = 3;

/** Sixes never pair, so this is the best Result, and the hardest Difficulty. */
export const HIGHEST_PAIR = 5;
export const USUAL_DIFFICULTY = 2;

/** Of a pool that is typed, and of the dice that are added to one. Below 2 is a shortfall, so it may be negative. */
export const POOL_RANGE = eitherWay(LIMITS.dice);

export const asScore = (key: unknown): Score | undefined => SCORES.find((each) => each === key);

export const scoreName = (key: Score | Resilience): string => t(`doubles.score.${key}`);

const STRUCK_BY: Record<Score, Resilience> = {
  physique: "health",
  resources: "health",
  charm: "reputation",
  influence: "reputation",
  wits: "willpower",
  spirit: "willpower",
};

/** The Resilience that an attack with a score usually strikes (D14). One with a Power starts on Health. */
export function struckBy(key: string): Resilience {
  const score = asScore(key);
  return score ? STRUCK_BY[score] : "health";
}

/** The Attribute that usually defends each Resilience. */
export const DEFENDED_BY: Record<Resilience, Attribute> = {
  health: "physique",
  reputation: "charm",
  willpower: "wits",
};
