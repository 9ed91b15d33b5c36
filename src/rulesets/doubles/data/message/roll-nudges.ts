/** What a nudge can buy (D11), and when it can no longer be spent or taken back. */
import { receiptOf } from "../../../../core/ledger/effect-lines";
import { currentRound } from "../../../../core/rounds";
import { t } from "../../../../foundry/text";
import { inReadersWords } from "./wording";
import { DoublesCharacterModel } from "../actor/character";
import type { RollCard } from "./roll-resolution";

/** What a nudge put into the result buys. The word must not give a hidden result away. */
function gainInResult({ aim, resolution, resultHidden }: RollCard) {
  if (aim === "attack") return "damage";
  if (aim !== "difficulty" || resultHidden) return "result";
  return resolution.fate?.verdict === "success" ? "outcome" : "complication";
}

export function useLabel(card: RollCard, use: string): string {
  if (use === "die") return t("doubles.use.die");
  const tableUse = card.uses[Number(use)];
  return tableUse === undefined ? t(`doubles.use.${gainInResult(card)}`) : inReadersWords(card, tableUse);
}

/** The nudges that have bought something, each with its index. */
export function spentNudges({ resolution }: RollCard): { nudge: number; use: string }[] {
  return resolution.spends.map((use = "", nudge) => ({ nudge, use })).filter(({ use }) => use);
}

export const nudgesLeft = ({ resolution }: RollCard): number => resolution.spends.filter((use) => !use).length;

/** Why dice that this card gave cannot be taken back. Held dice are all alike, so it is when too few are left. */
export function whyDiceAreUsed({ turn, actorDocument }: RollCard, count: number): string | undefined {
  const dice = turn && DoublesCharacterModel.of(actorDocument)?.diceInRound(turn.round);
  return dice?.acted && dice.balance < count ? t("doubles.why.dieUsed") : undefined;
}

/** Held dice lapse with their round, or with a rest, which clears their mark. */
export function whyDiceHaveLapsed(card: RollCard): string | undefined {
  const hasRested = card.actor && receiptOf(card, "held", card.actor)?.mark === null;
  return hasRested || card.turn?.round !== currentRound(card.actorDocument) ? t("doubles.why.roundOver") : undefined;
}

export function whyCannotSpend(card: RollCard, use: string): string | undefined {
  const { fate, returnable } = card.resolution;
  if (use === "die") return whyDiceHaveLapsed(card) ?? (returnable > 0 ? undefined : t("doubles.why.allBack"));
  const hasNothingToSoften = use === "result" && gainInResult(card) === "complication" && !fate?.amount;
  return hasNothingToSoften ? t("doubles.why.softened") : undefined;
}

export function whyCannotTakeBack(card: RollCard, use: string | undefined): string | undefined {
  if (use !== "die") return undefined;
  return whyDiceAreUsed(card, 1) ?? whyDiceHaveLapsed(card);
}
