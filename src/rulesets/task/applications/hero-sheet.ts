import { CHARACTER_SHEET_OPTIONS, sheetParts } from "../../../core/applications/actor-sheet";
import type { AppOptions } from "../../../core/applications/application";
import { boxesContext } from "../../../core/applications/sheet-context";
import { purchaseLog, whyCannotBuy } from "../../../core/ledger/purchases";
import { SOAKING_STATS } from "../config";
import type { TaskHeroModel } from "../data/actor/hero";
import { advance, offersFor } from "../features/advancement";
import { TaskCharacterSheet } from "./character-sheet";

export class TaskHeroSheet extends TaskCharacterSheet<TaskHeroModel> {
  static override DEFAULT_OPTIONS: AppOptions = {
    ...CHARACTER_SHEET_OPTIONS,
    actions: { advance: this.#advance },
  };

  static override PARTS = sheetParts("rulesets/task/applications/hero-sheet", "rulesets/task/applications/advancement");

  protected override _canSoak(statKey: string): boolean {
    return SOAKING_STATS.some((key) => key === statKey);
  }

  protected override _prepareBodyContext() {
    const hero = this.system;
    const chips = hero.counter("chips");
    return {
      ...super._prepareBodyContext(),
      plot: hero.counter("plot"),
      chips: boxesContext(chips.value, chips.max),
      offers: offersFor(hero).map((offer) => ({ ...offer, whyNot: whyCannotBuy(hero, offer) })),
      purchases: purchaseLog(hero),
    };
  }

  static #advance(this: TaskHeroSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return advance(this.system, key);
  }
}
