/** What the roller does on the card: place dice, use crits, Push, back out, confirm, and name the Harm. */
import type { CardKind } from "../../kit/card/kind";
import { held, hold, letGo, LOOSE, place } from "../../kit/card/placing";
import { word } from "../../kit/input";
import { ask } from "../../kit/ui/ask";
import { Refusal, t } from "../../platform/text";
import { action } from "../../rules";
import { calm } from "../moment";
import { attributeOptions } from "../settings";
import { harmOf } from "./effects";
import { PAYMENTS, type RollFacts } from "./facts";
import type { Result, RollCard } from "./result";
import { mayBackOut, whyNotPush } from "./view";

const put = (card: RollCard, target: number) => card.save({ placement: place(card, card.result.places, target, true) });

export const choices: CardKind<RollFacts, Result>["actions"] = {
  hold(card, { key }) {
    hold(card, Number(key));
    // With one Outcome there is only one place for a die to go.
    return card.result.outcomes.length === 1 ? put(card, 0) : undefined;
  },
  place(card, { key }) {
    if (held(card).length) return put(card, Number(key));
    const die = card.result.places.indexOf(Number(key));
    if (die === LOOSE) throw new Refusal("action.step.pick");
    return hold(card, die);
  },
  best(card) {
    const { results, outcomes } = card.result;
    const best = action.bestInOrder(results, outcomes.length);
    letGo(card);
    return card.save({ placement: results.map((_, die) => best.indexOf(die)) });
  },
  crit(card, { key }) {
    const unused = card.result.crits.indexOf(undefined);
    return unused < 0 ? undefined : card.save({ [`crits.${unused}`]: Number(key) });
  },
  uncrit: (card, { key }) => card.save({ [`crits.${card.result.crits.lastIndexOf(Number(key))}`]: undefined }),
  push(card, { key = "", value }) {
    if (card.facts.pushes[key]) return undefined;
    const pay = word("pay", value, PAYMENTS);
    const text = whyNotPush(card)[pay];
    if (text) throw new Refusal("say", { text });
    if (pay !== "bargain") return card.save({ [`pushes.${key}`]: { pay, price: "" } });
    return ask({
      id: `bargain-${card.id}`,
      ruleSet: "action",
      title: t("action.bargain"),
      questions: [{ name: "price", label: t("action.price"), value: "", required: true }],
      submit: ({ price }) => card.save({ [`pushes.${key}`]: { pay, price } }),
    });
  },
  unpush: (card, { key }) => card.save({ [`pushes.${key}`]: undefined }),
  backOut: (card) => (mayBackOut(card) ? card.save({ stage: "backedOut" }) : undefined),
  confirm(card) {
    letGo(card);
    return card.save({ stage: "confirmed", among: card.result.results.length });
  },
  change: (card) => card.save({ stage: "choosing" }),
  nameHarm(card, { key }) {
    const { name, attribute } = harmOf(card, Number(key));
    return ask({
      id: `harm-${card.id}`,
      ruleSet: "action",
      title: t("action.nameHarm"),
      questions: [
        { name: "name", label: t("action.harm"), value: name },
        { name: "attribute", label: t("action.attribute"), value: attribute, options: attributeOptions() },
      ],
      submit: (harm) => card.save({ [`harms.${key}`]: { ...harm, name: harm.name || name } }),
    });
  },
  calm: (_, { uuid }) => calm({ target: uuid }),
};
