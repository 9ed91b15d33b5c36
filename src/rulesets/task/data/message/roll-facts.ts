/** What a plain roll and a split roll both store, and the dice that follow from it. */
import type { CardFacts } from "../../../../core/data/card-facts";
import { shortText } from "../../../../core/data/fields";
import { type DataOf, int, list, map, maybe, shape } from "../../../../foundry/fields";
import { LIMITS, task } from "../../../../rules";
import { poolFor } from "../../dice/pool";
import { rulesSchema } from "../../settings";
import type { Deed } from "./deed";

export const rollerSchema = () => ({
  core: int(0, LIMITS.dice),
  /** The name of those dice in the working. Blank if a macro or a command gave the whole pool as one number. */
  coreName: shortText(),
  /** What Active Effects did to them, so that each reader can name them anew. If null, `coreName` is shown. */
  coreEffects: maybe({ name: shortText(), by: int(-LIMITS.points, LIMITS.points) }),
  /** The Plot Points spent before the roll. */
  plot: int(0, LIMITS.points),
  /** The indexes of the dice that each paid reroll threw again, by its number. */
  rerolls: map(list(int(0, LIMITS.dice - 1))),
  rules: shape(rulesSchema()),
});
export type OwnRollerFacts = DataOf<typeof rollerSchema>;
export type RollerFacts = CardFacts & OwnRollerFacts;

/** What a pool is made of, besides its deed. A dialog has this before there is a card. */
export type PoolFacts = Pick<RollerFacts, "core" | "coreName" | "coreEffects" | "rules" | "correction">;

export const rerollSeries = (rerollKey: string): string => `reroll${rerollKey}`;

/** The series of the second throw that a critical in this series calls for. */
export const againSeries = (series: string): string => `${series}Again`;

/** The series of the Difficulty Dice that one of a group meets on top of the shared ones. */
export const furtherSeries = (series: string): string => `${series}Further`;

/** A Chip spares the roll, unless someone opposes it (T18). */
export const isAutomatic = ({ chip, kind }: Pick<Deed, "kind"> & { chip: boolean }): boolean =>
  chip && kind !== "contest";

/** A deed's dice and points. Given the deed's `part`, a split roll's corrections to it are counted in. */
export function poolOf(
  { core, rules, correction }: Pick<PoolFacts, "core" | "rules" | "correction">,
  deed: Deed,
  part = "",
) {
  const kind: task.Kind = deed.rival && deed.attack !== "none" ? "attacker" : "character";
  const corrected = { dice: correction[`dice${part}`] ?? 0, points: correction[`points${part}`] ?? 0 };
  return { ...poolFor({ core, adjustments: deed.adjustments, allPoints: rules.allPoints }, corrected), kind };
}

/** The Difficulty Dice, or else a target in `points`. `level` is the rung, and `asked` is that before any correction. */
export function difficultyOf({ correction }: PoolFacts, deed: Deed, part = "") {
  const asked = Math.min(LIMITS.dice, Math.max(deed.difficulty, deed.floor) + deed.against);
  const level = correction[`difficulty${part}`] ?? asked;
  const target = correction[`target${part}`] ?? deed.target ?? (deed.fixed ? task.rung(level).target : null);
  return { asked, level, dice: target === null ? level : 0, points: target ?? 0, kind: "difficulty" as const };
}

/** How many those are: what a Power or a bond adds to the difficulty that the group was given. */
export const furtherDice = (facts: PoolFacts, deed: Deed): number => difficultyOf(facts, deed).asked - deed.difficulty;
