/** What follows when one of a card's effects fills someone's Stress (A18). */
import { type ActorRef, refTo } from "../../../../core/actor-ref";
import { knownActors } from "../../../../core/actors";
import { isCharacterOf } from "../../../../core/data/actor";
import type { BaseCardModel } from "../../../../core/data/card";
import type { CardEffect } from "../../../../core/data/card-parts";
import { receiptOf } from "../../../../core/ledger/effect-lines";
import type { Receipt } from "../../../../core/ledger/receipt";
import { t } from "../../../../foundry/text";
import { MOST_STRESS, STRESSED } from "../../config";
import { ActionCharacterModel } from "../actor/character";
import { isStressedDue } from "./moment";

const fillsStress = ({ changes }: Receipt): boolean =>
  changes.some(({ counter, after }) => counter === "stress" && after === MOST_STRESS);

/** Whether this price was the last to fill someone's Stress, which is still full. */
function overwhelms(card: BaseCardModel, key: string, on: ActorRef): boolean {
  const receipt = receiptOf(card, key, on);
  if (!receipt || !fillsStress(receipt)) return false;
  const character = ActionCharacterModel.of(on.uuid);
  return !!character?.isOverwhelmed && Object.values(character.receipts).findLast(fillsStress) === receipt;
}

/** Those whose Stress these prices have filled, and who have yet to take the Harm or be eased. */
export const overwhelmedBy = (card: BaseCardModel, prices: CardEffect[]): ActorRef[] =>
  prices
    .filter(({ key, on }) => on && overwhelms(card, key, on))
    .map(({ on }) => on)
    .filter((on) => !!on);

/** Anyone's Edge can spare a character the Harm of full Stress, and so change the card. */
export const whoCouldSpare = (card: BaseCardModel, prices: CardEffect[]): ActorRef[] =>
  overwhelmedBy(card, prices).length ? knownActors(isCharacterOf("action")).map(refTo) : [];

/** An Edge spares a character until the Harm is applied. */
function takesStressed(card: BaseCardModel, key: string, on: ActorRef): boolean {
  const receipt = receiptOf(card, key, on);
  if (receiptOf(card, "stressed", on)) return !!receipt && fillsStress(receipt);
  return overwhelms(card, key, on) && isStressedDue(on.uuid);
}

export function stressedBy(card: BaseCardModel, prices: CardEffect[]): CardEffect[] {
  const victims = new Map<string, ActorRef>();
  for (const { key, on } of prices) if (on && takesStressed(card, key, on)) victims.set(on.uuid, on);
  const label = t("action.effect.harm", { n: STRESSED.value, name: t("action.stressed") });
  return [...victims.values()].map((on) => ({ key: "stressed", on, label, mark: STRESSED }));
}
