import { ask } from "../../../core/applications/question-dialog";
import { closingUpdate } from "../../../core/chat/roster";
import { saveCard } from "../../../core/chat/save";
import type { CardActions, CardContext, GroupLine, Trigger } from "../../../core/data/card-parts";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { task } from "../../../rules";
import { figure, rungName, verdictName } from "../config";
import { groupOutcome, shownThrow } from "../data/message/group-effort";
import { TaskRequestModel } from "../data/message/request";
import { triggersOfVerdict } from "../data/message/roll-resolution";
import { termTags } from "../data/message/terms";
import { settlingFields, USUAL_SETTLING } from "../features/settling";
import { statList } from "../settings";
import { groupLinesOf, oneClickContext } from "./request-odds";

export class TaskRequestCard extends TaskRequestModel {
  static override TEMPLATE = templatePath("rulesets/task/chat/request-card");
  static override OFFER_TEMPLATE = templatePath("rulesets/task/chat/one-click");
  static override ACTIONS: CardActions = { settle: this.#settle, reopenRequest: this.#reopen };

  override prepareContext(): CardContext {
    const { difficulty, fixed, settled } = this;
    const shared = shownThrow(this);
    const stat = statList.entries.find(({ key }) => key === this.stat);
    return {
      tags: termTags(this),
      rung: !this.keepsDifficulty && { ...task.rung(difficulty), fixed, name: rungName(difficulty) },
      suggests: [stat?.label, this.skill].filter(Boolean).join(" + "),
      shared: shared && { name: t("task.group.throw"), total: figure(shared.total) },
      settled: settled && {
        tone: settled.result,
        verdict: verdictName(settled.result),
        reason: t(`task.reason.${settled.reason}`),
      },
      maySettle: this.#maySettle,
    };
  }

  /** Once all who were asked have rolled, there is no roll left to spare. */
  get #maySettle(): boolean {
    const isAwaited = !this.asks?.targets.length || this.members.some(({ answer }) => !answer);
    return this.isEditable && !this.asks?.closed && !this.isCalledOff && isAwaited;
  }

  override prepareOfferContext(actor: Actor | undefined): object {
    return oneClickContext(this, actor);
  }

  override groupLines(): GroupLine[] {
    return groupLinesOf(this);
  }

  override get triggersMet(): Trigger[] {
    return this.isVisible ? triggersOfVerdict(this.settled?.result ?? groupOutcome(this)?.verdict) : [];
  }

  static #settle(this: TaskRequestCard): Promise<void> {
    return ask({
      id: `settle-${this.id}`,
      ruleSet: "task",
      title: t("request.waived"),
      verb: t("task.settle"),
      fields: settlingFields(USUAL_SETTLING),
      submit: (settled) => saveCard(this, { settled, waived: true, ...closingUpdate(this) }),
    });
  }

  /** Reopening a request also takes back the GM's word on it. */
  static #reopen(this: TaskRequestCard): Promise<void> {
    return saveCard(this, { settled: null, waived: false, "asks.closed": null });
  }
}
