import { sheetParts } from "../../../core/applications/actor-sheet";
import type { AppOptions } from "../../../core/applications/application";
import type { TaskExtraModel } from "../data/actor/extra";
import { TaskCharacterSheet } from "./character-sheet";

export class TaskExtraSheet extends TaskCharacterSheet<TaskExtraModel> {
  static override DEFAULT_OPTIONS: AppOptions = { position: { width: 480, height: 560 } };

  static override PARTS = sheetParts("rulesets/task/applications/extra-sheet");
}
