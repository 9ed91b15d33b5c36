import type { CardMetadata } from "../../../../core/data/card";
import type { Passage } from "../../../../core/data/card-parts";
import { shortText } from "../../../../core/data/fields";
import { IllegalCard } from "../../../../core/data/illegal-card";
import { BaseRequestModel } from "../../../../core/data/request-card";
import { viewer } from "../../../../core/viewer";
import { documentAfter } from "../../../../foundry/documents";
import { type DataOf, map, maybe, oneOf, type Schema, shape } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";
import { rungName, verdictName } from "../../config";
import { isSameThrow, type SharedThrow, sharedThrowSchema, throwForGroup } from "../../dice/shared-throw";
import { currentRules } from "../../settings";
import type { Deed } from "./deed";
import { haveSameTerms, termsSchema } from "./terms";

export const SETTLED_VERDICTS = ["success", "failure"] as const;
export const SETTLING_REASONS = ["story", "obvious", "unimportant"] as const;

const schema = () => ({
  ...termsSchema(),
  /** What it suggests: the key of a Stat, and the name of a Skill, since each character has their own. Either may be blank. */
  stat: shortText(),
  skill: shortText(),
  /**
   * A group's Difficulty Dice, by their number. They are thrown before anyone answers, so that two answers at once meet
   * the same. One for an earlier difficulty stays, for an answer that was on its way when that changed.
   */
  throws: map(shape(sharedThrowSchema())),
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

  /** The throw belongs to one posting, and not to what is asked. */
  override get terms(): Record<string, unknown> {
    const { throws: _, ...terms } = super.terms;
    return terms;
  }

  get #sharesThrow(): boolean {
    return this.group !== "none" && !this.fixed;
  }

  /** The Difficulty Dice that all its answers meet (T24), whether or not this user may know them. */
  get sharedThrow(): SharedThrow | null {
    return (this.#sharesThrow && this.throws[this.difficulty]) || null;
  }

  isAnsweredBy(deed: Deed): boolean {
    return haveSameTerms(this, deed) && isSameThrow(this.sharedThrow, deed.sharedThrow);
  }

  protected override async _preCreate(): Promise<void> {
    const changes: Record<string, unknown> = {};
    if (this.#sharesThrow)
      changes[`system.throws.${this.difficulty}`] = await throwForGroup(this.difficulty, currentRules());
    // However the GM says that no roll is needed, the request is then closed, and Reopen takes that back.
    if (this.settled && this.asks) changes["system.asks.closed"] = { answers: [] };
    this.parent.updateSource(changes);
  }

  /** A new difficulty gets its throw in the same write. */
  protected override async _preUpdate(data: object, options: object): Promise<boolean | undefined> {
    if ((await super._preUpdate(data, options)) === false) return false;
    const next = !("migrating" in options) && TaskRequestModel.of(documentAfter(this.parent, data));
    if (!next || !next.#sharesThrow || (this.sharedThrow && next.difficulty === this.difficulty)) return undefined;
    const thrown = await throwForGroup(next.difficulty, currentRules());
    foundry.utils.setProperty(data, `system.throws.${next.difficulty}`, thrown);
    return undefined;
  }

  /** Whether this user may not know the difficulty. */
  get keepsDifficulty(): boolean {
    return this.difficultyHidden && !viewer().isGM;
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
    // A request that was settled before there were endings keeps its words where they are.
    if (this.settled && !this.waived) return [{ slot: "settled", label: verdictName(this.settled.result) }];
    return super.passages();
  }
}
