/** The rows of Outcomes, which the roll dialog and the GM's request both have. */
import type { AppOptions } from "../../../core/applications/application";
import { Refusal } from "../../../foundry/errors";
import { isGM } from "../../../foundry/system";
import { t, toOptions } from "../../../foundry/text";
import { LEVELS, OUTCOME_KINDS, perilName } from "../config";
import { ClockModel } from "../data/actor/clock";
import {
  blankDraft,
  fillFirstBlank,
  isSaved,
  type OutcomeDraft,
  outcomeShortcuts,
  toggleSaved,
} from "../features/outcome-drafts";

interface EditingDialog {
  formState: { drafts: OutcomeDraft[] };
}

export function stakesEditorContext(drafts: OutcomeDraft[]) {
  const clocks = ClockModel.inWorld().filter((clock) => isGM() || clock.isShown);
  return {
    gm: isGM(),
    rows: drafts.map((draft, index) => ({
      ...draft,
      n: index + 1,
      hint: t(`action.hint.${draft.kind}`),
      saved: isSaved(draft),
    })),
    kinds: toOptions(OUTCOME_KINDS, (kind) => t(`action.kind.${kind}`)),
    additions: toOptions(OUTCOME_KINDS, (kind) => t(`action.add.${kind}`)),
    effects: toOptions(LEVELS, (n) => t("effect.line", { name: t("action.effectOf", { n }), label: perilName(n) })),
    clocks: clocks.map(({ parent }) => ({ value: parent.uuid, label: parent.name })),
    shortcuts: outcomeShortcuts().map((terms) => ({ ...terms, saved: isGM() && isSaved(terms) })),
  };
}

export const STAKES_EDITOR_ACTIONS: AppOptions["actions"] = {
  addOutcome(this: EditingDialog, _event, { dataset }) {
    this.formState.drafts.push(blankDraft(dataset.key === "consequence" ? "consequence" : "benefit"));
  },
  removeOutcome(this: EditingDialog, _event, { dataset }) {
    this.formState.drafts.splice(Number(dataset.key), 1);
  },

  useOutcome(this: EditingDialog, _event, { dataset }) {
    const terms = outcomeShortcuts()[Number(dataset.key)];
    if (terms) fillFirstBlank(this.formState.drafts, { ...blankDraft(terms.kind), ...terms });
  },
  saveOutcome(this: EditingDialog, _event, { dataset }) {
    const index = Number(dataset.key);
    const draft = this.formState.drafts[index];
    if (!draft?.name) throw new Refusal("input.blank", { field: t("action.outcome", { n: index + 1 }) });
    return toggleSaved(draft);
  },
};
