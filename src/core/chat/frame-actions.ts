/** The buttons of the frame that every card has. A card's own `ACTIONS` may take the place of any. */
import { actorAt, deleteMessage, updateDocument } from "../../foundry/documents";
import { t } from "../../foundry/text";
import { ask } from "../applications/question-dialog";
import { openRule } from "../applications/rule-link";
import { type BaseCardModel, cardOf } from "../data/card";
import type { CardActions } from "../data/card-parts";
import type { BaseRequestModel } from "../data/request-card";
import { applyEffect, undoEffect } from "../ledger/apply-effects";
import { openRequestDialog, openRollDialog, ruleSetOf } from "../rule-sets";
import { askForCorrection, askForRuling } from "./amendments";
import { askForNarration, invitePlayer } from "./narration";
import { offerHelp } from "./offering";
import { closingUpdate, unanswered } from "./roster";
import { saveCard } from "./save";

export const FRAME_ACTIONS: CardActions = {
  /** A rival with no sheet has no `uuid`. A `key` picks the rating to answer with. */
  answer(this: BaseCardModel, event, { dataset: { uuid, key } }) {
    return openRollDialog(this.metadata.ruleSet, { actor: actorAt(uuid), key, answering: this, event });
  },
  answerAtOnce(this: BaseCardModel, _event, { dataset: { uuid, key } }) {
    return openRollDialog(this.metadata.ruleSet, { actor: actorAt(uuid), key, answering: this, atOnce: true });
  },

  offerHelp(this: BaseCardModel, _event, { dataset: { helper, uuid, way } }) {
    const to = unanswered(this).find((target) => target.uuid === uuid);
    return offerHelp(this, actorAt(helper), to, way);
  },

  changeStakes(this: BaseRequestModel) {
    return openRequestDialog(this.metadata.ruleSet, { changing: this });
  },

  defend(this: BaseCardModel, _event, { dataset }) {
    const actor = actorAt(dataset.uuid);
    return actor && ruleSetOf(actor)?.fight?.defend(actor, this, { byItself: false });
  },
  publish(this: BaseCardModel) {
    return updateDocument(this.parent, { whisper: [], blind: false });
  },
  deleteAnswer(this: BaseCardModel) {
    return ask({
      id: `delete-${this.id}`,
      ruleSet: this.metadata.ruleSet,
      title: t("exchange.deleteAnswer"),
      intro: t("exchange.confirmDelete", { name: this.speakerName }),
      verb: t("delete"),
      submit: () => cardOf(this.id) && deleteMessage(this.parent),
    });
  },
  closeRequest(this: BaseCardModel) {
    return saveCard(this, closingUpdate(this));
  },
  reopenRequest(this: BaseCardModel) {
    return saveCard(this, { "asks.closed": null });
  },
  reveal(this: BaseCardModel) {
    return saveCard(this, { hidden: false });
  },
  correct(this: BaseCardModel) {
    return askForCorrection(this);
  },
  overrule(this: BaseCardModel) {
    return askForRuling(this);
  },
  narrate(this: BaseCardModel, _event, { dataset: { key = "" } }) {
    return askForNarration(this, key);
  },
  invite(this: BaseCardModel, _event, { dataset: { key = "" } }) {
    return invitePlayer(this, key);
  },
  rule(this: BaseCardModel) {
    return openRule(this.metadata.ruleSet, this.metadata.type);
  },
  apply(this: BaseCardModel, _event, { dataset: { key = "", uuid = "" } }) {
    return applyEffect(this, key, uuid);
  },
  undo(this: BaseCardModel, _event, { dataset: { key = "", uuid = "" } }) {
    return undoEffect(this, key, uuid);
  },
};
