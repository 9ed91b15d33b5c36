import * as check from "../check";
import { clamp } from "../numbers";

export type Scores = Record<"physique" | "charm" | "wits" | "resources" | "influence" | "spirit", number>;
export const RESILIENCES = ["health", "reputation", "willpower"] as const;
export type Resilience = (typeof RESILIENCES)[number];

/** D13: each Resilience's maximum. The `reputation` setting names the score that joins Charm. */
export function resiliences(
  scores: Scores,
  settings: { reputation?: "influence" | "wits" } = {},
): Record<Resilience, number> {
  check.object("scores", scores);
  const { reputation = "influence" } = check.object("settings", settings);
  const score = (key: keyof Scores) => check.points(key, scores[key]);
  return {
    health: score("physique") + score("resources"),
    reputation: score("charm") + score(check.oneOf("reputation", reputation, ["influence", "wits"])),
    willpower: score("wits") + score("spirit"),
  };
}

/** D16: where a Resilience, or a Power's pool, stands after a rest. */
export function rest(counter: { value: number; max: number }, length: "short" | "long" = "long"): number {
  const { value, max } = check.object("counter", counter);
  const regained = Math.ceil(check.count("max", max) * check.entry("length", length, { short: 1 / 2, long: 1 }));
  return clamp(check.count("value", value) + regained, 0, max);
}
