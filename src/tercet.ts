import { action } from "./action";
import { doubles } from "./doubles";
import { rollFrom } from "./kit/habits/hotbar";
import { register } from "./kit/register";
import { addRuleSet, ruleSets } from "./kit/rule-set";
import * as rules from "./rules";
import { task } from "./task";

addRuleSet(action);
addRuleSet(task);
addRuleSet(doubles);

Hooks.once("init", () => {
  register();
  Object.assign(game.system, {
    api: { rules, rollFrom, ...Object.fromEntries(ruleSets.map(({ id, api }) => [id, api])) },
  });
});
