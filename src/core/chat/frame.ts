/** What every card shows around its own body. */
import { logBug } from "../../foundry/errors";
import { isGM } from "../../foundry/system";
import { renderLoaded, templatePath } from "../../foundry/templates";
import { isolatesAsMarkup, t } from "../../foundry/text";
import { nameOf, portraitOf } from "../actor-ref";
import type { BaseCardModel } from "../data/card";
import type { CardContext, Exchange } from "../data/card-parts";
import { isCardsFault } from "../data/illegal-card";

import { type EffectLine, effectLines, whyCannotApply, whyCannotUndo } from "../ledger/effect-lines";
import { amendmentLines, knownCorrections, knownRulings } from "./amendments";
import { appliedInWords, effectInWords } from "./effect-words";
import { sentenceOf } from "./exchange";
import { knownPassages } from "./narration";
import { rosterContext } from "./roster";

export interface CardPlace {
  /** Whether it is drawn inside the card that it answers. */
  embedded: boolean;
}

function applyLabel({ state, cost }: EffectLine, words: string): string | undefined {
  if (state === "stale") return t("effect.update", { words });
  if (state === "open") return t(cost ? "effect.pay" : "effect.apply", { words });
  return undefined;
}

function effectContext(card: BaseCardModel, line: EffectLine) {
  const words = effectInWords(line);
  const apply = applyLabel(line, words);
  const applied = appliedInWords(line);
  return {
    key: line.key,
    uuid: line.on.uuid,
    state: line.state,
    words,
    apply,
    applied,
    gone: line.state === "gone" && t("why.gone", { name: nameOf(line.on) }),
    whyNotApply: apply && whyCannotApply(card, line),
    mayUndo: applied && line.state !== "settled",
    whyNotUndo: applied && whyCannotUndo(card, line),
  };
}

function headlineContext(exchange: Exchange) {
  return { sentence: sentenceOf(exchange), fromImage: portraitOf(exchange.from), toImage: portraitOf(exchange.to) };
}

function effectsContext(card: BaseCardModel) {
  const lines = effectLines(card);
  const isFolded = ({ bookkeeping, state }: EffectLine) => bookkeeping && (state === "applied" || state === "settled");
  const contexts = (some: EffectLine[]) => some.map((line) => effectContext(card, line));
  return { effects: contexts(lines.filter((line) => !isFolded(line))), bookkeeping: contexts(lines.filter(isFolded)) };
}

/** In a fight, whose turn it is to tell is folded away until they have told it. */
function narrationContext(card: BaseCardModel) {
  const known = knownPassages(card);
  const passages = known.filter(({ isEnding }) => !isEnding);
  const inFight = !!card.requestCard?.isAttack;
  const isFolded = ({ text, asked }: (typeof passages)[number]) => inFight && !text && !asked;
  const begun = passages.filter(({ text, turn }) => text || turn);
  return {
    ending: known.find(({ isEnding }) => isEnding),
    told: begun.filter((passage) => !isFolded(passage)),
    foldedTurns: begun.filter(isFolded),
    untold: passages.filter(({ text, turn, mayWrite }) => !text && !turn && mayWrite),
  };
}

function frameContext(card: BaseCardModel, context: CardContext, { embedded }: CardPlace) {
  const { isEditable: editable, answerStatus, parent: message } = card;
  const tags = [
    ...(context.tags ?? []),
    card.byHand && t("card.byHand"),
    ...card.sharedTags(),
    card.byItself && t("card.byItself"),
    card.difficultyHidden && t("card.hidden"),
    card.request && !card.requestCard && t("why.requestGone"),
  ];
  return {
    ruleSet: card.metadata.ruleSet,
    heading: card.heading,
    embedded,
    label: card.label,
    name: nameOf(card.actor),
    speaker: card.speakerName,
    tags: tags.filter(Boolean),
    discounted: answerStatus !== "counts" && t(`card.standing.${answerStatus}`),
    amendments: amendmentLines(card),
    roster: rosterContext(card),
    ...effectsContext(card),
    ...narrationContext(card),
    working: context.working,
    buttons: context.buttons?.map(({ action, label }) => ({ action, label: t(label) })),
    editable,
    mayCorrect: editable && knownCorrections(card).length > 0,
    mayOverrule: isGM() && knownRulings(card).length > 0,
    mayReveal: isGM() && card.difficultyHidden,
    mayPublish: embedded && editable && message.whisper.length > 0,
    // A request can be changed or closed, and an offer withdrawn, so neither needs a fold for this.
    mayDelete: embedded && editable && card.isRoll,
  };
}

function render(card: BaseCardModel, place: CardPlace): string {
  const { TEMPLATE, SIDE_TEMPLATE, FOLD_TEMPLATE } = card.constructor as typeof BaseCardModel;
  const context = { editable: card.isEditable, resultHidden: card.resultHidden, ...card.prepareContext() };
  const frame = frameContext(card, context, place);
  const { exchange } = card;
  if (!exchange || !SIDE_TEMPLATE) {
    return renderLoaded(templatePath("core/chat/card"), { ...frame, body: renderLoaded(TEMPLATE, context) });
  }
  const hostSaysIt = place.embedded && !!card.hostCard?.exchange;
  return renderLoaded(templatePath("core/chat/exchange"), {
    ...frame,
    headline: !hostSaysIt && headlineContext(exchange),
    body: renderLoaded(SIDE_TEMPLATE, { speaker: card.speakerName, ...context }),
    folded: FOLD_TEMPLATE && renderLoaded(FOLD_TEMPLATE, context),
  });
}

/** Needs no template, since it also tells of one that is missing. */
const notice = (text: string) => `<p class="tercet notice">${foundry.utils.escapeHTML(text)}</p>`;

/** Whatever goes wrong in reading a card stays inside its own frame. */
export function cardHTML(card: BaseCardModel | undefined, place: CardPlace): string {
  if (!card) return notice(t("card.gone"));
  if (!card.isVisible || card.isBroken) return notice(card.summary);
  try {
    return isolatesAsMarkup(render(card, place));
  } catch (error) {
    if (isCardsFault(error)) return notice(t("card.broken"));
    logBug(error, `${card.constructor.name}#prepareContext`);
    return notice(t("card.failed"));
  }
}
