import { api } from "./api";
import { configureFoundry, RULE_SETS } from "./config";
import { registerCommands } from "./core/chat/commands";
import { registerClockHooks } from "./core/hooks/clocks";
import { registerDeletionHooks } from "./core/hooks/deletions";
import { registerDurationHooks } from "./core/hooks/durations";
import { registerFirstRunHooks } from "./core/hooks/first-run";
import { registerHotbarHooks } from "./core/hooks/hotbar";
import { registerKeybindings } from "./core/hooks/keybindings";
import { registerNamesakeHooks } from "./core/hooks/namesakes";
import { registerRefreshHooks } from "./core/hooks/refresh";
import { registerStatusHooks } from "./core/hooks/statuses";
import { registerTrackerHooks } from "./core/hooks/tracker";
import { addRuleSet } from "./core/rule-sets";
import { registerMigrations } from "./foundry/migrations/world";
import { loadTemplates, registerHelpers } from "./foundry/templates";

Hooks.once("init", () => {
  RULE_SETS.forEach(addRuleSet);
  configureFoundry();
  Object.assign(game.system, { api });

  registerMigrations();
  registerCommands();
  registerTrackerHooks();
  registerStatusHooks();
  registerDurationHooks();
  registerNamesakeHooks();
  registerClockHooks();
  registerHotbarHooks();
  registerKeybindings();
  registerFirstRunHooks();
  registerRefreshHooks();
  registerDeletionHooks();
  for (const ruleSet of RULE_SETS) ruleSet.init?.();

  registerHelpers();
  void loadTemplates();
});
