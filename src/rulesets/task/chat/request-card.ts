import { ask } from "../../../core/applications/question-dialog";
import { closingUpdate } from "../../../core/chat/roster";
import { saveCard } from "../../../core/chat/save";
import type { CardActions, CardContext } from "../../../core/data/card-parts";
import { templatePath } from "../../../foundry/templates";
import { t, toOptions } from "../../../foundry/text";
import { task } from "../../../rules";
import { rungName, verdictName } from "../config";
import { SETTLED_VERDICTS, SETTLING_REASONS, TaskRequestModel } from "../data/message/request";
import { termTags } from "../data/message/terms";

export class TaskRequestCard extends TaskRequestModel {
  static override TEMPLATE = templatePath("rulesets/task/chat/request-card");
  static override ACTIONS: CardActions = { settle: this.#settle, reopenRequest: this.#reopen };

  override prepareContext(): CardContext {
    const { difficulty, fixed, settled } = this;
    return {
      tags: termTags(this),
      rung: !this.keepsDifficulty && { ...task.rung(difficulty), fixed, name: rungName(difficulty) },
      settled: settled && {
        tone: settled.result,
        verdict: verdictName(settled.result),
        reason: t(`task.reason.${settled.reason}`),
      },
      maySettle: this.isEditable && !this.asks?.closed,
    };
  }

  static #settle(this: TaskRequestCard): Promise<void> {
    const verdicts = toOptions(SETTLED_VERDICTS, verdictName);
    const reasons = toOptions(SETTLING_REASONS, (reason) => t(`task.reason.${reason}`));
    return ask({
      id: `settle-${this.id}`,
      ruleSet: "task",
      title: t("task.settle"),
      verb: t("task.settle"),
      fields: [
        { name: "result", label: t("task.result.name"), value: "success", options: verdicts },
        { name: "reason", label: t("task.reason.name"), value: "story", options: reasons },
      ],
      submit: (settled) => saveCard(this, { settled, ...closingUpdate(this) }),
    });
  }

  /** Reopening a request also takes back the GM's word on it. */
  static #reopen(this: TaskRequestCard): Promise<void> {
    return saveCard(this, { settled: null, "asks.closed": null });
  }
}
