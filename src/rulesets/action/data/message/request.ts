import type { CardMetadata } from "../../../../core/data/card";
import { shortText } from "../../../../core/data/fields";
import { BaseRequestModel } from "../../../../core/data/request-card";
import { type DataOf, flag, list, map, maybeInt, type Schema, shape } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { HIGHEST_LEVEL } from "../../config";
import { ActionRoll } from "../../dice/action-roll";
import { outcomeSchema } from "./outcome";
import { decisionSchema } from "./petition";

const schema = () => ({
  outcomes: list(shape(outcomeSchema())),
  /** Null leaves each character in their own Peril. */
  peril: maybeInt(0, HIGHEST_LEVEL),
  inDanger: flag(),
  automatic: flag(),
  /** The key of an Action. */
  suggested: shortText(),
  /** By the key of each petition on its proposal. */
  decisions: map(shape(decisionSchema())),
});

export interface ActionRequestModel extends DataOf<typeof schema> {}

/** The GM's stakes. */
export class ActionRequestModel extends BaseRequestModel<void> {
  static override metadata: CardMetadata = { type: "actionRequest", ruleSet: "action" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** Its decisions belong to one conversation, and are made on the card. */
  override get terms(): Record<string, unknown> {
    return Object.fromEntries(Object.entries(super.terms).filter(([key]) => key !== "decisions"));
  }

  /** Stakes that no one could roll for are illegal. */
  protected override _resolve(): void {
    if (!this.waived) ActionRoll.poolFor({ dots: 0, outcomes: this.outcomes.length });
  }

  protected override _prepareSummary(): string {
    if (this.waived) return t("request.waived");
    return t("action.stakes", { list: this.outcomes.map(({ name }) => name).join("; ") });
  }
}
