/** The context of a Doubles roll's template. */
import type { CardContext } from "../../../core/data/card-parts";
import { isGM } from "../../../foundry/system";
import { signed, t } from "../../../foundry/text";
import { scoreName } from "../config";
import type { DoublesRollModel } from "../data/message/roll";
import { describeCall } from "../data/message/roll-exchange";
import { hasDice, poolOf } from "../data/message/roll-facts";
import { nudgesLeft, spentNudges, useLabel, whyCannotSpend, whyCannotTakeBack } from "../data/message/roll-nudges";
import { describeDice, workingOf } from "../data/message/roll-text";
import { describeVerdict, isGoodNews, type KnownVerdict, knownVerdict } from "../data/message/roll-verdict";
import { describeLimits } from "../dice/doubles-roll";
import { inReadersWords } from "../data/message/wording";

function aimTag(card: DoublesRollModel): string | false {
  if (card.aim === "difficulty") return !card.resultHidden && t("doubles.against", { n: card.resolution.difficulty });
  return hasDice(card) && t(`doubles.aim.${card.aim}`);
}

function tagsOf(card: DoublesRollModel): unknown[] {
  const { aim, score, strike, ware } = card;
  const { weapon } = card.resolution;
  return [
    aim !== "defence" && inReadersWords(card, score.name),
    aimTag(card),
    aim === "attack" && scoreName(strike.resilience),
    aim === "attack" && weapon && t("doubles.weapon", { n: signed(weapon) }),
    describeCall(card),
    ware?.again && t("doubles.again"),
  ];
}

function toneOf(card: DoublesRollModel, known: KnownVerdict): string {
  if (known.verdict === "tie") return "partial";
  return isGoodNews(card, known) ? "success" : "failure";
}

function nudgesContext(card: DoublesRollModel, known: KnownVerdict | undefined) {
  const { uses, reserved } = card.resolution;
  const hasMissed = card.aim === "attack" && known?.verdict === "miss";
  // A defence has no Outcome or damage to improve, and neither has a miss.
  const offered = uses.filter((use) => use !== "result" || (card.aim !== "defence" && !hasMissed));
  const buttons = offered.map((use) => ({
    use,
    label: useLabel(card, use),
    whyNot: whyCannotSpend(card, use),
  }));
  return {
    left: nudgesLeft(card),
    reserved,
    spent: spentNudges(card).map(({ nudge, use }) => ({
      nudge,
      label: useLabel(card, use),
      whyNot: whyCannotTakeBack(card, use),
    })),
    ruleUses: buttons.filter(({ use }) => !(use in card.uses)),
    tableUses: buttons.filter(({ use }) => use in card.uses),
  };
}

function buttonsOf(card: DoublesRollModel): CardContext["buttons"] {
  const buttons: CardContext["buttons"] = [];
  if (card.isEditable && hasDice(card)) buttons.push({ action: "addTrait", label: "doubles.addTrait" });
  if (isGM() && card.turn) buttons.push({ action: "newRound", label: "doubles.newRound" });
  return buttons;
}

export function rollContext(card: DoublesRollModel): CardContext {
  const known = knownVerdict(card);
  return {
    tags: tagsOf(card),
    working: card.aim === "undefended" ? [] : workingOf(card),
    buttons: buttonsOf(card),
    dice: hasDice(card) && card.resolution.roll.groups,
    shown: describeDice(card),
    limits: hasDice(card) && describeLimits(poolOf(card)),
    verdict: known && { ...describeVerdict(card, known), tone: toneOf(card, known) },
    hasDifficulty: card.aim === "difficulty",
    guard: card.aim === "guard" && { held: card.held },
    nudges: nudgesContext(card, known),
    added: Object.entries(card.added).map(([key, trait]) => ({ key, ...trait })),
  };
}
