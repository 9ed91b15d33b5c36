import type { RuleSet } from "../../core/rule-sets";
import { api } from "./api";
import { ActionCharacterSheet } from "./applications/character-sheet";
import { ClockSheet } from "./applications/clock-sheet";
import { ActionRequestDialog } from "./applications/request-dialog";
import { ActionRollDialog } from "./applications/roll-dialog";
import { ActionMomentCard } from "./chat/moment-card";
import { ActionRequestCard } from "./chat/request-card";
import { ActionRollCard } from "./chat/roll-card";
import { command } from "./command";
import { ActionCharacterModel } from "./data/actor/character";
import { ClockModel } from "./data/actor/clock";
import { AbilityModel, ActionGearModel, AptitudeModel, KnowledgeModel } from "./data/item/items";
import { ActionRoll } from "./dice/action-roll";
import { askForNewClock } from "./features/clocks";
import { askForNewEpisode } from "./features/episode";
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
  ChatMessage: { actionRoll: ActionRollCard, actionRequest: ActionRequestCard, actionMoment: ActionMomentCard },
};

export const action: RuleSet = {
  id: "action",
  Roll: ActionRoll,
  models,
  sheets: { actionCharacter: ActionCharacterSheet, actionClock: ClockSheet },
  RollDialog: ActionRollDialog,
  RequestDialog: ActionRequestDialog,
  api,
  command,
  lists: [actionList],
  partyButtons: [
    { label: "action.gm.clock", onClick: askForNewClock },
    { label: "action.gm.episode", onClick: askForNewEpisode },
  ],
};
