import { ask } from "../../../core/applications/question-dialog";
import { createActor, openSheet } from "../../../foundry/documents";
import { t, toOptions } from "../../../foundry/text";
import { CLOCK_SIZES } from "../data/actor/clock";

export const clockSizeOptions = () => toOptions(CLOCK_SIZES, String);

export const askForNewClock = (): Promise<void> =>
  ask({
    id: "new-clock",
    ruleSet: "action",
    title: t("action.gm.clock"),
    fields: [
      { name: "name", label: t("sheet.name"), value: "" },
      { name: "size", label: t("action.clock.size"), value: CLOCK_SIZES[0], options: clockSizeOptions() },
    ],
    async submit({ name, size }, _id) {
      openSheet(
        await createActor({ _id, type: "actionClock", name: name || t("action.clock.name"), system: { size } }),
      );
    },
  });
