import { BaseActorSheet, sheetParts } from "../../../core/applications/actor-sheet";
import type { AppOptions } from "../../../core/applications/application";
import { ItemDescriptions } from "../../../core/applications/item-descriptions";
import { itemListContext } from "../../../core/applications/sheet-context";

import { storedScore } from "../../../foundry/documents";
import { rangeOf } from "../../../foundry/fields";
import { t } from "../../../foundry/text";
import { ATTRIBUTES, RESILIENCES, type Score, scoreName, STANDINGS } from "../config";
import type { DoublesCharacterModel } from "../data/actor/character";
import type { PropModel } from "../data/item/prop";
import { defendOnly } from "../features/defence";
import { askToLend, endLoan, propsOnOffer } from "../features/props";
import { askToRest } from "../features/rest";
import { ShopDialog } from "./shop-dialog";

/** Scores, Resiliences and belongings. A character's sheet adds to these. */
export class DoublesExtraSheet extends BaseActorSheet<DoublesCharacterModel> {
  static override DEFAULT_OPTIONS: AppOptions = {
    position: { width: 660, height: 640 },
    actions: {
      guard: this.#guard,
      clearCondition: this.#clearCondition,
      pickUp: this.#pickUp,
      rest: this.#rest,
      lend: this.#lend,
      takeBack: this.#takeBack,
      giveBack: this.#giveBack,
      shop: this.#shop,
    },
  };

  static override PARTS = sheetParts("rulesets/doubles/applications/extra-sheet");

  readonly #descriptions = new ItemDescriptions();

  /** A borrowed prop is on its lender. */
  override get showsOtherActors(): boolean {
    return true;
  }

  protected override async _prepareContext(options: never) {
    const borrowed = this.actor.limited ? [] : this.system.borrowed.map((prop) => this.#borrowedContext(prop));
    return { borrowed: await Promise.all(borrowed), ...(await super._prepareContext(options)) };
  }

  protected override _prepareBodyContext(): object {
    const character = this.system;
    const { props, scores, weapons } = character;
    const resiliences = RESILIENCES.map((key) => ({
      key,
      label: scoreName(key),
      about: `doubles.about.${key}`,
      counter: character.counter(key),
    }));
    return {
      groups: [
        { title: t("doubles.group.attributes"), scores: ATTRIBUTES.map((key) => this.#scoreContext(key)) },
        { title: t("doubles.group.standings"), scores: STANDINGS.map((key) => this.#scoreContext(key)) },
      ],
      resiliences,
      conditions: character.conditions.map((key) => ({ key, label: t(`doubles.clear.${key}`) })),
      round: character.diceInRound(),
      traits: itemListContext(this.actor, "doublesTrait"),
      powers: character.powers.map(({ id, name, kind, rating, counterName }) => ({
        id,
        name,
        rating,
        pool: kind === "pool" && character.counter(counterName),
      })),
      props: props.map((prop) => this.#propContext(prop, weapons)),
      overLimit: props.length > scores.resources,
    };
  }

  #scoreContext(key: Score) {
    const path = `scores.${key}`;
    return {
      key,
      label: scoreName(key),
      about: `doubles.about.${key}`,
      dice: this.system.scores[key],
      stored: storedScore(this.actor, path),
      range: rangeOf(this.system, path),
    };
  }

  #propContext(prop: PropModel, weapons: PropModel[]) {
    const { id, name, detail, loan, isDropped } = prop;
    const attacks = this.isEditable && !this.isEditing && weapons.includes(prop);
    return { id, name, detail, loan, isDropped, attacks };
  }

  async #borrowedContext(prop: PropModel) {
    const { uuid, img } = prop.parent;
    return {
      ...this.#propContext(prop, this.system.weapons),
      uuid,
      img,
      html: await this.#descriptions.of(prop, this.actor),
    };
  }

  static #guard(this: DoublesExtraSheet) {
    return defendOnly(this.system);
  }

  static #clearCondition(this: DoublesExtraSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return this.system.clearCondition(key);
  }

  static #pickUp(this: DoublesExtraSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return this.system.pickUp(key);
  }

  static #rest(this: DoublesExtraSheet) {
    return askToRest([this.system]);
  }

  static async #lend(this: DoublesExtraSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    const prop = this.actor.items.get(key);
    if (prop) await askToLend(prop);
  }

  static async #takeBack(this: DoublesExtraSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    const prop = this.actor.items.get(key);
    if (prop) await endLoan(prop);
  }

  static #giveBack(this: DoublesExtraSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return this.system.giveBack(key);
  }

  static async #shop(this: DoublesExtraSheet) {
    await new ShopDialog(this.actor, await propsOnOffer()).open();
  }
}
