/** Shedding Stress without a roll. */
import { actorOption, nameOf, refTo } from "../../../core/actor-ref";
import { isStanding, knownActors } from "../../../core/actors";
import { ask } from "../../../core/applications/question-dialog";
import { postCard } from "../../../core/chat/post";
import { isCharacterOf } from "../../../core/data/actor";
import { whyCannotAfford } from "../../../core/ledger/effect-lines";
import { Refusal, refuseIf } from "../../../foundry/errors";
import { t } from "../../../foundry/text";
import type { Distinction } from "../config";
import { ActionCharacterModel } from "../data/actor/character";
import { ActionMomentModel, isStressedDue, pendingReliefs, whyStressedComesFirst } from "../data/message/moment";

/** Less what friends have already paid to clear. */
const stressToClear = (character: ActionCharacterModel): number =>
  Math.max(0, character.counter("stress").value - pendingReliefs(character.parent.uuid).length);

export function whyNoComedy(character: ActionCharacterModel, slot: Distinction): string | undefined {
  if (character.counter(`${slot}Comedy`).value) return t("action.why.used");
  if (!stressToClear(character)) return t("action.why.noStress", { name: character.parent.name });
  return whyStressedComesFirst(character.parent.uuid);
}

export async function invokeComedy(character: ActionCharacterModel, slot: Distinction): Promise<void> {
  if (whyNoComedy(character, slot)) return;
  const comedy = { slot, name: character.distinctions[slot] };
  await postCard(ActionMomentModel, { label: t("action.comedy"), comedy }, { actor: character.parent });
}

function spendEdge(payerUuid: string, targetUuid: string, id: string): Promise<unknown> {
  const payer = ActionCharacterModel.of(payerUuid);
  const target = ActionCharacterModel.of(targetUuid);
  if (!payer || !target) throw new Refusal("why.gone", { name: t("someone") });
  const calms = refTo(target.parent);
  if (!stressToClear(target)) throw new Refusal("action.why.noStress", { name: nameOf(calms) });
  refuseIf(whyCannotAfford(refTo(payer.parent), { edge: -1 }));
  // A friend must see the card to apply it.
  const mode = payer === target ? undefined : "public";
  return postCard(ActionMomentModel, { label: t("action.calm"), calms }, { actor: payer.parent, mode, id });
}

/** Asks who spends an Edge, and on whose Stress. Both are given by UUID. It may be `instead` of a Harm that is due. */
export function askToEaseStress(given: { payer?: string; target?: string; instead?: boolean }): Promise<void> {
  const characters = knownActors(isCharacterOf("action"));
  const payers = characters.filter(
    (actor) => actor.isOwner && isStanding(actor) && ActionCharacterModel.of(actor)?.canAfford({ edge: -1 }),
  );
  const [firstPayer] = payers;
  if (!firstPayer) throw new Refusal("action.why.noEdge");
  const { payer = firstPayer.uuid, target = "" } = given;
  return ask({
    id: "calm",
    ruleSet: "action",
    title: t("action.calm"),
    verb: t("action.spend"),
    fields: [
      { name: "payer", label: t("action.moment.payer"), value: payer, options: payers.map(actorOption) },
      { name: "target", label: t("action.moment.target"), value: target, options: characters.map(actorOption) },
    ],
    submit(answers, id) {
      const isTooLate = given.instead && answers.target === target && !isStressedDue(target);
      if (isTooLate) throw new Refusal("action.why.stressedSettled");
      return spendEdge(String(answers.payer), String(answers.target), id);
    },
  });
}
