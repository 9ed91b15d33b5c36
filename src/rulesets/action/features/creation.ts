/** A new character. The budgets are a house rule, and are those of the ready characters. */

import { budget, itemBudget, type Recipe, type RecipeField, scoreLimits } from "../../../core/characters/recipe";
import { aboutEntryInWords } from "../../../core/applications/about";
import { t } from "../../../foundry/text";
import { action } from "../../../rules";
import { sum } from "../../../rules/numbers";
import { attributeName, ATTRIBUTES, DISTINCTIONS, ITEM_TYPES } from "../config";
import { MOST_DOTS } from "../data/actor/character";
import { actionList } from "../settings";

const DOTS = 9;
const MOST_DOTS_AT_FIRST = 3;

const dotsField = ({ key, label }: { key: string; label: string }): RecipeField => ({
  name: `dots.${key}`,
  label,
  value: 0,
  range: { min: 0, max: MOST_DOTS },
  hint: aboutEntryInWords(actionList, key, "action"),
  chance: (dots) => 1 - (action.odds({ dots, outcomes: 1 })[0]?.failure ?? 1),
});

export const recipe: Recipe = {
  type: "actionCharacter",
  itemTypes: ITEM_TYPES,
  groups: () => [
    ...ATTRIBUTES.map((attribute) => ({
      title: attributeName(attribute),
      fields: actionList.entries.filter(({ group }) => group === attribute).map(dotsField),
    })),
    {
      title: t("action.distinctions"),
      fields: DISTINCTIONS.map((slot, index) => ({
        name: `distinctions.${slot}`,
        label: t("action.distinction", { n: index + 1 }),
        value: "",
        hint: slot === "third" ? t("action.about.distinctions") : "",
      })),
    },
  ],
  advice(sketch) {
    const dots = actionList.entries.map(({ key }) => Number(sketch.valueAt(`dots.${key}`) ?? 0));
    return [
      budget(t("action.dots"), sum(dots), DOTS),
      ...scoreLimits(t("action.dots"), dots, 0, MOST_DOTS_AT_FIRST),
      ...ITEM_TYPES.map((type) => itemBudget(sketch, type, 1)),
    ];
  },
};
