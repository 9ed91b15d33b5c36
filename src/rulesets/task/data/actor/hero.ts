import type { ActorMetadata } from "../../../../core/data/actor";
import { bar } from "../../../../core/data/fields";
import { type Counters, currency, upTo } from "../../../../core/ledger/counters";
import type { DataOf, Schema } from "../../../../foundry/fields";
import { task } from "../../../../rules";
import { HERO_CORE_DICE } from "../../config";
import { coreDiceField, TaskCharacterModel } from "./character";

const schema = () => ({ coreDice: coreDiceField(HERO_CORE_DICE), plot: bar(), chips: bar() });

export interface TaskHeroModel extends DataOf<typeof schema> {}

/** A player's character, who also has Plot Points (T17) and Power Chips (T18). */
export class TaskHeroModel extends TaskCharacterModel {
  static override metadata: ActorMetadata = {
    ruleSet: "task",
    bars: ["core", "plot", "chips"],
    linked: true,
    isCharacter: true,
  };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  protected override _defineCounters(): Counters {
    const { PLOT_POINTS, POWER_CHIPS } = task;
    return {
      ...super._defineCounters(),
      plot: currency(PLOT_POINTS, PLOT_POINTS),
      chips: upTo(POWER_CHIPS, POWER_CHIPS),
    };
  }
}
