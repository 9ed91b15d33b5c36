import type { RuleSet } from "../kit/rule-set";
import { D6Roll } from "../platform/dice";

class TaskRoll extends D6Roll {}

export const task: RuleSet = {
  id: "task",
  Roll: TaskRoll,
  actors: {},
  items: {},
  cards: [],
  api: {},
  command: async () => undefined,
  quickRoll: () => undefined,
  request: () => undefined,
  gm: {},
};
