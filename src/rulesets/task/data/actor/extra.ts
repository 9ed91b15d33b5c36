import type { ActorMetadata } from "../../../../core/data/actor";
import { TaskCharacterModel } from "./character";

/** One of the GM's characters. Each of its tokens takes its own damage. */
export class TaskExtraModel extends TaskCharacterModel {
  static override metadata: ActorMetadata = { ruleSet: "task", bars: ["core"], linked: false, isCharacter: true };
}
