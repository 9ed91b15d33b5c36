import { createActor, openSheet } from "../../foundry/documents";
import { t } from "../../foundry/text";
import { CLOCK_SIZES, CLOCK_TYPE, clockSizeOptions } from "../data/clock";
import { ask } from "./question-dialog";

export const askForNewClock = (): Promise<void> =>
  ask({
    id: "new-clock",
    ruleSet: undefined,
    title: t("clock.new"),
    fields: [
      { name: "name", label: t("sheet.name"), value: "" },
      { name: "size", label: t("clock.size"), value: CLOCK_SIZES[0], options: clockSizeOptions() },
    ],
    async submit({ name, size }, _id) {
      openSheet(await createActor({ _id, type: CLOCK_TYPE, name: name || t("clock.name"), system: { size } }));
    },
  });
