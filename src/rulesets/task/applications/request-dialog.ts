import { partyMembers } from "../../../core/actors";
import type { Parts } from "../../../core/applications/application";
import { RequestDialog } from "../../../core/applications/request-dialog";
import { isCharacterOf } from "../../../core/data/actor";
import type { BaseProposalModel } from "../../../core/data/proposal";
import type { RequestOpening } from "../../../core/rule-sets";
import { fitName } from "../../../core/text-limits";
import { templatePath } from "../../../foundry/templates";
import { REQUEST_KINDS } from "../config";
import { SkillModel } from "../data/item/items";
import { TaskProposalModel } from "../data/message/proposal";
import type { TaskRequestModel } from "../data/message/request";
import { defaultTerms, type Terms, termsOf } from "../data/message/terms";
import { proposedRoll } from "../features/answering";
import { type Settling, settlingFields, USUAL_SETTLING } from "../features/settling";
import { statList } from "../settings";
import { ladderOdds } from "./roll-preview";
import { termsEditorContext } from "./terms-editor";

interface RequestState extends Terms, Settling {
  label: string;
  stat: string;
  skill: string;
}

/** Where the GM sets the difficulty. */
export class TaskRequestDialog extends RequestDialog<RequestState, TaskRequestModel> {
  static override PARTS: Parts = {
    body: { template: templatePath("rulesets/task/applications/request-dialog") },
    ...super.PARTS,
  };

  constructor(opening: RequestOpening) {
    super("task", opening);
  }

  protected override _defaultState(proposal: BaseProposalModel | undefined): RequestState {
    const state = { label: "", stat: "", skill: "", ...defaultTerms(), ...USUAL_SETTLING };
    if (!(proposal instanceof TaskProposalModel)) return state;
    return { ...state, label: proposal.label, kind: proposal.kind, work: proposal.work };
  }

  /** A Task has no list of consequences, so it goes into what the roll is about. */
  protected override _addConsequence(state: RequestState, text: string): void {
    state.label = fitName([state.label, text].filter(Boolean).join(": "));
  }

  protected override _stateOf(request: TaskRequestModel): RequestState {
    const { label, stat, skill, settled } = request;
    return { label, stat, skill, ...termsOf(request), ...(settled ?? USUAL_SETTLING) };
  }

  protected override _terms(): Partial<TaskRequestModel> {
    const { label, stat, skill, waived, result, reason } = this.formState;
    return {
      label,
      stat,
      skill: skill.trim(),
      ...termsOf(this.formState),
      settled: waived ? { result, reason } : null,
    };
  }

  protected override get hasDifficulty(): boolean {
    return !this.formState.waived;
  }

  /** A request that is posted already has its own button for saying that no roll is needed. */
  protected override _prepareFormContext(): object {
    return { ...super._prepareFormContext(), mayWaive: !!this.opening.proposal };
  }

  protected override _prepareControls(): object {
    const state = this.formState;
    const { proposal, changing } = this.opening;
    const proposed = TaskProposalModel.of(proposal?.id ?? changing?.proposal);
    const planned = proposed && proposedRoll(proposed, state);
    return {
      ...termsEditorContext(state, REQUEST_KINDS),
      ladderOdds: planned && ladderOdds(planned.pool, planned.facts, planned.deed),
      settling: state.waived && settlingFields(state),
      stats: statList.entries.map(({ key, label }) => ({ value: key, label })),
      skills: this.#skillNames,
      skillListId: `${this.id}-skills`,
    };
  }

  /** Those of whoever is asked, to pick from. Any other name can be typed. */
  get #skillNames(): string[] {
    const { targets } = this;
    const asked = targets.length ? targets : partyMembers(isCharacterOf("task"));
    return [...new Set(asked.flatMap((actor) => SkillModel.ownedBy(actor)).map(({ name }) => name))].sort();
  }
}
