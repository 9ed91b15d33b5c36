import { ListSetting } from "../../core/data/list-setting";
import { int } from "../../foundry/fields";
import { listedSetting } from "../../foundry/settings";
import { t } from "../../foundry/text";
import { attributeOptions } from "./config";

/** The Actions, by Attribute (A20). */
export const actionList = new ListSetting({
  key: "actionList",
  ruleSet: "action",
  defaults: {
    body: ["assault", "grasp", "sneak", "move"],
    mind: ["find", "modify", "study", "plan"],
    social: ["grift", "command", "sway", "read"],
  },
  labelOf: (key) => t(`action.list.${key}`),
  groupOptions: attributeOptions,
});

export const dramaAmount = () => int(0, 4, 1);

/** The dice that Drama costs, and the Edge that it gives (A19). */
export const dramaDice = listedSetting("dramaDice", dramaAmount);
export const dramaEdge = listedSetting("dramaEdge", dramaAmount);
