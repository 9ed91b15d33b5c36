/** The GM's request: a Task, a Saving Throw or a Gut Check, asked of one character, several or anyone. */
import type { Card } from "../kit/card/card";
import { defineCard } from "../kit/card/kind";
import { ask } from "../kit/ui/ask";
import { openRequestDialog } from "../kit/ui/request-dialog";
import { maybe, oneOf } from "../platform/fields";
import { t } from "../platform/text";
import { task } from "../rules";
import { isCharacter } from "./character";
import { openDialog } from "./dialog/dialog";
import { KINDS, plainTerms, rungName, terms, termsOf, termsView, termTags, worded } from "./terms";

/** T2 */
const REASONS = ["story", "obvious", "unimportant"] as const;
const SETTLEMENTS = ["success", "failure"] as const;

const schema = () => ({ ...terms(), settled: maybe({ result: oneOf(SETTLEMENTS), reason: oneOf(REASONS) }) });

const settle = (card: Card) =>
  ask({
    id: `settle-${card.id}`,
    ruleSet: "task",
    title: t("task.settle"),
    verb: t("task.settle"),
    questions: [
      { name: "result", label: t("task.result.name"), value: "success", options: worded("result", SETTLEMENTS) },
      { name: "reason", label: t("task.reason.name"), value: "story", options: worded("reason", REASONS) },
    ],
    submit: (settled) => card.save({ settled, "asks.closed": { answers: card.answers.map(({ id }) => id) } }),
  });

export const requestCard = defineCard(schema, {
  type: "taskRequest",
  ruleSet: "task",
  template: "task/request",
  resolve({ facts }) {
    if (facts.kind === "contest") throw new RangeError("A contest starts with a roll");
  },
  summary: ({ facts: { settled, kind, difficulty } }) =>
    settled ? t(`task.result.${settled.result}`) : `${t(`task.kind.${kind}`)}, ${rungName(difficulty)}`,
  view: ({ facts, veiled, editable }) => ({
    tags: termTags(facts),
    rung: !veiled && { ...task.rung(facts.difficulty), fixed: facts.fixed, name: rungName(facts.difficulty) },
    settled: facts.settled,
    maySettle: editable && !facts.asks?.closed,
  }),
  passages: ({ facts }) =>
    facts.settled ? [{ slot: "settled", label: t(`task.result.${facts.settled.result}`) }] : [],
  accepts: isCharacter,
  answer: (card, actor, event) => openDialog({ actor, event, answering: card }),
  actions: { settle, reopen: (card) => card.save({ settled: null, "asks.closed": null }) },
});

export function request(targets: Actor[]): Promise<void> {
  const state = { label: "", ...plainTerms() };
  const kinds = KINDS.filter((kind) => kind !== "contest");
  return openRequestDialog({
    ruleSet: "task",
    template: "task/request-dialog",
    targets,
    accepts: isCharacter,
    hideable: true,
    state,
    view: () => termsView(state, kinds),
    post: (_, facts, options) => requestCard.post({ label: state.label, ...termsOf(state), ...facts }, options),
  });
}
