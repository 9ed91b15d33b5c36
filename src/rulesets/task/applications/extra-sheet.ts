import { sheetParts } from "../../../core/applications/actor-sheet";
import type { AppOptions } from "../../../core/applications/application";
import type { TaskExtraModel } from "../data/actor/extra";
import { TaskCharacterSheet } from "./character-sheet";

export class TaskExtraSheet extends TaskCharacterSheet<TaskExtraModel> {
  static override DEFAULT_OPTIONS: AppOptions = { position: { width: 480, height: 560 } };

  static override PARTS = sheetParts("rulesets/task/applications/extra-sheet");

  /** Most extras have few Items, so empty lists show only while editing. */
  protected override _prepareBodyContext() {
    const context = super._prepareBodyContext();
    return { ...context, lists: context.lists.filter(({ items }) => this.isEditing || items.length) };
  }
}
