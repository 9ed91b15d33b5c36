/** A new character, by the creation guide (D21). Its budgets are a house rule. */

import { budget, type Recipe, type RecipeField, scoreLimits } from "../../../core/characters/recipe";
import { t, toOptions } from "../../../foundry/text";
import { doubles } from "../../../rules";
import { sum } from "../../../rules/numbers";
import {
  ATTRIBUTES,
  HIGHEST_SCORE,
  RANKS,
  type Score,
  scoreName,
  STANDINGS,
  USUAL_DIFFICULTY,
  USUAL_SCORE,
} from "../config";
import { tableRules } from "../settings";

const RANKED_GROUPS = ["attributes", "standings", "powers"] as const;

const scoreField = (key: Score): RecipeField => ({
  name: `scores.${key}`,
  label: scoreName(key),
  value: USUAL_SCORE,
  range: { min: 0, max: HIGHEST_SCORE },
  hint: t(`doubles.about.${key}`),
  chance: (pool) => doubles.odds({ pool, difficulty: USUAL_DIFFICULTY }, tableRules()),
});

export const rankFields = (): RecipeField[] =>
  RANKED_GROUPS.map((group, index) => ({
    name: `ranks.${group}`,
    label: t("doubles.guide.rank", { name: t(`doubles.group.${group}`) }),
    value: RANKS[index] ?? "weak",
    options: toOptions(RANKS, (rank) => t(`doubles.guide.${rank}`)),
    hint: group === "powers" ? t("doubles.guide.hint") : "",
  }));

export const recipe: Recipe = {
  type: "doublesCharacter",
  itemTypes: ["doublesTrait", "doublesPower", "doublesProp"],
  groups: () => [
    { title: t("doubles.guide.name"), fields: rankFields() },
    { title: t("doubles.group.attributes"), fields: ATTRIBUTES.map(scoreField) },
    { title: t("doubles.group.standings"), fields: STANDINGS.map(scoreField) },
  ],
  advice({ valueAt, countOf }) {
    const rankOf = (group: string) => RANKS.find((rank) => rank === valueAt(`ranks.${group}`)) ?? "strong";
    const scoresOf = (keys: readonly Score[]) => keys.map((key) => Number(valueAt(`scores.${key}`)));
    const [attributes, standings, traits] = [scoresOf(ATTRIBUTES), scoresOf(STANDINGS), countOf("doublesTrait")];
    const ranks = { attributes: rankOf("attributes"), standings: rankOf("standings"), powers: rankOf("powers") };
    const { ranked, left } = doubles.guide({ ranks, attributes, standings, traits });
    const spent = { attributes: sum(attributes), standings: sum(standings), traits };
    return [
      ...(ranked ? [] : [{ text: t("doubles.guide.unranked"), isMet: false }]),
      ...scoreLimits(t("doubles.group.attributes"), attributes, 2, 6),
      ...(["attributes", "standings", "traits"] as const).map((group) =>
        budget(t(`doubles.group.${group}`), spent[group], spent[group] + left[group]),
      ),
    ];
  },
};
