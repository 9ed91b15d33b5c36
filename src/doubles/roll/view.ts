import { receiptOf } from "../../kit/ledger/effects";
import { nameOf } from "../../kit/who";
import { isGM } from "../../platform/system";
import { signed, t } from "../../platform/text";
import { rollCard } from "./card";
import { hasDice } from "./facts";
import { nudgeView } from "./nudges";
import type { RollCard } from "./result";
import { beyond, working } from "./working";

const TONES: Record<string, string> = { success: "success", win: "success", tie: "partial" };
const MIRRORED: Record<string, string> = { win: "lose", lose: "win" };

/** D6, D7 */
function shown({ result: { roll } }: RollCard): string {
  const pair = t(roll.result ? "doubles.pair" : "doubles.noPair", { face: roll.result });
  return roll.nudges ? `${pair}, ${t("doubles.nudges", { n: roll.nudges })}` : pair;
}

/** The two cards of a contest, as far as this user may see them. The answer holds the verdict for both. */
function sides(card: RollCard) {
  const other = rollCard.of(card.facts.asks ? card.answers[0] : card.request);
  const rival = other?.visible && !other.veiled ? other : undefined;
  const answer = card.facts.asks ? rival : card;
  return { rival, answer, challenge: card.facts.asks ? card : rival };
}

/** The verdict in words, as this card's roller would tell it. */
function verdictOf(card: RollCard) {
  const { answer, challenge } = sides(card);
  const fate = card.veiled ? undefined : answer?.result.fate;
  if (!answer || !fate) return undefined;
  const mirrored = answer !== card;
  const verdict = (mirrored && MIRRORED[fate.verdict]) || fate.verdict;
  const { amount } = fate;
  if (challenge?.facts.aim !== "attack") {
    const detail =
      amount < 0 ? t("doubles.complications", { n: -amount }) : t("doubles.outcomeOf", { n: signed(amount) });
    const detailed = card.facts.aim === "difficulty" && (amount || verdict === "success");
    return {
      words: t(`doubles.verdict.${verdict}`),
      tone: TONES[verdict] ?? "failure",
      detail: detailed ? detail : "",
    };
  }
  const hit = verdict === "hit";
  const { resilience } = challenge.facts.strike;
  const target = answer.facts.actor;
  const applied = target && receiptOf(answer, "damage", target)?.changes[0];
  return {
    words: t(`doubles.${mirrored ? "verdict" : "defender"}.${verdict}`),
    tone: hit === mirrored ? "success" : "failure",
    detail: hit ? t("doubles.effect.damage", { n: amount, name: t(`doubles.score.${resilience}`) }) : "",
    defeated: applied?.after === 0 && t("doubles.defeatedName", { name: nameOf(target) }),
  };
}

export function summary(card: RollCard): string {
  const { facts } = card;
  const verdict = verdictOf(card);
  const own = hasDice(facts) ? shown(card) : t(`doubles.aim.${facts.aim}`);
  return [verdict?.words, verdict?.detail, own].filter(Boolean).join(" · ");
}

export function recount(card: RollCard): string[] {
  const spent = nudgeView(card).spent.map(({ label }) => t("doubles.spentOn", { name: label }));
  return hasDice(card.facts) ? [t("doubles.rolled", { faces: card.result.faces.join(", ") }), ...spent] : [];
}

/** The pair first, then the sixes, then the rest. A third die of the pair's face is no better than the rest (D6). */
function diceView({ result: { faces, thrown } }: RollCard) {
  const first = faces.indexOf(thrown.result);
  const pair = thrown.result ? [first, faces.indexOf(thrown.result, first + 1)] : [];
  return {
    pair: faces.filter((_, die) => pair.includes(die)),
    sixes: faces.filter((face) => face === 6),
    rest: faces.filter((face, die) => face < 6 && !pair.includes(die)),
  };
}

function tags({ facts, result, veiled }: RollCard) {
  const { aim, strike, ware } = facts;
  const attack = aim === "attack";
  return [
    aim !== "defence" && facts.score.name,
    aim === "difficulty"
      ? !veiled && t("doubles.against", { n: result.difficulty })
      : hasDice(facts) && t(`doubles.aim.${aim}`),
    attack && t(`doubles.score.${strike.resilience}`),
    attack && result.weapon && t("doubles.weapon", { n: signed(result.weapon) }),
    result.called && [t(`doubles.called.${strike.called}`), strike.wound].filter(Boolean).join(": "),
    ware?.again && t("doubles.again"),
  ];
}

export function view(card: RollCard) {
  const { facts } = card;
  const { rival, challenge } = sides(card);
  const rolled = hasDice(facts);
  const verdict = verdictOf(card);
  const unspent = rival?.facts.aim === "attack" && verdict?.detail && nudgeView(rival).left;
  return {
    tags: tags(card),
    working: facts.aim === "undefended" ? [] : working(facts),
    aim: facts.aim,
    dice: rolled && diceView(card),
    shown: shown(card),
    beyond: rolled && beyond(facts),
    verdict,
    // A challenge lists its answer already.
    rival: rival &&
      !facts.asks && { name: nameOf(rival.facts.actor) || rival.message.author?.name, shown: shown(rival), unspent },
    fallsShort: !!challenge?.result.called && !challenge.result.reserved,
    nudges: nudgeView(card, facts.aim === "attack" && rival?.result.fate?.verdict === "miss"),
    added: Object.entries(facts.added).map(([key, trait]) => ({ key, ...trait })),
    buttons: [...(card.editable && rolled ? ["addTrait"] : []), ...(isGM() && facts.turn ? ["newRound"] : [])],
  };
}
