/** D11: what a nudge can buy, spending it, and taking it back. */
import { receiptOf } from "../../kit/ledger/effects";
import { currentRound } from "../../kit/table/rounds";
import { Refusal, t } from "../../platform/text";
import { whyUsed } from "./effects";
import type { RollCard } from "./result";

/** What a nudge put into the result buys. The words may not tell a veiled roller how they fared. */
function resultUse({ facts: { aim }, result, veiled }: RollCard): string {
  if (aim === "attack") return "damage";
  if (aim !== "difficulty" || veiled) return "result";
  return result.fate?.verdict === "success" ? "outcome" : "complication";
}

const labelOf = (card: RollCard, use: string): string =>
  card.facts.uses[Number(use)] ?? t(`doubles.use.${use === "die" ? use : resultUse(card)}`);

/** D10: held dice lapse with their round, or with a rest, which clears their mark. */
function whyLapsed(card: RollCard): string | undefined {
  const { turn, actor } = card.facts;
  const rested = actor && receiptOf(card, "held", actor)?.mark === null;
  return rested || turn?.round !== currentRound() ? t("doubles.why.roundOver") : undefined;
}

function whyNot(card: RollCard, use: string): string | undefined {
  const { result } = card;
  if (use === "result" && resultUse(card) === "complication" && !result.fate?.amount) return t("doubles.why.softened");
  if (use !== "die") return undefined;
  return whyLapsed(card) ?? (result.returnable > 0 ? undefined : t("doubles.why.allBack"));
}

const whyNotBack = (card: RollCard, use: string | undefined) =>
  use === "die" ? (whyUsed(card) ?? whyLapsed(card)) : undefined;

/** `missed` says that the attack is known to have missed, which only its answer can tell. */
export function nudgeView(card: RollCard, missed = false) {
  const { facts, result } = card;
  const left = result.spends.filter((use) => !use).length;
  const uses = result.uses.filter((use) => use !== "result" || facts.aim !== "defence");
  return {
    left,
    reserved: result.reserved,
    spent: result.spends.flatMap((use, nudge) =>
      use ? { nudge, label: labelOf(card, use), whyNot: whyNotBack(card, use) } : [],
    ),
    uses: uses.map((use) => ({
      use,
      label: labelOf(card, use),
      own: !(use in facts.uses),
      whyNot: missed && use === "result" ? t("doubles.why.missed") : whyNot(card, use),
    })),
  };
}

export const nudgeActions = {
  spend(card: RollCard, { key = "" }: DOMStringMap): unknown {
    const nudge = card.result.spends.indexOf(undefined);
    const text = whyNot(card, key);
    if (text) throw new Refusal("say", { text });
    return nudge >= 0 && card.save({ [`spends.${nudge}`]: key });
  },
  takeBack(card: RollCard, { key = "" }: DOMStringMap): unknown {
    const text = whyNotBack(card, card.facts.spends[key]);
    if (text) throw new Refusal("say", { text });
    return card.save({ [`spends.${key}`]: undefined });
  },
};
