import type { RuleSet } from "../../core/rule-sets";
import { t } from "../../foundry/text";
import { api } from "./api";
import { DoublesCharacterSheet } from "./applications/character-sheet";
import { CrewSheet } from "./applications/crew-sheet";
import { DoublesExtraSheet } from "./applications/extra-sheet";
import { PropSheet } from "./applications/prop-sheet";
import { DoublesRequestDialog } from "./applications/request-dialog";
import { DoublesRollDialog } from "./applications/roll-dialog";
import { DoublesOfferCard, DoublesProposalCard } from "./chat/conversation-cards";
import { DoublesRequestCard } from "./chat/request-card";
import { DoublesRollCard } from "./chat/roll-card";
import { command } from "./command";
import { DoublesCharacterModel } from "./data/actor/character";
import { CrewModel } from "./data/actor/crew";
import { DoublesExtraModel } from "./data/actor/extra";
import { itemRules } from "./data/item-rules";
import { DoublesPowerModel } from "./data/item/power";
import { PropModel } from "./data/item/prop";
import { TraitModel } from "./data/item/trait";

import { DoublesRoll } from "./dice/doubles-roll";
import { weaponsOf } from "./features/attacks";
import { recipe } from "./features/creation";
import { defend } from "./features/defence";
import { askForNewExtra, extras } from "./features/extras";
import { awardsOwedTo, goalsOfParty } from "./features/goals";
import { looseEndsOf } from "./features/loose-ends";
import { rehearsal } from "./features/rehearsal";
import { askToRestParty, restOf } from "./features/rest";
import { newRound, onDeleteCombat, trackerEntry } from "./features/rounds";
import { nudgeList, reputation } from "./settings";

/** For `DataModelConfig`. It cannot be inferred from `models`, since each model's type refers back to that. */
export interface DoublesModels {
  Actor: {
    doublesCharacter: typeof DoublesCharacterModel;
    doublesExtra: typeof DoublesExtraModel;
    doublesCrew: typeof CrewModel;
  };
  Item: { doublesTrait: typeof TraitModel; doublesPower: typeof DoublesPowerModel; doublesProp: typeof PropModel };
  ChatMessage: {
    doublesRoll: typeof DoublesRollCard;
    doublesRequest: typeof DoublesRequestCard;
    doublesProposal: typeof DoublesProposalCard;
    doublesOffer: typeof DoublesOfferCard;
  };
}

const models: DoublesModels = {
  Actor: { doublesCharacter: DoublesCharacterModel, doublesExtra: DoublesExtraModel, doublesCrew: CrewModel },
  Item: { doublesTrait: TraitModel, doublesPower: DoublesPowerModel, doublesProp: PropModel },
  ChatMessage: {
    doublesRoll: DoublesRollCard,
    doublesRequest: DoublesRequestCard,
    doublesProposal: DoublesProposalCard,
    doublesOffer: DoublesOfferCard,
  },
};

export const doubles: RuleSet = {
  id: "doubles",
  Roll: DoublesRoll,
  models,
  sheets: {
    doublesCharacter: DoublesCharacterSheet,
    doublesExtra: DoublesExtraSheet,
    doublesCrew: CrewSheet,
    doublesProp: PropSheet,
  },
  RollDialog: DoublesRollDialog,
  RequestDialog: DoublesRequestDialog,
  Proposal: DoublesProposalCard,
  Request: DoublesRequestCard,
  Offer: DoublesOfferCard,
  itemRules,
  recipe,
  extras,
  evening: {
    currency: "advancements",
    currencyName: () => t("doubles.advancements"),
    rest: restOf,
    goals: goalsOfParty,
  },
  looseEndsOf,
  api,
  command,
  lists: [nudgeList],
  firstRunSettings: [reputation],
  partyButtons: [
    { label: "extras.new", onClick: askForNewExtra },
    { label: "doubles.gm.round", onClick: newRound },
    { label: "doubles.gm.rest", onClick: askToRestParty },
  ],
  fight: {
    trackerEntry,
    weaponsOf,
    defend,
    rehearsal,
    foeStats: (actor) => DoublesCharacterModel.of(actor)?.fightStats ?? [],
  },
  owedTo: awardsOwedTo,
  init() {
    Hooks.on("deleteCombat", onDeleteCombat);
  },
};
