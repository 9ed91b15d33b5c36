import { CHARACTER_SHEET_OPTIONS, sheetParts } from "../../../core/applications/actor-sheet";
import type { AppOptions } from "../../../core/applications/application";
import { purchaseLog, whyCannotBuy } from "../../../core/ledger/purchases";
import { doubles } from "../../../rules";
import { awardField, goalsOf } from "../data/actor/goal";
import { advance, offersFor } from "../features/advancement";
import { rankFields } from "../features/creation";
import { askForGoal, askToDropGoal, claimCrewGoal, goalsOwedTo, hasClaimed, meetOwnGoal } from "../features/goals";
import { DoublesExtraSheet } from "./extra-sheet";

/** All that an extra's sheet has, with goals, Advancements and the creation guide. */
export class DoublesCharacterSheet extends DoublesExtraSheet {
  static override DEFAULT_OPTIONS: AppOptions = {
    ...CHARACTER_SHEET_OPTIONS,
    actions: {
      addGoal: this.#addGoal,
      dropGoal: this.#dropGoal,
      meet: this.#meet,
      claim: this.#claim,
      advance: this.#advance,
    },
  };

  static override PARTS = sheetParts(
    "rulesets/doubles/applications/character-sheet",
    "rulesets/doubles/applications/advancement",
  );

  protected override _prepareBodyContext(): object {
    const character = this.system;
    return {
      ...super._prepareBodyContext(),
      ranks:
        this.isEditing &&
        rankFields().map((field) => ({
          ...field,
          name: `system.${field.name}`,
          value: foundry.utils.getProperty(character._source, field.name),
        })),
      goals: goalsOf(character).map((goal) => ({ ...goal, hasPaid: hasClaimed(character, goal) })),
      awardRange: awardField(),
      owed: goalsOwedTo(character),
      advancements: character.counter("advancements"),
      offers: offersFor(character).map((offer) => ({ ...offer, whyNot: whyCannotBuy(character, offer) })),
      purchases: purchaseLog(character),
    };
  }

  static #addGoal(this: DoublesCharacterSheet) {
    return askForGoal(this.system, doubles.AWARDS.personal);
  }

  static #dropGoal(this: DoublesCharacterSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return askToDropGoal(this.system, key);
  }

  static #meet(this: DoublesCharacterSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return meetOwnGoal(this.system, key);
  }

  static #claim(this: DoublesCharacterSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return claimCrewGoal(this.system, key);
  }

  static #advance(this: DoublesCharacterSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return advance(this.system, key);
  }
}
