import type { RuleSet } from "../kit/rule-set";
import { ItemModel } from "../kit/sheet/item";
import { api } from "./api";
import { clockKind, newClock } from "./clock";
import { command } from "./command";
import { newEpisode } from "./episode";
import { momentCard } from "./moment";
import { requestCard } from "./request/card";
import { openStakesDialog } from "./request/dialog";
import { ActionRoll, rollCard } from "./roll/card";
import { openDialog } from "./roll/dialog";
import { characterKind, ITEM_TYPES } from "./sheet";

export const action: RuleSet = {
  id: "action",
  Roll: ActionRoll,
  actors: { actionCharacter: characterKind, actionClock: clockKind },
  // An Action Item is a name and a description: the dialog offers it by its type.
  items: Object.fromEntries(ITEM_TYPES.map((type) => [type, ItemModel])),
  cards: [rollCard, requestCard, momentCard],
  api,
  command,
  quickRoll: () => openDialog({}),
  request: openStakesDialog,
  gm: { clock: newClock, episode: newEpisode },
};
