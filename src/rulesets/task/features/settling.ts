/** What the GM is asked on saying that no roll is needed (T2), whether on a card or in reply to a proposal. */
import { t, toOptions } from "../../../foundry/text";
import { verdictName } from "../config";
import { SETTLED_VERDICTS, SETTLING_REASONS, type TaskRequestModel } from "../data/message/request";

export type Settling = NonNullable<TaskRequestModel["settled"]>;

export const USUAL_SETTLING: Settling = { result: "success", reason: "story" };

export const settlingFields = ({ result, reason }: Settling) => [
  { name: "result", label: t("task.result.name"), value: result, options: toOptions(SETTLED_VERDICTS, verdictName) },
  {
    name: "reason",
    label: t("task.reason.name"),
    value: reason,
    options: toOptions(SETTLING_REASONS, (each) => t(`task.reason.${each}`)),
  },
];
