import type { CardMetadata } from "../../../../core/data/card";
import { shortText } from "../../../../core/data/fields";
import { BaseRequestModel } from "../../../../core/data/request-card";
import { type DataOf, flag, list, maybeInt, type Schema, shape } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { HIGHEST_LEVEL } from "../../config";
import { ActionRoll } from "../../dice/action-roll";
import { outcomeSchema } from "./outcome";

const schema = () => ({
  outcomes: list(shape(outcomeSchema())),
  /** Null leaves each character in their own Peril. */
  peril: maybeInt(0, HIGHEST_LEVEL),
  inDanger: flag(),
  automatic: flag(),
  /** The key of an Action. */
  suggested: shortText(),
});

export interface ActionRequestModel extends DataOf<typeof schema> {}

/** The GM's stakes. */
export class ActionRequestModel extends BaseRequestModel<void> {
  static override metadata: CardMetadata = { type: "actionRequest", ruleSet: "action" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** Stakes that no one could roll for are illegal. */
  protected override _resolve(): void {
    ActionRoll.poolFor({ dots: 0, outcomes: this.outcomes.length });
  }

  protected override _prepareSummary(): string {
    return t("action.stakes", { list: this.outcomes.map(({ name }) => name).join("; ") });
  }
}
