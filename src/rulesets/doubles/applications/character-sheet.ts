import { sheetParts } from "../../../core/applications/actor-sheet";
import type { AppOptions } from "../../../core/applications/application";
import { purchaseLog, whyCannotBuy } from "../../../core/ledger/purchases";
import { t, toOptions } from "../../../foundry/text";
import { doubles } from "../../../rules";
import { ATTRIBUTES, RANKS, STANDINGS } from "../config";
import { awardField, goalsOf } from "../data/actor/goal";
import { advance, offersFor } from "../features/advancement";
import { askForGoal, askToDropGoal, claimCrewGoal, goalsOwedTo, hasClaimed, meetOwnGoal } from "../features/goals";
import { DoublesExtraSheet } from "./extra-sheet";

const RANKED_GROUPS = ["attributes", "standings", "powers"] as const;
const BUDGETED_GROUPS = ["attributes", "standings", "traits"] as const;

/** All that an extra's sheet has, with goals, Advancements and the creation guide. */
export class DoublesCharacterSheet extends DoublesExtraSheet {
  static override DEFAULT_OPTIONS: AppOptions = {
    position: { width: 720, height: 680 },
    actions: {
      addGoal: this.#addGoal,
      dropGoal: this.#dropGoal,
      meet: this.#meet,
      claim: this.#claim,
      advance: this.#advance,
    },
  };

  static override PARTS = sheetParts("rulesets/doubles/applications/character-sheet");

  protected override _prepareBodyContext(): object {
    const character = this.system;
    return {
      ...super._prepareBodyContext(),
      guide: this.isEditing && this.#guideContext(),
      goals: goalsOf(character).map((goal) => ({ ...goal, hasPaid: hasClaimed(character, goal) })),
      awardRange: awardField(),
      owed: goalsOwedTo(character),
      advancements: character.counter("advancements"),
      offers: offersFor(character).map((offer) => ({ ...offer, whyNot: whyCannotBuy(character, offer) })),
      purchases: purchaseLog(character),
    };
  }

  /** It advises, and forbids nothing (D21). */
  #guideContext() {
    const { ranks, scores, traits } = this.system;
    const { ranked, inRange, left } = doubles.guide({
      ranks,
      attributes: ATTRIBUTES.map((key) => scores[key]),
      standings: STANDINGS.map((key) => scores[key]),
      traits: traits.filter(({ wound }) => !wound).length,
    });
    const advice = BUDGETED_GROUPS.filter((group) => left[group]).map((group) => {
      const words = { name: t(`doubles.group.${group}`), n: Math.abs(left[group]) };
      return t(left[group] > 0 ? "doubles.guide.left" : "doubles.guide.over", words);
    });
    return {
      ranked,
      inRange,
      advice,
      groups: RANKED_GROUPS.map((key) => ({ key, title: t(`doubles.group.${key}`) })),
      options: toOptions(RANKS, (rank) => t(`doubles.guide.${rank}`)),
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
