import { purchaseLog } from "../../kit/ledger/purchases";
import { itemList } from "../../kit/sheet/item";
import { t } from "../../platform/text";
import { doubles } from "../../rules";
import { type DoublesCharacter, RANKS } from "../character";
import { owedTo } from "../crew";
import { goalsOf } from "../goals";
import { ATTRIBUTES, optionsOf, RESILIENCES, STANDINGS } from "../scores";
import { offersView } from "./advance";

/** What an extra's sheet shows too. */
export function extraView(character: DoublesCharacter) {
  const { parent, scores, props } = character;
  const rated = (keys: readonly (keyof typeof scores)[]) => keys.map((key) => ({ key, dice: scores[key] }));
  const resiliences = RESILIENCES.map((name) => character.counter(name));
  return {
    groups: { attributes: rated(ATTRIBUTES), standings: rated(STANDINGS) },
    resiliences,
    defeated: resiliences.some(({ value, max }) => max && !value),
    round: character.round(),
    traits: itemList(parent, "doublesTrait"),
    powers: character.powers().map((power) => ({ power, pool: power.kind === "pool" && character.counter(power.id) })),
    props,
    borrowed: character.borrowed,
    overLimit: props.length > scores.resources,
  };
}

/** D21 */
function guideView({ ranks, scores, traits }: DoublesCharacter) {
  const { ranked, inRange, left } = doubles.guide({
    ranks,
    attributes: ATTRIBUTES.map((key) => scores[key]),
    standings: STANDINGS.map((key) => scores[key]),
    traits: traits.filter(({ wound }) => !wound).length,
  });
  const advice = Object.entries(left).flatMap(([group, n]) =>
    n ? t(`doubles.guide.${n > 0 ? "left" : "over"}`, { name: t(`doubles.group.${group}`), n: Math.abs(n) }) : [],
  );
  return { ranked, inRange, advice, options: optionsOf("guide", RANKS) };
}

export const characterView = (character: DoublesCharacter, editing: boolean) => ({
  ...extraView(character),
  guide: editing && guideView(character),
  goals: goalsOf(character),
  owed: owedTo(character),
  advancements: character.counter("advancements"),
  offers: offersView(character),
  purchases: purchaseLog(character),
});
