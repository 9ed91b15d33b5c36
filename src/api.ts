/** `game.system.api`. All that is here is promised for good: see docs/macros.md. */
import { RULE_SETS } from "./config";
import { postChallenge } from "./core/chat/challenges";
import { rollFrom } from "./core/hooks/hotbar";
import * as rules from "./rules";

export const api = {
  rules,
  rollFrom,
  postChallenge,
  dice: Object.fromEntries(RULE_SETS.map(({ Roll }) => [Roll.name, Roll])),
  ...Object.fromEntries(RULE_SETS.map((ruleSet) => [ruleSet.id, ruleSet.api])),
};
