import type { ActorMetadata } from "../../../../core/data/actor";
import { BaseClockModel } from "../../../../core/data/clock";

/** Every rule set's clock. Action registers it, and lends it its look. */
export class ClockModel extends BaseClockModel {
  static override metadata: ActorMetadata = { ruleSet: "action", bars: ["ticks"], linked: true, isCharacter: false };
}
