import { everyone } from "../kit/ledger/ledger";
import type { RuleSet } from "../kit/rule-set";
import { api, command } from "./api";
import { DoublesCharacter } from "./character";
import { crewKind } from "./crew";
import { Power, Prop, Trait } from "./items";
import { itemButtons } from "./props";
import { requestCard } from "./request/card";
import { openRequest } from "./request/dialog";
import { offerRest } from "./rest";
import { DoublesRoll, rollCard } from "./roll/card";
import { openDialog } from "./roll/dialog";
import { afterCombat, newRound, turn } from "./rounds";
import { characterKind, extraKind } from "./sheet/kinds";

export const doubles: RuleSet = {
  id: "doubles",
  Roll: DoublesRoll,
  actors: { doublesCharacter: characterKind, doublesExtra: extraKind, doublesCrew: crewKind },
  items: { doublesTrait: Trait, doublesPower: Power, doublesProp: Prop },
  cards: [rollCard, requestCard],
  api,
  command,
  quickRoll: () => openDialog({}),
  request: openRequest,
  gm: {
    round: newRound,
    rest: () => offerRest(everyone(DoublesCharacter).filter(({ parent }) => parent.hasPlayerOwner)),
  },
  itemButtons,
  turn,
};

Hooks.on("deleteCombat", afterCombat);
