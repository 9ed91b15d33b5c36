import { aboutEntry } from "../../../core/applications/about";
import { BaseActorSheet } from "../../../core/applications/actor-sheet";
import type { AppOptions } from "../../../core/applications/application";
import { itemListContext } from "../../../core/applications/sheet-context";
import { clearMarkUpdate, counterUpdate } from "../../../core/ledger/updates";
import { storedScore } from "../../../foundry/documents";
import { isGM } from "../../../foundry/system";
import { hurtCounter, ITEM_TYPES, lostCounter } from "../config";
import { statField, type TaskCharacterModel } from "../data/actor/character";
import { statList } from "../settings";

/** What the sheets of heroes and extras share: Core Dice, Stats, Items, and being down. */
export abstract class TaskCharacterSheet<
  Model extends TaskCharacterModel = TaskCharacterModel,
> extends BaseActorSheet<Model> {
  static override DEFAULT_OPTIONS: AppOptions = { actions: { revive: this.#revive, die: this.#die } };

  /** Whether damage can be put on a Stat. Any other shows a control for it only while it has some. */
  protected _canSoak(_statKey: string): boolean {
    return false;
  }

  protected override _prepareBodyContext() {
    return {
      core: this.system.counter("core"),
      stats: this.#stats(),
      statRange: statField(),
      down: this.#down(),
      // There are eight kinds, so the empty lists show only while editing.
      lists: ITEM_TYPES.map((type) => itemListContext(this.actor, type, { rolls: this.isEditable })).filter(
        ({ items }) => this.isEditing || items.length,
      ),
    };
  }

  #stats() {
    const character = this.system;
    return character.scores.map((score) => ({
      ...score,
      about: aboutEntry(statList, score.key, "stat"),
      stored: storedScore(this.actor, `stats.${score.key}`),
      showsHurt: score.hurt > 0 || this._canSoak(score.key),
      hurtRange: character.counter(hurtCounter(score.key)),
      lostRange: character.counter(lostCounter(score.key)),
    }));
  }

  /** Life and death are for the GM to say. */
  #down() {
    const { down } = this.system;
    if (!down) return undefined;
    return {
      mayDie: isGM() && down === "mortal",
      mayRevive: isGM() || down === "knockout",
    };
  }

  static #revive(this: TaskCharacterSheet) {
    const character = this.system;
    const cleared = character.marks("down").map(({ key }) => clearMarkUpdate(character, key));
    // No one stands with no Core Dice (T25).
    const core = Math.max(1, character.counter("core").value);
    return character.save({ dead: false }, counterUpdate(character, { core }), ...cleared);
  }

  static #die(this: TaskCharacterSheet) {
    return this.system.save({ dead: true });
  }
}
