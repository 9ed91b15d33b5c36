import type { ActorRef } from "../../../core/actor-ref";
import { ask } from "../../../core/applications/question-dialog";
import { postCard } from "../../../core/chat/post";
import { saveCard } from "../../../core/chat/save";
import type { CardActions, CardContext, CardEffect, GroupLine, Trigger } from "../../../core/data/card-parts";
import { actorAt } from "../../../foundry/documents";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { ActionCharacterModel } from "../data/actor/character";
import { ActionRequestModel } from "../data/message/request";
import { ActionRollModel } from "../data/message/roll";
import { groupLines, groupTicks, groupTriggers, seesEveryAnswer } from "../features/group-effort";
import { askForOutcome, decidePetition, offerBargain, openProposalOf, takePetitionBack } from "../features/petitions";
import { perilOn } from "../features/roll-state";
import { choicesContext, requestContext } from "./request-context";

export class ActionRequestCard extends ActionRequestModel {
  static override TEMPLATE = templatePath("rulesets/action/chat/request-card");
  static override OFFER_TEMPLATE = templatePath("rulesets/action/chat/choices");
  static override ACTIONS: CardActions = {
    switchAction: this.#switchAction,
    askForOutcome: this.#askForOutcome,
    offerBargain: this.#offerBargain,
    takePetitionBack: this.#takePetitionBack,
    decide: this.#decide,
    decline: this.#decline,
  };

  override prepareContext(): CardContext {
    return requestContext(this);
  }

  override prepareOfferContext(actor: Actor | undefined): object {
    return choicesContext(this, ActionCharacterModel.of(actor));
  }

  /** With no dice to add to, help is of use only to one who needs an Assist to act (A13). */
  override get takesHelp(): boolean {
    const needsAssist = ({ uuid }: ActorRef) => ActionCharacterModel.of(uuid)?.harms.some(({ slot }) => slot > 2);
    return !this.automatic || !!this.asks?.targets.some(needsAssist);
  }

  override groupLines(): GroupLine[] {
    return groupLines(this);
  }

  override get triggersMet(): Trigger[] {
    return groupTriggers(this);
  }

  override effects(): CardEffect[] {
    return groupTicks(this);
  }

  /** Ticks that were applied would tell how a private roll went. */
  override otherActors(): ActorRef[] {
    if (this.group === "none" || !seesEveryAnswer(this)) return super.otherActors();
    return [...super.otherActors(), ...this.outcomes.map(({ clock }) => clock).filter((clock) => !!clock)];
  }

  static #switchAction(this: ActionRequestCard, _event: MouseEvent, { dataset }: HTMLElement) {
    return saveCard(openProposalOf(this), { using: dataset.key });
  }

  static #askForOutcome(this: ActionRequestCard) {
    return askForOutcome(this);
  }

  static #offerBargain(this: ActionRequestCard) {
    return offerBargain(this);
  }

  static #takePetitionBack(this: ActionRequestCard, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return takePetitionBack(this, key);
  }

  static #decide(this: ActionRequestCard, _event: MouseEvent, { dataset: { key = "", value } }: HTMLElement) {
    return decidePetition(this, key, value === "granted" ? "granted" : "refused");
  }

  static #decline(this: ActionRequestCard, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const actor = actorAt(dataset.uuid);
    const { label, outcomes, inDanger } = this;
    const inGroup = this.group !== "none";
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
          { label, outcomes, inDanger, inGroup, peril: perilNow(), attempt: "declined" },
          { actor, answering: this, id },
        ),
    });
  }
}
