/** D11: what a nudge can buy, spending it, and taking it back. */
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

function whyNot(card: RollCard, use: string): string | undefined {
  const { facts, result } = card;
  if (use === "result" && resultUse(card) === "complication" && !result.fate?.amount) return t("doubles.why.softened");
  if (use !== "die") return undefined;
  if (facts.turn?.round !== currentRound()) return t("doubles.why.roundOver");
  return result.returnable > 0 ? undefined : t("doubles.why.allBack");
}

const whyNotBack = (card: RollCard, use: string | undefined) => (use === "die" ? whyUsed(card) : undefined);

/** `missed` says that the attack is known to have missed, which only its answer can tell. */
export function nudgeView(card: RollCard, missed = false) {
  const { facts, result } = card;
  const left = result.spends.filter((use) => !use).length;
  const uses = [
    ...(facts.aim === "defence" ? [] : ["result"]),
    ...(facts.turn ? ["die"] : []),
    ...Object.keys(facts.uses),
  ];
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
