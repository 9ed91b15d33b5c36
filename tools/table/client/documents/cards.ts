import { notImplemented } from "../../shared/objects";
import { Document } from "./document";

// Systems may extend and register these two, but no card can be made.

export class Cards extends Document {
  static documentName = "Cards";

  static defineSchema(): never {
    return notImplemented("A stack of cards");
  }
}

export class Card extends Document {
  static documentName = "Card";

  static defineSchema(): never {
    return notImplemented("A card");
  }
}
