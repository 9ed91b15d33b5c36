import { ask } from "../../../core/applications/question-dialog";
import { createActor, openSheet } from "../../../foundry/documents";
import { t } from "../../../foundry/text";
import { USUAL_CORE_DICE } from "../config";
import { coreDiceField } from "../data/actor/character";

export const askForNewExtra = (): Promise<void> =>
  ask({
    id: "task-extra",
    ruleSet: "task",
    title: t("task.gm.extra"),
    fields: [
      { name: "name", label: t("sheet.name"), value: "" },
      { name: "coreDice", label: t("task.core"), value: USUAL_CORE_DICE, range: coreDiceField() },
    ],
    async submit({ name, coreDice }, _id) {
      openSheet(await createActor({ _id, type: "taskExtra", name: name || t("task.extra"), system: { coreDice } }));
    },
  });
