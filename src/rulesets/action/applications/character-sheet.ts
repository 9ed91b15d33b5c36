import { aboutEntry } from "../../../core/applications/about";
import { BaseActorSheet, CHARACTER_SHEET_OPTIONS, sheetParts } from "../../../core/applications/actor-sheet";
import type { AppOptions } from "../../../core/applications/application";
import { boxesContext, itemListContext } from "../../../core/applications/sheet-context";
import { markUpdate } from "../../../core/ledger/updates";
import { storedScore } from "../../../foundry/documents";
import { isGM } from "../../../foundry/system";
import { t } from "../../../foundry/text";
import { action } from "../../../rules";
import { times } from "../../../rules/numbers";
import {
  asAttribute,
  asDistinction,
  type Attribute,
  attributeName,
  ATTRIBUTES,
  DISTINCTIONS,
  HIGHEST_LEVEL,
  ITEM_TYPES,
  perilOptions,
  STRESSED,
} from "../config";
import { type ActionCharacterModel, MOST_DOTS } from "../data/actor/character";
import { ActionItemModel } from "../data/item/items";
import { isStressedDue } from "../data/message/moment";
import { askForHarm, treatHarm } from "../features/harm";
import { askToEaseStress, invokeComedy, whyNoComedy } from "../features/stress";
import { actionList } from "../settings";
import { ActionRollDialog } from "./roll-dialog";

/** From the top of the sheet down. The row for level 4 shows only when it is in use. */
const HARM_ROWS = [3, 2, 1] as const;

export class ActionCharacterSheet extends BaseActorSheet<ActionCharacterModel> {
  static override DEFAULT_OPTIONS: AppOptions = {
    ...CHARACTER_SHEET_OPTIONS,
    actions: {
      addHarm: this.#addHarm,
      treatHarm: this.#treatHarm,
      takeStressed: this.#takeStressed,
      setDead: this.#setDead,
      comedy: this.#comedy,
      drama: this.#drama,
      easeStress: this.#easeStress,
    },
  };

  static override PARTS = sheetParts("rulesets/action/applications/character-sheet");

  /** A friend's Edge can spare the character the Harm of full Stress. */
  override get showsOtherActors(): boolean {
    return this.system.isOverwhelmed;
  }

  protected override _prepareBodyContext(): object {
    const character = this.system;
    const stress = character.counter("stress");
    const edge = character.counter("edge");
    return {
      attributes: ATTRIBUTES.map((attribute) => this.#attributeContext(attribute)),
      stress: boxesContext(stress.value, stress.max),
      stressedDue: isStressedDue(this.actor.uuid),
      edge,
      whyNoEasing: !edge.value && t("action.why.noEdge"),
      perils: perilOptions(),
      harmRows: this.#harmRows(),
      dying: character.harms.some(({ slot }) => slot === HIGHEST_LEVEL),
      gm: isGM(),
      distinctions: this.#distinctions(),
      anyDistinction: DISTINCTIONS.some((slot) => character.distinctions[slot]),
      closed: character.closedApproaches,
      lists: ITEM_TYPES.map((type) => this.#itemList(type)),
    };
  }

  /** A click on an Item that gives by a rule of its own brings it to a roll. */
  #itemList(type: (typeof ITEM_TYPES)[number]) {
    const list = itemListContext(this.actor, type);
    const rolling = ActionItemModel.ownedBy(this.actor).filter((item) => this.isEditable && item.givesByOwnRule);
    return { ...list, items: list.items.map((item) => ({ ...item, rolls: rolling.some(({ id }) => id === item.id) })) };
  }

  #attributeContext(attribute: Attribute) {
    const actions = this.system.actionsUnder(attribute).map((each) => {
      const shownDots = this.isEditing ? storedScore(this.actor, `dots.${each.key}`) : each.dots;
      return { ...each, about: aboutEntry(actionList, each.key, "action"), boxes: boxesContext(shownDots, MOST_DOTS) };
    });
    return { key: attribute, label: attributeName(attribute), rating: this.system.ratings[attribute], actions };
  }

  #harmRows() {
    const harms = this.system.harms.map((harm) => {
      const attribute = asAttribute(harm.attribute);
      return { ...harm, under: attribute && attributeName(attribute) };
    });
    const inRow = (level: number) => harms.filter(({ slot }) => slot === level);
    const rows = HARM_ROWS.map((level) => ({
      level,
      penalty: t(`action.harmRow.${level}`),
      slots: times(action.HARM_SLOTS[level - 1] ?? 0, (slot) => inRow(level)[slot] ?? {}),
    }));
    const mortal = inRow(HIGHEST_LEVEL);
    return mortal.length ? [{ level: HIGHEST_LEVEL, slots: mortal }, ...rows] : rows;
  }

  #distinctions() {
    const character = this.system;
    return DISTINCTIONS.map((slot, index) => {
      const dramaUsed = character.counter(`${slot}Drama`).value > 0;
      return {
        slot,
        n: index + 1,
        name: character.distinctions[slot],
        comedyUsed: character.counter(`${slot}Comedy`).value > 0,
        dramaUsed,
        whyNoComedy: whyNoComedy(character, slot),
        whyNoDrama: dramaUsed && t("action.why.used"),
      };
    });
  }

  static #addHarm(this: ActionCharacterSheet) {
    return askForHarm(this.system);
  }

  static #treatHarm(this: ActionCharacterSheet, _event: MouseEvent, { dataset: { key = "" } }: HTMLElement) {
    return treatHarm(this.system, key);
  }

  static async #takeStressed(this: ActionCharacterSheet) {
    if (isStressedDue(this.actor.uuid)) await this.system.save(markUpdate(this.system, STRESSED));
  }

  static #setDead(this: ActionCharacterSheet, _event: MouseEvent, { dataset }: HTMLElement) {
    return this.system.save({ dead: dataset.value === "true" });
  }

  static async #comedy(this: ActionCharacterSheet, _event: MouseEvent, { dataset }: HTMLElement) {
    const slot = asDistinction(dataset.key);
    if (slot) await invokeComedy(this.system, slot);
  }

  static #drama(this: ActionCharacterSheet, _event: MouseEvent, { dataset }: HTMLElement) {
    return new ActionRollDialog({ actor: this.actor, drama: dataset.key, joinsOpenDialog: true }).open();
  }

  static #easeStress(this: ActionCharacterSheet) {
    return askToEaseStress({ payer: this.actor.uuid, target: this.actor.uuid });
  }
}
