import type { Card } from "../../kit/card/card";
import { defineCard } from "../../kit/card/kind";
import { systemOf } from "../../kit/ledger/ledger";
import { ask } from "../../kit/ui/ask";
import { actorAt } from "../../platform/documents";
import { t } from "../../platform/text";
import { action } from "../../rules";
import { ActionCharacter, isCharacter } from "../character";
import { rollCard } from "../roll/card";
import { openDialog } from "../roll/dialog";
import { attemptOf } from "../roll/facts";
import { factsFor, newPlan } from "../roll/plan";
import { actionList } from "../settings";
import { stakeView } from "../stakes";
import { schema, type Stakes } from "./facts";

const take = (card: Card<Stakes>, actor: Actor | undefined, event: MouseEvent, picked = card.facts.suggested) =>
  openDialog({ actor, action: picked, answering: card, stakes: card.facts, event });

/** A1, A3: every Action that the character might pick, with its best die's odds. */
function offer({ facts: stakes }: Card<Stakes>, actor: Actor | undefined) {
  const character = systemOf(ActionCharacter, actor);
  const plan = newPlan(character, stakes);
  const actions = character?.actions.map(({ key, label }) => {
    const [best] = action.odds(attemptOf(factsFor({ ...plan, action: key }, character, stakes).facts));
    return { key, label, ...best };
  });
  return { actions: !stakes.automatic && actions };
}

function decline(card: Card<Stakes>, actor: Actor | undefined) {
  const { label, outcomes, inDanger } = card.facts;
  const { peril } = newPlan(systemOf(ActionCharacter, actor), card.facts);
  return ask({
    id: `decline-${card.id}`,
    ruleSet: "action",
    topic: card.kind.type,
    title: t("action.decline"),
    intro: t(inDanger ? "action.declineInDanger" : "action.declineSafely"),
    verb: t("action.decline"),
    submit: () => rollCard.post({ label, outcomes, inDanger, peril, attempt: "declined" }, { actor, answering: card }),
  });
}

export const requestCard = defineCard(schema, {
  type: "actionRequest",
  ruleSet: "action",
  template: "action/request",
  offerTemplate: "action/offer",
  resolve: ({ facts }) => action.pool({ dots: 0, outcomes: facts.outcomes.length }),
  summary: ({ facts }) => t("action.stakes", { list: facts.outcomes.map(({ name }) => name).join("; ") }),
  view: ({ facts }) => ({
    tags: [
      facts.suggested && t("action.suggests", { name: actionList.labelOf(facts.suggested) }),
      facts.peril !== null && t("action.peril.tag", { name: t(`action.peril.${facts.peril}`) }),
      facts.inDanger && t("action.inDanger"),
      facts.automatic && t("action.automatic"),
    ],
    outcomes: facts.outcomes.map(stakeView),
  }),
  accepts: isCharacter,
  answer: take,
  offer,
  actions: {
    take: (card, { uuid, key }, event) => take(card, actorAt(uuid), event, key),
    decline: (card, { uuid }) => decline(card, actorAt(uuid)),
  },
});
