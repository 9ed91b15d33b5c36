import type { RuleSet } from "../kit/rule-set";
import { D6Roll } from "../platform/dice";

class DoublesRoll extends D6Roll {}

export const doubles: RuleSet = {
  id: "doubles",
  Roll: DoublesRoll,
  actors: {},
  items: {},
  cards: [],
  api: {},
  command: async () => undefined,
  quickRoll: () => undefined,
  request: () => undefined,
  gm: {},
};
