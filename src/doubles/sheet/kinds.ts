import type { ActorKind } from "../../kit/sheet/actor-sheet";
import { doubles } from "../../rules";
import { DoublesCharacter } from "../character";
import { claim } from "../crew";
import { claiming, goalActions } from "../goals";
import { lend, shop, takeBack } from "../props";
import { offerRest } from "../rest";
import { openDialog } from "../roll/dialog";
import { HOLD_ALL } from "../roll/plan";
import { RESILIENCES } from "../scores";
import { advance } from "./advance";
import { characterView, extraView } from "./view";

export const characterKind: ActorKind<DoublesCharacter> = {
  Model: DoublesCharacter,
  template: "doubles/sheet",
  size: { width: 720, height: 680 },
  bars: [...RESILIENCES],
  linked: true,
  showsOthers: true,
  view: characterView,
  roll: ({ parent }, key, event) => openDialog({ actor: parent, key, event }),
  actions: {
    ...goalActions(doubles.AWARDS.personal),
    attack: ({ parent }, _, event) => openDialog({ actor: parent, preset: { aim: "attack" }, event }),
    guard: ({ parent }, _, event) => openDialog({ actor: parent, preset: { aim: "attack", held: HOLD_ALL }, event }),
    rest: (character) => offerRest([character]),
    lend,
    takeBack,
    shop,
    advance,
    meet(character, { key = "" }) {
      const goal = character.goals[key];
      return goal && character.save({ [`goals.${key}.met`]: true }, claiming(character, key, goal));
    },
    claim: (character, { key }) => claim(character, key),
  },
};

export const extraKind: ActorKind<DoublesCharacter> = {
  ...characterKind,
  template: "doubles/extra",
  size: { width: 520, height: 560 },
  linked: false,
  view: extraView,
};
