/** What every card shows around its own body, and the buttons that come with that. */
import { isGM } from "../../platform/system";
import { html } from "../../platform/templates";
import { t } from "../../platform/text";
import { openRule } from "../habits/rule-link";
import { barred, cannotApply, linesOf, setApplied } from "../ledger/effects";
import { ruleSetNamed } from "../rule-set";
import { nameOf } from "../who";
import { amendActions, amendments, correctionsOf, rulingsOf } from "./amend";
import type { Card } from "./card";
import { narrationActions, passagesOf } from "./narration";
import { requestActions, roster } from "./request";

function effectViews(card: Card) {
  return linesOf(card).map((line) => ({
    key: line.key,
    uuid: line.on.uuid,
    state: line.state,
    words: t("effect.line", { name: nameOf(line.on), label: line.label }),
    was: line.state === "stale" && line.receipt?.label,
    verb: line.state === "stale" ? "update" : line.cost ? "pay" : "apply",
    done: line.cost ? "paid" : "applied",
    canApply: line.state === "open" || line.state === "stale",
    whyNotApply: line.state !== "applied" && cannotApply(card, line),
    whyNotUndo: barred(line, card) ?? line.final,
  }));
}

function frameView(card: Card) {
  const { facts, kind, editable, standing } = card;
  const view = kind.view(card);
  const passages = passagesOf(card);
  const tags = [
    ...(view.tags ?? []),
    facts.byHand && t("card.byHand"),
    card.hidden && t("card.hidden"),
    facts.request && !card.request && t("why.requestGone"),
  ];
  return {
    ruleSet: kind.ruleSet,
    hasRule: !!ruleSetNamed(kind.ruleSet),
    label: facts.label,
    name: nameOf(facts.actor),
    tags: tags.filter(Boolean),
    discounted: standing !== "counts" && t(`card.standing.${standing}`),
    body: html(kind.template, { editable, veiled: card.veiled, ...view }),
    amendments: amendments(card),
    roster: roster(card),
    effects: effectViews(card),
    told: passages.filter(({ text, turn }) => text || turn),
    untold: passages.filter(({ text, turn, mayWrite }) => !text && !turn && mayWrite),
    working: view.working,
    buttons: view.buttons,
    editable,
    mayCorrect: editable && correctionsOf(card).length > 0,
    mayOverrule: isGM() && rulingsOf(card).length > 0,
    mayReveal: isGM() && card.hidden,
  };
}

/** A card is untrusted input: whatever goes wrong in reading it stays inside its own frame. */
export function cardHTML(card: Card | undefined): string {
  const notice = (key: string) => html("kit/notice", { text: t(key) });
  if (!card) return notice("card.gone");
  if (!card.visible) return html("kit/notice", { text: card.summary });
  try {
    return card.broken ? notice("card.broken") : html("kit/card", frameView(card));
  } catch (error) {
    console.warn(error);
    return notice("card.broken");
  }
}

export const frameActions: Record<string, (card: Card, data: DOMStringMap, event: MouseEvent) => unknown> = {
  ...requestActions,
  ...amendActions,
  ...narrationActions,
  rule: (card) => openRule(card.kind.ruleSet, card.kind.type),
  apply: (card, data) => setApplied(card, data, true),
  undo: (card, data) => setApplied(card, data, false),
};
