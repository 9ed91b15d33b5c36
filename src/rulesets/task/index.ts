import type { RuleSet } from "../../core/rule-sets";
import { t } from "../../foundry/text";
import { api } from "./api";
import { TaskExtraSheet } from "./applications/extra-sheet";
import { TaskHeroSheet } from "./applications/hero-sheet";
import { TaskRequestDialog } from "./applications/request-dialog";
import { TaskRollDialog } from "./applications/roll-dialog";
import { TaskOfferCard } from "./chat/offer-card";
import { TaskProposalCard } from "./chat/proposal-card";
import { TaskRequestCard } from "./chat/request-card";
import { TaskRollCard } from "./chat/roll-card";
import { TaskSplitCard } from "./chat/split-card";
import { command } from "./command";
import { TaskExtraModel } from "./data/actor/extra";
import { TaskHeroModel } from "./data/actor/hero";
import { itemRules } from "./data/item/item-rules";
import {
  ConditionModel,
  FocusModel,
  InvestmentModel,
  PowerModel,
  SkillModel,
  StuntModel,
  TalentModel,
  TaskGearModel,
} from "./data/item/items";
import { TaskRoll } from "./dice/task-roll";
import { registerAttemptHooks } from "./features/attempt-chain";
import { recipe } from "./features/creation";
import { askForNewEpisode, newEpisode } from "./features/episode";
import { askForNewExtra, extras } from "./features/extras";
import { fight } from "./features/fight";
import { looseEndsOf } from "./features/loose-ends";
import { statList, units } from "./settings";

/** For `DataModelConfig`. It cannot be inferred from `models`, since each model's type refers back to that. */
export interface TaskModels {
  Actor: { taskCharacter: typeof TaskHeroModel; taskExtra: typeof TaskExtraModel };
  Item: {
    taskTalent: typeof TalentModel;
    taskFocus: typeof FocusModel;
    taskPower: typeof PowerModel;
    taskSkill: typeof SkillModel;
    taskGear: typeof TaskGearModel;
    taskCondition: typeof ConditionModel;
    taskStunt: typeof StuntModel;
    taskInvestment: typeof InvestmentModel;
  };
  ChatMessage: {
    taskRoll: typeof TaskRollCard;
    taskSplit: typeof TaskSplitCard;
    taskRequest: typeof TaskRequestCard;
    taskProposal: typeof TaskProposalCard;
    taskOffer: typeof TaskOfferCard;
  };
}

const models: TaskModels = {
  Actor: { taskCharacter: TaskHeroModel, taskExtra: TaskExtraModel },
  Item: {
    taskTalent: TalentModel,
    taskFocus: FocusModel,
    taskPower: PowerModel,
    taskSkill: SkillModel,
    taskGear: TaskGearModel,
    taskCondition: ConditionModel,
    taskStunt: StuntModel,
    taskInvestment: InvestmentModel,
  },
  ChatMessage: {
    taskRoll: TaskRollCard,
    taskSplit: TaskSplitCard,
    taskRequest: TaskRequestCard,
    taskProposal: TaskProposalCard,
    taskOffer: TaskOfferCard,
  },
};

export const task: RuleSet = {
  id: "task",
  Roll: TaskRoll,
  models,
  sheets: { taskCharacter: TaskHeroSheet, taskExtra: TaskExtraSheet },
  RollDialog: TaskRollDialog,
  RequestDialog: TaskRequestDialog,
  Proposal: TaskProposalCard,
  Request: TaskRequestCard,
  Offer: TaskOfferCard,
  itemRules,
  recipe,
  extras,
  evening: { currency: "plot", currencyName: () => t("task.plot"), rest: newEpisode },
  looseEndsOf,
  api,
  command,
  firstRunSettings: [units],
  lists: [statList],
  partyButtons: [
    { label: "extras.new", onClick: askForNewExtra },
    { label: "task.gm.episode", onClick: askForNewEpisode },
  ],
  fight,
  init: registerAttemptHooks,
};
