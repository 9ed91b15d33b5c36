import { nameOf } from "../actor-ref";
import { BaseCardModel } from "./card";

/** The GM's request: terms with no dice. Each answer is its writer's own card, which points at this one. */
export abstract class BaseRequestModel<Resolution = unknown> extends BaseCardModel<Resolution> {
  protected override _prepareResult(): object {
    const answers = this.answers.filter((answer) => answer.isVisible);
    return {
      closed: !!this.asks?.closed,
      answers: answers.map(({ id, actor, result }) => ({ id, name: nameOf(actor), result })),
    };
  }
}
