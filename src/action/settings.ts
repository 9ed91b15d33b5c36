import { listSetting } from "../kit/ui/list-setting";
import { int } from "../platform/fields";
import { setting } from "../platform/settings";
import { t } from "../platform/text";

export const ATTRIBUTES = ["body", "mind", "social"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const attributeOf = (key: unknown): Attribute | undefined => ATTRIBUTES.find((each) => each === key);

export const attributeOptions = () => ATTRIBUTES.map((value) => ({ value, label: t(`action.list.${value}`) }));

/** A20 */
export const actionList = listSetting({
  key: "actionList",
  ruleSet: "action",
  labels: "action.list",
  defaults: {
    body: ["assault", "grasp", "sneak", "move"],
    mind: ["find", "modify", "study", "plan"],
    social: ["grift", "command", "sway", "read"],
  },
});

/** A19: the dice that Drama costs, and the Edge that it gives. */
export const dramaDice = setting("dramaDice", () => int(0, 4, 1), { listed: true });
export const dramaEdge = setting("dramaEdge", () => int(0, 4, 1), { listed: true });
