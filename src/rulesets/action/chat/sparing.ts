/** The part of a card that offers an Edge instead of the Harm of full Stress (A18). */
import { isKnown, nameOf } from "../../../core/actor-ref";
import type { BaseCardModel } from "../../../core/data/card";
import type { CardActions, CardEffect } from "../../../core/data/card-parts";
import { effectLines } from "../../../core/ledger/effect-lines";
import { pendingReliefs } from "../data/message/moment";
import { overwhelmedBy } from "../data/message/overwhelm";
import { askToEaseStress } from "../features/stress";

export const SPARING_ACTIONS: CardActions = {
  easeStress: (_event, { dataset }) => askToEaseStress({ target: dataset.uuid, instead: true }),
};

/** For `rulesets/action/chat/sparing`. Its `reliefs` are the Edges that have been spent, and wait to be applied. */
export function sparingContext(card: BaseCardModel, prices: CardEffect[]) {
  const stressed = effectLines(card).find(({ key, state }) => key === "stressed" && state === "open");
  const reliefs = overwhelmedBy(card, prices)
    .filter(isKnown)
    .flatMap(({ uuid }) => pendingReliefs(uuid))
    .filter(({ isVisible }) => isVisible)
    .map(({ id, speakerName, calms }) => ({ id, payer: speakerName, name: nameOf(calms) }));
  return { reliefs, stressedUuid: stressed?.on.uuid };
}
