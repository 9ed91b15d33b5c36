/** The buttons that a plain roll and a split roll both have. */
import { diceInHand, emptyHand, toggleInHand } from "../../../core/chat/placing";
import { saveCard } from "../../../core/chat/save";
import type { CardActions } from "../../../core/data/card-parts";
import { whyCannotAfford } from "../../../core/ledger/effect-lines";
import { openRollDialog } from "../../../core/rule-sets";
import { refuseIf } from "../../../foundry/errors";
import { whyCannotReroll } from "../data/message/attempts";
import type { BaseTaskRollModel } from "../data/message/base-roll";

export const ROLL_ACTIONS: CardActions = {
  pickUp(this: BaseTaskRollModel, _event, { dataset }) {
    toggleInHand(this, Number(dataset.key), { several: true });
  },
  /** Throws the dice in hand again, for a Plot Point (T17). */
  async reroll(this: BaseTaskRollModel) {
    const dice = diceInHand(this).sort((a, b) => a - b);
    if (!dice.length || !this.actor) return;
    refuseIf(whyCannotReroll(this) ?? whyCannotAfford(this.actor, { plot: -1 }));
    const path = `rerolls.${Object.keys(this.rerolls).length}`;
    try {
      await saveCard(this, { [path]: dice });
    } finally {
      // If only the payment failed, the dice are already thrown and must not be offered again.
      if (foundry.utils.hasProperty(this.parent.system, path)) emptyHand(this);
    }
  },
  retry(this: BaseTaskRollModel, event, { dataset: { key: part = "" } }) {
    return openRollDialog("task", { actor: this.actorDocument, retrying: { card: this, part }, event });
  },
};
