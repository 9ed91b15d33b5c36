import { action } from "./action";
import { doubles } from "./doubles";
import { register } from "./kit/register";
import { addRuleSet, ruleSets } from "./kit/rule-set";
import * as rules from "./rules";
import { task } from "./task";

addRuleSet(action);
addRuleSet(task);
addRuleSet(doubles);

Hooks.once("init", () => {
  register();
  Object.assign(game.system, { api: { rules, ...Object.fromEntries(ruleSets.map(({ id, api }) => [id, api])) } });
});
