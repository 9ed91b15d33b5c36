/** Extras defend by themselves and take their damage, on the active GM's client. With no GM online, they wait as anyone does. */
import { landingOf } from "../../foundry/dice-so-nice";
import { actorAt } from "../../foundry/documents";
import { flag } from "../../foundry/fields";
import { listedSetting } from "../../foundry/settings";
import { slug } from "../actor-ref";
import { inTurn } from "../applications/actions";
import { unanswered } from "../chat/roster";
import { BaseActorModel } from "../data/actor";
import { type BaseCardModel, cardOf } from "../data/card";
import { applyEffect, undoEffect } from "../ledger/apply-effects";
import { type EffectLine, effectLines, whyCannotApply, whyCannotUndo } from "../ledger/effect-lines";
import { signature } from "../ledger/receipt";
import { ruleSetOf } from "../rule-sets";
import { claim } from "./claims";

export const extrasDefend = listedSetting("extrasDefend", () => flag(true));

export function isExtra(actor: Actor): boolean {
  const metadata = BaseActorModel.of(actor)?.metadata;
  return !!metadata && !metadata.linked && !actor.hasPlayerOwner;
}

/** What each defence asked of its extra when this tab last looked, by the answer's id and the effect's key. */
const lastAsked = new Map<string, Record<string, string>>();

const linesOnExtra = (answer: BaseCardModel): EffectLine[] =>
  effectLines(answer).filter(({ on }) => on.uuid === answer.actor?.uuid);

/**
 * Brings an extra in step with its defence. What the GM has undone stays undone, until the blow itself changes. Receipts
 * are harmless to write twice, but an Item is not, so only the tab that has just defended grants one.
 */
async function takeEffects(answerId: string, { isNew = false } = {}): Promise<void> {
  const answer = cardOf(answerId);
  if (!answer?.isVisible || !answer.counts) return;
  const lines = linesOnExtra(answer);
  const before = isNew ? {} : lastAsked.get(answerId);
  const listed = lines.filter(({ state }) => state !== "withdrawn");
  lastAsked.set(answerId, Object.fromEntries(listed.map((line) => [line.key, signature(line)])));
  for (const line of lines.filter(({ item }) => isNew || !item)) {
    const hasChanged = !!before && before[line.key] !== signature(line);
    const isDue = line.state === "stale" || (line.state === "open" && hasChanged);
    if (isDue && !whyCannotApply(answer, line)) await applyEffect(answer, line.key, line.on.uuid);
    if (line.state === "withdrawn" && !whyCannotUndo(answer, line)) await undoEffect(answer, line.key, line.on.uuid);
  }
}

async function defend(attackId: string, actor: Actor): Promise<void> {
  const message = cardOf(attackId)?.parent;
  if (!message || !(await claim(message, slug(actor.uuid)))) return;
  const attack = cardOf(attackId);
  const answerOf = () => cardOf(attackId)?.answers.find((answer) => answer.actor?.uuid === actor.uuid);
  if (!attack || answerOf()) return;
  await ruleSetOf(actor)?.fight?.defend(actor, attack, { byItself: true });
  const answer = answerOf();
  if (!answer) return;
  await landingOf(answer.parent);
  await takeEffects(answer.id, { isNew: true });
}

/** Call it when an attack or its answer has changed. One extra's defences take turns, so each knows of the last. */
export async function actForExtras(card: BaseCardModel): Promise<void> {
  const attack = card.isAttack ? card : card.requestCard;
  if (!game.user.isActiveGM || !extrasDefend.get() || !attack?.isAttack || !attack.isVisible) return;
  const defenders = unanswered(attack)
    .filter((target) => attack.isAttackOn(target))
    .map(({ uuid }) => actorAt(uuid))
    .filter((actor) => !!actor)
    .filter(isExtra);
  const defended = attack.answers.filter(({ byItself }) => byItself);
  await Promise.all([
    ...defenders.map((actor) => inTurn(`extra-${actor.uuid}`, () => defend(attack.id, actor))),
    ...defended.map(({ id, actor }) => inTurn(`extra-${actor?.uuid}`, () => takeEffects(id))),
  ]);
}
