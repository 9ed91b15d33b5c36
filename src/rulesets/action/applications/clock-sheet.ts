import { BaseActorSheet, sheetParts } from "../../../core/applications/actor-sheet";
import type { AppOptions } from "../../../core/applications/application";
import { clockSizeOptions } from "../../../core/data/clock";
import type { ClockModel } from "../data/actor/clock";

export class ClockSheet extends BaseActorSheet<ClockModel> {
  static override DEFAULT_OPTIONS: AppOptions = {
    position: { width: 360, height: "auto" },
    actions: { showToPlayers: this.#showToPlayers },
  };

  static override PARTS = sheetParts("rulesets/action/applications/clock-sheet");

  protected override _prepareBodyContext(): object {
    return { face: this.system.face, ticks: this.system.counter("ticks"), sizes: clockSizeOptions() };
  }

  static #showToPlayers(this: ClockSheet, _event: MouseEvent, { dataset }: HTMLElement) {
    return this.system.setShown(dataset.value === "true");
  }
}
