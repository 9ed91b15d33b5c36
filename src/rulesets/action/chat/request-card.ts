import { ask } from "../../../core/applications/question-dialog";
import { postCard } from "../../../core/chat/post";
import type { CardActions, CardContext } from "../../../core/data/card-parts";
import { actorAt } from "../../../foundry/documents";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { action } from "../../../rules";
import { perilTag } from "../config";
import { ActionCharacterModel } from "../data/actor/character";
import { describeOutcome } from "../data/message/outcome";
import { ActionRequestModel } from "../data/message/request";
import { ActionRollModel } from "../data/message/roll";
import { attemptOf } from "../data/message/roll-facts";
import { defaultState, factsFor, perilOn } from "../features/roll-planning";
import { actionList } from "../settings";

export class ActionRequestCard extends ActionRequestModel {
  static override TEMPLATE = templatePath("rulesets/action/chat/request-card");
  static override OFFER_TEMPLATE = templatePath("rulesets/action/chat/offer");
  static override ACTIONS: CardActions = { decline: this.#decline };

  override prepareContext(): CardContext {
    return {
      tags: [
        this.suggested && t("action.suggests", { name: actionList.labelOf(this.suggested) }),
        this.peril !== null && perilTag(this.peril),
        this.inDanger && t("action.inDanger"),
        this.automatic && t("action.automatic"),
      ],
      outcomes: this.outcomes.map(describeOutcome),
    };
  }

  /** Every Action that the character might pick, with its best die's odds (A1, A3). */
  override prepareOfferContext(actor: Actor | undefined): object {
    const character = ActionCharacterModel.of(actor);
    if (!character || this.automatic) return {};
    const occasion = { character, request: this };
    const state = defaultState(occasion);
    const actions = character.actions.map(({ key, label }) => {
      const [bestDie] = action.odds(attemptOf(factsFor({ ...state, action: key }, occasion)));
      return { key, label, ...bestDie };
    });
    return { actions };
  }

  static #decline(this: ActionRequestCard, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const actor = actorAt(dataset.uuid);
    const { label, outcomes, inDanger } = this;
    const perilNow = () => perilOn({ character: ActionCharacterModel.of(actor), request: this });
    return ask({
      id: `decline-${this.id}`,
      ruleSet: "action",
      ruleTopic: this.metadata.type,
      title: t("action.decline"),
      intro: t(inDanger ? "action.declineInDanger" : "action.declineSafely"),
      verb: t("action.decline"),
      submit: (_answers, id) =>
        postCard(
          ActionRollModel,
          { label, outcomes, inDanger, peril: perilNow(), attempt: "declined" },
          { actor, answering: this, id },
        ),
    });
  }
}
