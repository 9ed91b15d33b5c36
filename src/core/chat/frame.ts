/** What every card shows around its own body. */
import { logBug } from "../../foundry/errors";
import { isGM } from "../../foundry/system";
import { renderLoaded, templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import type { BaseCardModel } from "../data/card";
import { isCardsFault } from "../data/illegal-card";
import { type EffectLine, effectLines, whyCannotApply, whyCannotUndo } from "../ledger/effect-lines";
import { amendmentLines, knownCorrections, knownRulings } from "./amendments";
import { knownPassages } from "./narration";
import { rosterContext } from "./roster";

function applyLabel({ state, cost }: EffectLine, words: string): string | undefined {
  if (state === "stale") return t("effect.update", { words });
  if (state === "open") return t(cost ? "effect.pay" : "effect.apply", { words });
  return undefined;
}

function appliedLabel({ state, cost, receipt }: EffectLine, words: string): string | undefined {
  if (state === "open") return undefined;
  if (state === "applied") return t(cost ? "effect.paid" : "effect.applied", { words });
  return t("effect.stale", { words: (state === "stale" && receipt?.label) || words });
}

function effectContext(card: BaseCardModel, line: EffectLine) {
  const words = t("effect.line", { name: nameOf(line.on), label: line.label });
  const apply = applyLabel(line, words);
  const applied = appliedLabel(line, words);
  return {
    key: line.key,
    uuid: line.on.uuid,
    state: line.state,
    words,
    apply,
    applied,
    whyNotApply: apply && whyCannotApply(card, line),
    whyNotUndo: applied && whyCannotUndo(card, line),
  };
}

function frameContext(card: BaseCardModel) {
  const { isEditable: editable, answerStatus, resultHidden } = card;
  const { TEMPLATE } = card.constructor as typeof BaseCardModel;
  const context = card.prepareContext();
  const passages = knownPassages(card);
  const tags = [
    ...(context.tags ?? []),
    card.byHand && t("card.byHand"),
    card.difficultyHidden && t("card.hidden"),
    card.request && !card.requestCard && t("why.requestGone"),
  ];
  return {
    ruleSet: card.metadata.ruleSet,
    heading: card.heading,
    label: card.label,
    name: nameOf(card.actor),
    tags: tags.filter(Boolean),
    discounted: answerStatus !== "counts" && t(`card.standing.${answerStatus}`),
    body: renderLoaded(TEMPLATE, { editable, resultHidden, ...context }),
    amendments: amendmentLines(card),
    roster: rosterContext(card),
    effects: effectLines(card).map((line) => effectContext(card, line)),
    told: passages.filter(({ text, turn }) => text || turn),
    untold: passages.filter(({ text, turn, mayWrite }) => !text && !turn && mayWrite),
    working: context.working,
    buttons: context.buttons?.map(({ action, label }) => ({ action, label: t(label) })),
    editable,
    mayCorrect: editable && knownCorrections(card).length > 0,
    mayOverrule: isGM() && knownRulings(card).length > 0,
    mayReveal: isGM() && card.difficultyHidden,
  };
}

/** Needs no template, since it also tells of one that is missing. */
const notice = (text: string) => `<p class="tercet notice">${foundry.utils.escapeHTML(text)}</p>`;

/** Whatever goes wrong in reading a card stays inside its own frame. */
export function cardHTML(card: BaseCardModel | undefined): string {
  if (!card) return notice(t("card.gone"));
  if (!card.isVisible || card.isBroken) return notice(card.summary);
  try {
    return renderLoaded(templatePath("core/chat/card"), frameContext(card));
  } catch (error) {
    if (isCardsFault(error)) return notice(t("card.broken"));
    logBug(error, `${card.constructor.name}#prepareContext`);
    return notice(t("card.failed"));
  }
}
