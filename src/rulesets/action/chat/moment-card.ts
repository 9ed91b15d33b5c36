import type { CardContext } from "../../../core/data/card-parts";
import { templatePath } from "../../../foundry/templates";
import { ActionMomentModel } from "../data/message/moment";

export class ActionMomentCard extends ActionMomentModel {
  static override TEMPLATE = templatePath("core/chat/note");

  override prepareContext(): CardContext {
    return { text: this.summary };
  }
}
