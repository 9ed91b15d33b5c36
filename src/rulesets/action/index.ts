import type { RuleSet } from "../../core/rule-sets";
import { t } from "../../foundry/text";
import { api } from "./api";
import { ActionCharacterSheet } from "./applications/character-sheet";
import { ClockSheet } from "./applications/clock-sheet";
import { ActionRequestDialog } from "./applications/request-dialog";
import { ActionRollDialog } from "./applications/roll-dialog";
import { ActionMomentCard } from "./chat/moment-card";
import { ActionOfferCard } from "./chat/offer-card";
import { ActionProposalCard } from "./chat/proposal-card";
import { ActionRequestCard } from "./chat/request-card";
import { ActionRollCard } from "./chat/roll-card";
import { command } from "./command";
import { ActionCharacterModel } from "./data/actor/character";
import { ClockModel } from "./data/actor/clock";
import { itemRules } from "./data/item/item-rules";
import { AbilityModel, ActionGearModel, AptitudeModel, KnowledgeModel } from "./data/item/items";
import { ActionRoll } from "./dice/action-roll";

import { recipe } from "./features/creation";
import { askForNewEpisode, newEpisode } from "./features/episode";
import { looseEndsOf } from "./features/loose-ends";
import { actionList } from "./settings";

/** For `DataModelConfig`. It cannot be inferred from `models`, since each model's type refers back to that. */
export interface ActionModels {
  Actor: { actionCharacter: typeof ActionCharacterModel; actionClock: typeof ClockModel };
  Item: {
    actionAbility: typeof AbilityModel;
    actionAptitude: typeof AptitudeModel;
    actionKnowledge: typeof KnowledgeModel;
    actionGear: typeof ActionGearModel;
  };
  ChatMessage: {
    actionRoll: typeof ActionRollCard;
    actionRequest: typeof ActionRequestCard;
    actionMoment: typeof ActionMomentCard;
    actionProposal: typeof ActionProposalCard;
    actionOffer: typeof ActionOfferCard;
  };
}

const models: ActionModels = {
  Actor: { actionCharacter: ActionCharacterModel, actionClock: ClockModel },
  Item: {
    actionAbility: AbilityModel,
    actionAptitude: AptitudeModel,
    actionKnowledge: KnowledgeModel,
    actionGear: ActionGearModel,
  },
  ChatMessage: {
    actionRoll: ActionRollCard,
    actionRequest: ActionRequestCard,
    actionMoment: ActionMomentCard,
    actionProposal: ActionProposalCard,
    actionOffer: ActionOfferCard,
  },
};

export const action: RuleSet = {
  id: "action",
  Roll: ActionRoll,
  models,
  sheets: { actionCharacter: ActionCharacterSheet, actionClock: ClockSheet },
  RollDialog: ActionRollDialog,
  RequestDialog: ActionRequestDialog,
  Proposal: ActionProposalCard,
  Request: ActionRequestCard,
  Offer: ActionOfferCard,
  itemRules,
  recipe,
  evening: { currency: "edge", currencyName: () => t("action.edge"), rest: newEpisode },
  looseEndsOf,
  api,
  command,
  lists: [actionList],
  partyButtons: [{ label: "action.gm.episode", onClick: askForNewEpisode }],
};
