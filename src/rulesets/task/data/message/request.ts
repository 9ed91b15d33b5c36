import type { CardMetadata } from "../../../../core/data/card";
import type { Passage } from "../../../../core/data/card-parts";
import { IllegalCard } from "../../../../core/data/illegal-card";
import { BaseRequestModel } from "../../../../core/data/request-card";
import { type DataOf, maybe, oneOf, type Schema } from "../../../../foundry/fields";
import { isGM } from "../../../../foundry/system";
import { t } from "../../../../foundry/text";
import { rungName, verdictName } from "../../config";
import { termsSchema } from "./terms";

export const SETTLED_VERDICTS = ["success", "failure"] as const;
export const SETTLING_REASONS = ["story", "obvious", "unimportant"] as const;

const schema = () => ({
  ...termsSchema(),
  /** Set if the GM has decided it without dice (T2). */
  settled: maybe({ result: oneOf(SETTLED_VERDICTS), reason: oneOf(SETTLING_REASONS) }),
});

export interface TaskRequestModel extends DataOf<typeof schema> {}

/** The GM's request: a Task, a Saving Throw or a Gut Check, asked of one character, several or anyone. */
export class TaskRequestModel extends BaseRequestModel<void> {
  static override metadata: CardMetadata = { type: "taskRequest", ruleSet: "task" };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  protected override _resolve(): void {
    if (this.kind === "contest") throw new IllegalCard("A contest starts with a roll");
  }

  /** Whether this user may not know the difficulty. */
  get keepsDifficulty(): boolean {
    return this.difficultyHidden && !isGM();
  }

  /** A verdict without dice tells nothing of the difficulty. */
  override get resultHidden(): boolean {
    return super.resultHidden && !this.settled;
  }

  protected override _prepareResult(): object {
    const { kind, difficulty, settled } = this;
    return {
      ...super._prepareResult(),
      kind,
      difficulty: this.keepsDifficulty ? null : difficulty,
      settled: settled && { verdict: settled.result, reason: settled.reason },
    };
  }

  protected override _prepareSummary(): string {
    if (this.settled) return verdictName(this.settled.result);
    return `${t(`task.kind.${this.kind}`)}, ${rungName(this.difficulty)}`;
  }

  override passages(): Passage[] {
    return this.settled ? [{ slot: "settled", label: verdictName(this.settled.result) }] : [];
  }
}
