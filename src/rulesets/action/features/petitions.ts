/** Bargaining over the stakes (A15). The player writes on their proposal, and the GM on the request. */
import { ask } from "../../../core/applications/question-dialog";
import { saveCard } from "../../../core/chat/save";
import * as input from "../../../core/input";
import { Refusal } from "../../../foundry/errors";
import { t, toOptions } from "../../../foundry/text";
import { OUTCOME_KINDS } from "../config";
import type { Outcome } from "../data/message/outcome";
import type { Petition } from "../data/message/petition";
import { ActionProposalModel } from "../data/message/proposal";
import type { ActionRequestModel } from "../data/message/request";
import { checkOutcomeCount } from "../dice/action-roll";

/** Looked up at the moment of writing, since the dice may have fallen while a dialog was open. */
export function openProposalOf(request: ActionRequestModel): ActionProposalModel {
  const proposal = ActionProposalModel.of(request.proposal);
  if (!proposal?.isOpen) throw new Refusal("action.petition.tooLate");
  return proposal;
}

const savePetition = (request: ActionRequestModel, key: string, petition: Petition | undefined) =>
  saveCard(openProposalOf(request), { [`petitions.${key}`]: petition });

export const takePetitionBack = (request: ActionRequestModel, key: string) => savePetition(request, key, undefined);

export function askForOutcome(request: ActionRequestModel): Promise<void> {
  checkOutcomeCount(request.outcomes.length + 1);
  const kinds = toOptions(OUTCOME_KINDS, (kind) => t(`action.kind.${kind}`));
  return ask({
    id: `petition-${request.id}`,
    ruleSet: "action",
    ruleTopic: ActionProposalModel.metadata.type,
    title: t("action.petition.outcome"),
    intro: t("action.about.outcomes"),
    verb: t("proposal.ask"),
    fields: [
      { name: "text", label: t("action.outcome", { n: request.outcomes.length + 1 }), value: "", required: true },
      { name: "kind", label: t("action.kind.name"), value: "benefit", options: kinds },
    ],
    submit: ({ text, kind }, key) =>
      savePetition(request, key, { kind: input.word("kind", kind, OUTCOME_KINDS), text: String(text), shifts: "" }),
  });
}

export function offerBargain(request: ActionRequestModel): Promise<void> {
  const shifts = request.outcomes.map(({ name }) => ({ value: name, label: name }));
  const options = request.automatic ? shifts : [{ value: "", label: t("action.oneDie") }, ...shifts];
  return ask({
    id: `petition-${request.id}`,
    ruleSet: "action",
    ruleTopic: ActionProposalModel.metadata.type,
    title: t("action.bargain"),
    verb: t("proposal.ask"),
    fields: [
      { name: "text", label: t("action.price"), value: "", required: true },
      { name: "shifts", label: t("action.bargainBuys"), value: options[0]?.value ?? "", options },
    ],
    submit: ({ text, shifts }, key) =>
      savePetition(request, key, { kind: "bargain", text: String(text), shifts: String(shifts ?? "") }),
  });
}

/** A granted Outcome changes the stakes, so a roll that is on its way counts on the former ones. */
function addingOutcome(request: ActionRequestModel, { name, kind }: Pick<Outcome, "name" | "kind">) {
  const outcomes = [...request.outcomes, { name, kind, effect: null, harms: false, clock: null, added: true }];
  checkOutcomeCount(outcomes.length);
  return { outcomes, former: [...request.former, JSON.stringify(request.terms)] };
}

export async function decidePetition(
  request: ActionRequestModel,
  key: string,
  state: "granted" | "refused",
): Promise<void> {
  const petition = openProposalOf(request).petitions[key];
  if (!petition) throw new Refusal("action.petition.gone");
  if (request.decisions[key]) return;
  const { kind, text: name } = petition;
  const added = state === "granted" && kind !== "bargain" && addingOutcome(request, { name, kind });
  await saveCard(request, { [`decisions.${key}`]: { ...petition, state }, ...added });
}
