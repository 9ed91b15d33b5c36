import { updateDocument } from "../../foundry/documents";
import { type DataOf, flag, int, type Schema } from "../../foundry/fields";
import { t, toOptions } from "../../foundry/text";
import { type ActorRef, refTo } from "../actor-ref";
import { type Counters, upTo } from "../ledger/counters";
import { counterUpdate } from "../ledger/updates";
import { BaseActorModel } from "./actor";
import { bar } from "./fields";

/** Clocks serve every rule set. Their type keeps the name that saved worlds know it by. */
export const CLOCK_TYPE = "actionClock";

export const CLOCK_SIZES = [4, 6, 8] as const;

export const clockSizeOptions = () => toOptions(CLOCK_SIZES, String);

const schema = () => ({
  size: int(Math.min(...CLOCK_SIZES), Math.max(...CLOCK_SIZES)),
  ticks: bar(),
  /** Whether the GM has put its name and its dial on every screen. That opens nothing else of it. */
  pinned: flag(),
});

export interface BaseClockModel extends DataOf<typeof schema> {}

/** A clock (A21) is the GM's Actor, so that it takes receipts like any other. */
export class BaseClockModel extends BaseActorModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** The world's clocks, in an order that is the same for every user. */
  static get all(): BaseClockModel[] {
    const byName = ({ parent: a }: BaseClockModel, { parent: b }: BaseClockModel) =>
      a.name.localeCompare(b.name, "en", { numeric: true }) || a.uuid.localeCompare(b.uuid, "en");
    return BaseClockModel.inWorld().sort(byName);
  }

  protected override _defineCounters(): Counters {
    return { ticks: upTo(this.size) };
  }

  /** One whose sheet everyone may read is no secret either. That is how format 1 showed a clock. */
  get isShown(): boolean {
    return this.pinned || (this.parent.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  setShown(shown: boolean): Promise<void> {
    const closing = shown ? {} : { "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
    return updateDocument(this.parent, { "system.pinned": shown, ...closing });
  }

  /** Fills or empties segments by hand. */
  tick(by: number): Promise<void> {
    return this.save(counterUpdate(this, { ticks: this.counter("ticks").value + by }));
  }

  get ref(): ActorRef {
    return { ...refTo(this.parent), hidden: !this.isShown };
  }

  /** For `core/applications/dial`, and the row around it. */
  get face() {
    const { uuid, name } = this.parent;
    return { uuid, name, ticks: this.counter("ticks").value, size: this.size, isShown: this.isShown };
  }

  override glance() {
    const label = t(this.isShown ? "clock.shown" : "clock.hidden");
    return [{ label, value: `${this.counter("ticks").value}/${this.size}` }];
  }
}
