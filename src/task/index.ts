import type { RuleSet } from "../kit/rule-set";
import { api, command } from "./api";
import { openDialog } from "./dialog/dialog";
import { gm } from "./gm";
import { request, requestCard } from "./request";
import { rollCard } from "./roll/card";
import { TaskRoll } from "./roll/facts";
import { splitCard } from "./roll/split";
import { extraKind, heroKind } from "./sheet";
import { Trait, TRAITS } from "./trait";
import { turn } from "./turn";

export const task: RuleSet = {
  id: "task",
  Roll: TaskRoll,
  actors: { taskCharacter: heroKind, taskExtra: extraKind },
  items: Object.fromEntries(Object.keys(TRAITS).map((type) => [type, Trait])),
  cards: [rollCard, splitCard, requestCard],
  api,
  command,
  quickRoll: () => openDialog({}),
  request,
  gm,
  turn,
};
