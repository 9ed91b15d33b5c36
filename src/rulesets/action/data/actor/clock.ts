import { type ActorRef, refTo } from "../../../../core/actor-ref";
import { type ActorMetadata, BaseActorModel } from "../../../../core/data/actor";
import { bar } from "../../../../core/data/fields";
import { type Counters, upTo } from "../../../../core/ledger/counters";
import { updateDocument } from "../../../../foundry/documents";
import { type DataOf, int, type Schema } from "../../../../foundry/fields";
import { t } from "../../../../foundry/text";

export const CLOCK_SIZES = [4, 6, 8] as const;

const schema = () => ({ size: int(Math.min(...CLOCK_SIZES), Math.max(...CLOCK_SIZES)), ticks: bar() });

export interface ClockModel extends DataOf<typeof schema> {}

/** A clock (A21) is the GM's Actor, so that it takes receipts like any other. */
export class ClockModel extends BaseActorModel {
  static override metadata: ActorMetadata = { ruleSet: "action", bars: ["ticks"], linked: true, isCharacter: false };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  override get counters(): Counters {
    return { ticks: upTo(this.size) };
  }

  /** Whether the players may see it. */
  get isShown(): boolean {
    return (this.parent.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  setShown(shown: boolean): Promise<void> {
    const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return updateDocument(this.parent, { "ownership.default": shown ? OBSERVER : NONE });
  }

  get ref(): ActorRef {
    return { ...refTo(this.parent), hidden: !this.isShown };
  }

  override glance() {
    const label = t(this.isShown ? "action.clock.shown" : "action.clock.hidden");
    return [{ label, value: `${this.counter("ticks").value}/${this.size}` }];
  }
}
