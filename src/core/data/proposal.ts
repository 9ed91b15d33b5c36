import { type DataOf, flag, type Schema } from "../../foundry/fields";
import { t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import { BaseCardModel } from "./card";
import { shortText } from "./fields";
import { IllegalCard } from "./illegal-card";

const schema = () => ({
  /** The key of the Action or the score, or the id of the Item, that they would roll. It may be blank. */
  using: shortText(),
  withdrawn: flag(),
});

export interface BaseProposalModel extends DataOf<typeof schema> {}

/** What a player tries, before the GM has said what is at stake (A1). The stakes and the roll are drawn inside it. */
export abstract class BaseProposalModel extends BaseCardModel<void> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** The name of what it is `using`, in the reader's language. Blank if that is nothing, or is gone. */
  abstract get usingName(): string;

  /** The GM's request in reply. Of two GMs' the lowest id counts, as with answers. */
  get stakes(): BaseCardModel | undefined {
    return this.linkedCards.find((card) => card.proposal === this.id && !!card.asks && !card.isRoll && card.counts);
  }

  /** Once the dice have fallen, there is no going back. */
  override get isCalledOff(): boolean {
    return this.withdrawn && !this.stakes?.answers.length;
  }

  override get awaitsGM(): boolean {
    return !this.stakes && !this.withdrawn && !!this.actorDocument;
  }

  override get guestCards(): BaseCardModel[] {
    const { stakes } = this;
    return stakes?.isVisible ? [stakes] : [];
  }

  protected override get involvesOthers(): boolean {
    return true;
  }

  protected override _resolve(): void {
    if (!this.actor || this.asks || this.request)
      throw new IllegalCard("A proposal is one character's, and starts a thread");
  }

  protected override _prepareResult(): object {
    return { using: this.using, withdrawn: this.isCalledOff, stakes: this.guestCards[0]?.id ?? null };
  }

  protected override _prepareSummary(): string {
    const words = { name: nameOf(this.actor), using: this.usingName };
    if (this.isCalledOff) return t("proposal.withdrawn", words);
    return t(words.using ? "proposal.triesWith" : "proposal.tries", words);
  }
}
