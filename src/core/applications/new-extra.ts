import { createActor, openSheet } from "../../foundry/documents";
import { t } from "../../foundry/text";
import type { FormField } from "../data/form-field";
import type { RuleSetId } from "../names";
import { ask } from "./question-dialog";

/** Makes an extra from a name and a few scores, each named by its path under `system`, and opens its sheet. */
export const askForExtra = (ruleSet: RuleSetId, type: string, scores: FormField[]): Promise<void> =>
  ask({
    id: `${ruleSet}-extra`,
    ruleSet,
    title: t("extras.new"),
    fields: [{ name: "name", label: t("sheet.name"), value: "" }, ...scores],
    async submit({ name, ...system }, _id) {
      openSheet(
        await createActor({ _id, type, name: name || t("extras.unnamed"), system: foundry.utils.expandObject(system) }),
      );
    },
  });
