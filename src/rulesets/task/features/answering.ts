/** What an answer to a request starts on. The card's odds and its one-click roll both come from here. */
import { orRefusal, Refusal } from "../../../foundry/errors";
import { TaskCharacterModel } from "../data/actor/character";
import { SkillModel } from "../data/item/items";
import { TaskProposalModel } from "../data/message/proposal";
import type { TaskRequestModel } from "../data/message/request";
import { poolOf } from "../data/message/roll-facts";
import type { Terms } from "../data/message/terms";
import { defaultState, type DialogState } from "./deed-drafts";
import { deedFor, type Occasion, rollerFor } from "./roll-planning";
import { untickOthers } from "./shelves";

/** The `key` of the one-click roll that takes the GM's suggestion, whatever the player proposed. */
export const AS_SUGGESTED = "suggested";

/** The proposal that this character made, if the request replies to one. */
export function proposalOf({ request, character }: Occasion): TaskProposalModel | undefined {
  const proposal = TaskProposalModel.of(request?.proposal);
  return character && proposal?.actor?.uuid === character.parent.uuid ? proposal : undefined;
}

/** The keys of those of the suggested Stat and Skill that the character has. */
export function suggestedPicks({ request, character }: Occasion): string[] {
  if (!request?.isVisible || !character) return [];
  const isNamed = ({ name }: SkillModel) => !name.trim().localeCompare(request.skill, "en", { sensitivity: "base" });
  const stat = character.scores.find(({ key }) => key === request.stat);
  const skill = SkillModel.ownedBy(character.parent).find(isNamed);
  return [stat?.key, skill?.id].filter((key) => key !== undefined);
}

const stateOf = (proposal: TaskProposalModel | undefined): DialogState => ({
  ...defaultState(),
  ...structuredClone(proposal?.plan),
});

/** The character's proposal, with the GM's suggestion laid over it unless it is to be rolled `asProposed`. */
export function answerState(occasion: Occasion, { asProposed }: { asProposed: boolean }): DialogState {
  const proposal = proposalOf(occasion);
  const state = stateOf(proposal);
  if (proposal && asProposed) return state;
  for (const key of suggestedPicks(occasion)) {
    state.picks[key] = true;
    untickOthers(state, occasion, key);
  }
  return state;
}

/** Nothing, if its pool is past the limits. */
function plannedRoll(state: DialogState, occasion: Occasion) {
  const facts = rollerFor(state, occasion);
  const deed = deedFor(state, state, occasion);
  const pool = orRefusal(() => poolOf(facts, deed));
  return pool instanceof Refusal ? undefined : { facts, deed, pool };
}

export type PlannedRoll = NonNullable<ReturnType<typeof plannedRoll>>;

export const occasionOf = (request: TaskRequestModel, actor: Actor | undefined): Occasion => ({
  character: TaskCharacterModel.of(actor),
  terms: request,
  retry: undefined,
  request,
});

/** What one click would roll in answer to a request. */
export const oneClickRoll = (occasion: Occasion, { asProposed = true } = {}): PlannedRoll | undefined =>
  occasion.character && plannedRoll(answerState(occasion, { asProposed }), occasion);

/** What a proposal would roll by itself, or on the `terms` that the GM has in mind. */
export function proposedRoll(proposal: TaskProposalModel, terms?: Terms): PlannedRoll | undefined {
  const character = TaskCharacterModel.of(proposal.actorDocument);
  const { kind, work } = proposal;
  return character && plannedRoll({ ...stateOf(proposal), kind, work }, { character, terms, retry: undefined });
}
