import { nameOf } from "../../../core/actor-ref";
import { saveCard } from "../../../core/chat/save";
import type { CardActions, CardContext, Exchange } from "../../../core/data/card-parts";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { catchUpChanges, isNeedless, whyOutOfDate } from "../data/message/attempts";
import { TaskRollModel } from "../data/message/roll";
import { isIdle } from "../data/message/roll-resolution";
import { coreLine, workingOf } from "../data/message/roll-text";
import { termTags } from "../data/message/terms";
import { askToSoak } from "../features/soaking";
import { appliedBlow, exchangeOf } from "./exchange";
import { ROLL_ACTIONS } from "./roll-actions";
import { handContext, outcomeContext, rerollLines, sideContext } from "./roll-context";

/** What the roller does on the card: reroll dice, try again, and put a blow on Stats. */
export class TaskRollCard extends TaskRollModel {
  static override TEMPLATE = templatePath("rulesets/task/chat/roll-card");
  static override SIDE_TEMPLATE = templatePath("rulesets/task/chat/exchange-side");
  static override FOLD_TEMPLATE = templatePath("rulesets/task/chat/exchange-fold");
  static override ACTIONS: CardActions = { ...ROLL_ACTIONS, soak: this.#soak, catchUp: this.#catchUp };

  override get exchange(): Exchange | undefined {
    return exchangeOf(this);
  }

  override prepareContext(): CardContext {
    const { knownDeed, knownBlow: blow, improvedSkill: skill } = this;
    const { roll, meeting } = knownDeed;
    const isTaken = !!blow && !!appliedBlow(this);
    return {
      tags: [
        ...termTags(this),
        this.attempt > 1 && t("task.attempt", { n: this.attempt }),
        skill?.isGone && t("why.gone", { name: skill.name }),
      ],
      working: roll && !this.undefended ? [coreLine(this), ...workingOf(this, this), ...rerollLines(this)] : [],
      outOfDate: whyOutOfDate(this),
      mayCatchUp: this.isEditable && !isNeedless(this),
      undefended: this.undefended,
      // An exchange has room to suggest a reroll only where one could still turn it.
      isLosing: !isTaken && (meeting?.verdict === "failure" || isIdle(this, knownDeed)),
      power: this.power?.name,
      own: roll && { ...sideContext(roll, nameOf(this.actor) || t("task.total")), ...handContext(this, roll) },
      outcome: outcomeContext(this, knownDeed),
      blow: blow && {
        dice: blow.dice,
        severity: blow.severity && t(`task.blow.${blow.severity}`),
        isTaken,
        maySoak: this.isEditable && this.hero,
      },
    };
  }

  static #catchUp(this: TaskRollCard) {
    const changes = catchUpChanges(this);
    return changes && saveCard(this, changes);
  }

  static #soak(this: TaskRollCard) {
    return askToSoak(this);
  }
}
