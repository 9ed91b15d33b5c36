import { type CardType, defineCard } from "../../kit/card/kind";
import { ask } from "../../kit/ui/ask";
import { actorAt } from "../../platform/documents";
import { D6Roll } from "../../platform/dice";
import { Refusal, t } from "../../platform/text";
import { doubles } from "../../rules";
import { characterOf, isCharacter } from "../character";
import { newRound } from "../rounds";
import { optionsOf } from "../scores";
import { corrections, rulings } from "./amend";
import { openDialog } from "./dialog";
import { effects } from "./effects";
import { hasDice, poolOf, type RollFacts, schema } from "./facts";
import { nudgeActions } from "./nudges";
import { speakingFor } from "./plan";
import { resolve, type Result, type RollCard } from "./result";
import { recount, summary, view } from "./view";

export class DoublesRoll extends D6Roll {}

/** D2: a trait that someone thinks of once the dice are down. */
const addTrait = (card: RollCard) =>
  ask({
    id: `trait-${card.id}`,
    ruleSet: "doubles",
    title: t("doubles.addTrait"),
    questions: [
      { name: "name", label: t("doubles.trait.name"), value: "" },
      { name: "way", label: t("doubles.trait.way"), value: "helps", options: optionsOf("trait", ["helps", "hinders"]) },
    ],
    submit({ name, way }) {
      if (!name) throw new Refusal("input.blank", { field: t("doubles.trait.name") });
      return card.save({ [`added.${foundry.utils.randomID()}`]: { name, helps: way === "helps" } });
    },
  });

/** D10 */
function takeUndefended(attack: RollCard, { uuid }: DOMStringMap): unknown {
  const actor = actorAt(uuid);
  const facts = { ...speakingFor(actor, attack), label: attack.facts.label };
  return rollCard.post({ ...facts, aim: "undefended" }, { actor, answering: attack });
}

export const rollCard: CardType<RollFacts, Result> = defineCard(schema, {
  type: "doublesRoll",
  ruleSet: "doubles",
  template: "doubles/card",
  offerTemplate: "doubles/offer",
  Roll: DoublesRoll,
  byHand: ["pool"],
  dice: (facts) => ({ pool: hasDice(facts) ? poolOf(facts).dice : 0 }),
  resolve,
  summary,
  recount,
  view,
  effects,
  corrections,
  rulings,
  contested: ({ aim }) => aim !== "difficulty",
  unsettled: ({ result }) => result.spends.includes(undefined),
  accepts: isCharacter,
  answer: (challenge, actor, event) => openDialog({ actor, challenge, event }),
  offer: ({ facts, result: { roll, called } }, actor) => ({
    attack: facts.aim === "attack",
    harmless: !doubles.attack(roll, null, { called }).success,
    round: characterOf(actor)?.round(),
  }),
  actions: {
    ...nudgeActions,
    addTrait,
    dropTrait: (card, { key }) => card.save({ [`added.${key}`]: undefined }),
    undefended: takeUndefended,
    newRound,
  },
});
