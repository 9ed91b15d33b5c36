/** The controls for an Item's own rule. Each shows only once it has a bearing. */
import { t, toOptions } from "../../foundry/text";
import { TRIGGERS } from "../data/boost";
import type { FormField } from "../data/form-field";
import type { ItemRule, ItemRuleChoices } from "../data/item-rule";
import { isInForce } from "../data/item-rule";

type Field = Omit<FormField, "value">;

const field = (name: keyof ItemRule, options?: Field["options"]): Field => ({
  name: `rule.${name}`,
  label: t(`itemRule.field.${name}`),
  options,
});

export function itemRuleFields(rule: ItemRule, { occasions, gifts, counters, periods }: ItemRuleChoices): Field[] {
  const fields = [
    field(
      "gives",
      toOptions(["nothing", ...gifts] as const, (gift) => t(`itemRule.gives.${gift}`)),
    ),
  ];
  if (rule.gives !== "nothing") fields.push(field("amount"));
  fields.push(
    field(
      "trigger",
      toOptions(TRIGGERS, (trigger) => t(`itemRule.trigger.${trigger}`)),
    ),
  );
  if (rule.trigger !== "never")
    fields.push(field("counter", [{ value: "", label: t("none") }, ...counters()]), field("by"));
  if (!isInForce(rule)) return fields;
  fields.push(
    field("offered", [{ value: "", label: t("itemRule.always") }, ...occasions()]),
    field(
      "per",
      toOptions(["unlimited", ...periods] as const, (period) => t(`itemRule.per.${period}`)),
    ),
  );
  return rule.per === "unlimited" ? fields : [...fields, field("uses")];
}
