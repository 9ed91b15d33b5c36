import { nameOf } from "../../../core/actor-ref";
import type { CardActions, CardContext } from "../../../core/data/card-parts";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { TaskRollModel } from "../data/message/roll";
import { coreLine, workingOf } from "../data/message/roll-text";
import { termTags } from "../data/message/terms";
import { askToSoak } from "../features/soaking";
import { ROLL_ACTIONS } from "./roll-actions";
import { handContext, outcomeContext, rerollLines, sideContext } from "./roll-context";

/** What the roller does on the card: reroll dice, try again, and put a blow on Stats. */
export class TaskRollCard extends TaskRollModel {
  static override TEMPLATE = templatePath("rulesets/task/chat/roll-card");
  static override ACTIONS: CardActions = { ...ROLL_ACTIONS, soak: this.#soak };

  override prepareContext(): CardContext {
    const { knownDeed, knownBlow: blow, improvedSkill: skill } = this;
    const { roll } = knownDeed;
    return {
      tags: [
        ...termTags(this),
        this.attempt > 1 && t("task.attempt", { n: this.attempt }),
        skill?.isGone && t("why.gone", { name: skill.name }),
      ],
      working: roll && [coreLine(this), ...workingOf(this, this), ...rerollLines(this)],
      power: this.power?.name,
      own: roll && { ...sideContext(roll, nameOf(this.actor) || t("task.total")), ...handContext(this, roll) },
      outcome: outcomeContext(this, knownDeed),
      blow: blow && {
        dice: blow.dice,
        severity: blow.severity && t(`task.blow.${blow.severity}`),
        maySoak: this.isEditable && this.hero,
      },
    };
  }

  static #soak(this: TaskRollCard) {
    return askToSoak(this);
  }
}
