/** A roll's verdict, as far as this user may know it. A challenge reads its own from the card that answers it. */
import { signed, t } from "../../../../foundry/text";
import { type Resilience, scoreName } from "../../config";
import type { RollCard, Verdict } from "./roll-resolution";

export interface KnownVerdict {
  /** For this card's roller; an attack is a hit or a miss on both its cards. */
  verdict: Verdict;
  /** Against a Difficulty. Below 0, it counts Complications. */
  outcome?: number;
  /** If the verdict is an attack's: what it does, and the defender's card. */
  blow?: { damage: number; resilience: Resilience; defence: RollCard };
}

const FOR_THE_OTHER_SIDE: Partial<Record<Verdict, Verdict>> = { win: "lose", lose: "win" };

/** The card that began a contest or an attack, if this user may see it. That may be this one. */
export const knownChallenge = (card: RollCard): RollCard | undefined => (card.asks ? card : card.knownRival);

export function knownVerdict(card: RollCard): KnownVerdict | undefined {
  // An attack that was answered before it became harmless keeps that answer's verdict, which the GM may have ruled.
  if (card.resolution.isHarmless && !card.answers.length) return { verdict: "miss" };
  const answer = card.asks ? card.knownRival : card;
  const fate = answer?.resolution.fate;
  if (card.resultHidden || !answer || !fate) return undefined;
  const { verdict, amount } = fate;
  const challenge = knownChallenge(card);
  if (challenge?.aim === "attack") {
    return { verdict, blow: { damage: amount, resilience: challenge.strike.resilience, defence: answer } };
  }
  if (card.aim === "difficulty") return { verdict, outcome: amount };
  return { verdict: answer === card ? verdict : (FOR_THE_OTHER_SIDE[verdict] ?? verdict) };
}

/** For this card's roller. A miss is good news for whoever defends. */
export const isGoodNews = (card: RollCard, { verdict, blow }: KnownVerdict): boolean =>
  (blow?.defence === card ? ["miss"] : ["success", "win", "hit"]).includes(verdict);

export const describeDamage = (damage: number, resilience: Resilience): string =>
  t("doubles.effect.damage", { n: damage, name: scoreName(resilience) });

function detailOf({ verdict, outcome, blow }: KnownVerdict): string {
  if (blow) return verdict === "hit" ? describeDamage(blow.damage, blow.resilience) : "";
  if (outcome === undefined) return "";
  if (outcome < 0) return t("doubles.complications", { n: -outcome });
  return outcome || verdict === "success" ? t("doubles.outcomeOf", { n: signed(outcome) }) : "";
}

/** The verdict as this card's roller would tell it. */
export function describeVerdict(card: RollCard, known: KnownVerdict): { words: string; detail: string } {
  const { verdict, blow } = known;
  const detail = detailOf(known);
  if (blow?.defence !== card) return { words: t(`doubles.verdict.${verdict}`), detail };
  return { words: t(verdict === "hit" ? "doubles.defender.hit" : "doubles.defender.miss"), detail };
}
