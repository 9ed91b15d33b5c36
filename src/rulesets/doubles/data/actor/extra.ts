import type { ActorMetadata } from "../../../../core/data/actor";
import { DoublesCharacterModel } from "./character";

/** One of the GM's minor characters. It plays as any other, but each of its tokens keeps its own counters. */
export class DoublesExtraModel extends DoublesCharacterModel {
  static override metadata: ActorMetadata = { ...super.metadata, linked: false };
}
