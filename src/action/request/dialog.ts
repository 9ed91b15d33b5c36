import { openRequestDialog } from "../../kit/ui/request-dialog";
import { Refusal } from "../../platform/text";
import { isCharacter, perilOptions } from "../character";
import { actionList } from "../settings";
import { draft, editorActions, editorView, outcomesFrom, rememberOutcomes, tooManyOutcomes } from "../stakes";
import { requestCard } from "./card";

export function openStakesDialog(targets: Actor[]): Promise<void> {
  const drafts = [draft("benefit"), draft("consequence")];
  const peril: { peril: number | null } = { peril: null };
  return openRequestDialog({
    ruleSet: "action",
    template: "action/request-dialog",
    targets,
    accepts: isCharacter,
    state: { label: "", drafts, ...peril, inDanger: false, automatic: false, suggested: "" },
    actions: editorActions(drafts),
    view: () => ({
      editor: editorView(drafts),
      perils: perilOptions(),
      actions: actionList.entries().map(({ key, label }) => ({ value: key, label })),
      refusal: tooManyOutcomes(outcomesFrom(drafts)),
    }),
    async post(state, facts, options) {
      const outcomes = outcomesFrom(drafts);
      if (!outcomes.length) throw new Refusal("action.why.noOutcome");
      await requestCard.post({ ...state, ...facts, outcomes }, options);
      await rememberOutcomes(drafts);
    },
  });
}
