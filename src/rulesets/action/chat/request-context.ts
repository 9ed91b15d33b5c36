/** The contexts of the templates of the GM's stakes. */
import type { CardContext } from "../../../core/data/card-parts";
import { isGM } from "../../../foundry/system";
import { t } from "../../../foundry/text";
import { GRADES } from "../../../rules/action/grade";
import { perilTag } from "../config";
import type { ActionCharacterModel } from "../data/actor/character";
import { describeOutcome, severityOf } from "../data/message/outcome";
import type { Petition } from "../data/message/petition";
import { ActionProposalModel } from "../data/message/proposal";
import type { ActionRequestModel } from "../data/message/request";
import { effectOn } from "../data/message/roll-resolution";
import { actionName } from "../data/message/roll-text";
import { forecast, knownForecast } from "../features/forecast";
import { proposalOn } from "../features/roll-state";
import { actionList } from "../settings";

export function petitionInWords({ kind, text, shifts }: Petition): string {
  if (kind !== "bargain") return t(`action.petition.asks.${kind}`, { text });
  return t(shifts ? "action.petition.asks.shift" : "action.petition.asks.die", { text, name: shifts });
}

/** A granted Outcome is in the list instead. Once the dice have fallen, only a Bargain that was struck still matters. */
function petitionsContext(proposal: ActionProposalModel) {
  const { isOpen, isEditable } = proposal;
  return proposal.petitionLines
    .filter(({ kind, state }) => (state === "granted" ? kind === "bargain" : isOpen))
    .map((line) => {
      const mayDecide = isGM() && line.state === "open";
      return {
        key: line.key,
        words: petitionInWords(line),
        state: t(`action.petition.state.${line.state}`),
        mayDecide,
        mayTakeBack: isOpen && !mayDecide && line.state !== "refused" && isEditable,
      };
    });
}

/** Stakes for one character have that one's odds and Effects, until they have answered. */
function soleForecast(request: ActionRequestModel) {
  const [target, ...others] = request.asks?.targets ?? [];
  const isOpen = !request.answers.length && !request.asks?.closed && !request.isCalledOff;
  return target && !others.length && isOpen ? knownForecast(target, request) : undefined;
}

function stakesContext(request: ActionRequestModel, proposal: ActionProposalModel | undefined): CardContext {
  const { suggested, automatic } = request;
  const expected = soleForecast(request);
  const peril = expected?.facts.peril ?? request.peril;
  const isGroupOpen = request.groupLines().some(({ verdict }) => !verdict);
  return {
    tags: [
      suggested && suggested !== proposal?.using && t("action.suggests", { name: actionList.labelOf(suggested) }),
      peril !== null && perilTag(peril),
      request.inDanger && t("action.inDanger"),
      automatic && t("action.automatic"),
    ],
    outcomes: request.outcomes.map((outcome, index) => ({
      // Its severity has a line of its own here.
      ...describeOutcome({ ...outcome, effect: null, harms: false }),
      severity: severityOf(outcome, expected ? effectOn(expected.facts, outcome, index) : (outcome.effect ?? peril)),
      grades: Object.fromEntries(GRADES.map((grade) => [grade, t(`action.${outcome.kind}.${grade}`)])),
      odds: !automatic && expected?.odds[index],
    })),
    pool: !automatic && expected && { name: actionName(expected.facts), dice: expected.dice },
    explainsOdds: !automatic && (!!expected || isGroupOpen),
  };
}

export function requestContext(request: ActionRequestModel): CardContext {
  if (request.waived && !request.answers.length) return {};
  const shown = ActionProposalModel.of(request.proposal);
  const proposal = shown?.isVisible && shown.stakes?.id === request.id ? shown : undefined;
  // The roll that is drawn inside it lists the same Outcomes.
  const isRetold = request.asks?.targets.length === 1 && request.guestCards.some(({ isRoll }) => isRoll);
  return { ...(!isRetold && stakesContext(request, proposal)), petitions: proposal && petitionsContext(proposal) };
}

/** What a character can do besides rolling: pick any Action, by its best die's odds, bargain, or do nothing (A1, A3). */
export function choicesContext(request: ActionRequestModel, character: ActionCharacterModel | undefined) {
  const own = proposalOn({ character, request });
  const proposal = own?.isEditable && own.isOpen ? own : undefined;
  const actions = character?.actions.map(({ key, label }) => ({
    key,
    label,
    ...forecast(character, request, key).odds[0],
    isChosen: key === proposal?.using,
  }));
  return {
    actions: !request.automatic && actions,
    converses: !!proposal,
    mayPetition: !!proposal?.parent.isAuthor,
    mayBargain: !proposal?.bargain,
    // Out of danger, a proposal is simply withdrawn.
    mayDecline: request.inDanger || !proposal,
    inDanger: request.inDanger,
  };
}
