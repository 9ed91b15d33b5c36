import { action } from "./action";
import { register } from "./kit/register";
import { addRuleSet, ruleSets } from "./kit/rule-set";
import * as rules from "./rules";

addRuleSet(action);

Hooks.once("init", () => {
  register();
  Object.assign(game.system, { api: { rules, ...Object.fromEntries(ruleSets.map(({ id, api }) => [id, api])) } });
});
